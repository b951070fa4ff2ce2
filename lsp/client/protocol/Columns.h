#pragma once

#include "lsp/client/ServerLaunch.h"
#include "ontology/model/SourceText.h"

#include <functional>
#include <map>

namespace ontoscope::lsp::client {

/// Recounts every position in a message from one unit to another, each in the text of the file that it is about, and
/// spells each file's URI in our way. It keeps the texts that it has read, so it serves one exchange.
class Recounter {
public:
    struct Files {
        std::function<std::string(const std::string& uri)> pathOf;
        std::function<std::optional<std::string>(const std::string& path)> textOf;
    };

    Recounter(ColumnUnit from, ColumnUnit to, Files files);

    /// `path` is the file of the positions that name none. What is opaque to a client is left alone.
    void recount(Json& value, const std::string& path);
    /// The same for the `data` of semantic tokens.
    void recountTokens(Json& data, const std::string& path);

private:
    std::string adoptUri(Json& uri) const;
    std::uint32_t column(const std::string& path, Position position);

    ColumnUnit m_from;
    ColumnUnit m_to;
    Files m_files;
    std::map<std::string, std::optional<SourceText>> m_texts;
};

} // namespace ontoscope::lsp::client

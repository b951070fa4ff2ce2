#pragma once

#include "tests/lsp/harness/LspProcess.h"

#include <QTemporaryDir>

namespace ontoscope::test {

/// A temporary project, and an initialized session with the real server on it. Names are relative to the project.
class Editor {
public:
    using Files = std::map<std::string, std::string>;

    /// `parameters` is JSON that is merged into those of `initialize`. The arguments follow `--lsp`.
    explicit Editor(const Files& files, const char* parameters = "{}", const QStringList& arguments = {});

    void write(const std::string& name, const std::string& text);
    QString path(const std::string& name) const;
    std::string uri(const std::string& name) const;

    /// With the text on disk, unless another is given.
    void open(const std::string& name, const std::optional<std::string>& text = {});
    void change(const std::string& name, Json contentChanges);
    void replaceText(const std::string& name, const std::string& text);
    void close(const std::string& name);

    Json document(const std::string& name) const;
    /// The document and the UTF-16 position of the `|` in a fragment of its text.
    Json at(const std::string& name, std::string fragment) const;
    /// The result of a request; an error response throws.
    Json ask(const std::string& method, Json params, const Json& more = Json::object());
    /// Waits for diagnostics of the file that have exactly these codes, and returns the notification's parameters.
    Json awaitDiagnostics(const std::string& name, const std::vector<std::string>& codes);

    /// Locations as "name:line:column", counted from zero and joined by spaces.
    std::string places(const Json& locations) const;

    LspProcess server;
    Json capabilities;

private:
    QTemporaryDir m_folder;
    Files m_texts;
    int m_version = 0;
};

/// The values at a JSON pointer in each item, joined by spaces.
std::string column(const Json& items, const char* pointer);

/// "line:column-line:column"
std::string rangeText(const Json& range);

} // namespace ontoscope::test

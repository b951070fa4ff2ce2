#pragma once

#include "ontology/model/FileFacts.h"
#include "ontology/packs/Query.h"

namespace ontoscope {

/// On a use: the locals query binds it, so what a search of the scopes finds is exact.
inline constexpr ExprFlag isLexicalFlag = ExprFlag::Custom1;

struct QuerySources {
    std::string tags; ///< Without one, the names of the grammar's nodes tell.
    std::string locals;
    bool isData = false; ///< Keys nest.
};

/// Makes facts with a grammar's queries. Any thread may call it.
class QueryLowering {
public:
    /// The error says what is wrong with the grammar or a query.
    static std::expected<QueryLowering, std::string> compile(const TSLanguage* grammar, const QuerySources& sources);

    const TSLanguage* grammar() const { return m_grammar; }
    FileFacts lower(std::string_view text) const;

private:
    const TSLanguage* m_grammar = nullptr;
    Query m_tags;
    Query m_locals;
    bool m_hasTags = false;
    bool m_isData = false;
};

} // namespace ontoscope

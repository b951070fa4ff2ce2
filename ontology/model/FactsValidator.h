#pragma once

#include "ontology/model/FileFacts.h"

namespace ontoscope {

/// Checks facts from an untrusted source for what their readers rely on: every id and range is in bounds, and every
/// chain of links ends. It cannot tell whether they are true of the text.
class FactsValidator {
public:
    static bool accepts(const FileFacts& facts, std::uint32_t textSize);

private:
    FactsValidator(const FileFacts& facts, std::uint32_t textSize);

    bool hasTables();
    bool hasSoundRecords() const;
    bool hasFiniteChains() const;

    bool isSound(const Decl& decl) const;
    bool isSound(const Scope& scope) const;
    bool isSound(const Expr& expr) const;
    bool isSound(NameId id) const { return std::to_underlying(id) < m_facts.m_names.size(); }
    bool isSound(DeclId id) const { return std::to_underlying(id) < m_facts.m_decls.size(); }
    bool isSound(ScopeId id) const { return std::to_underlying(id) < m_facts.m_scopes.size(); }
    bool isSound(ExprId id) const { return std::to_underlying(id) < m_facts.m_exprs.size(); }
    bool isSound(ListId id) const;
    bool isSound(Range range) const { return range.start <= m_textSize && range.end <= m_textSize; }
    bool areSound(auto... parts) const { return (isSound(parts) && ...); }

    const FileFacts& m_facts;
    std::uint32_t m_textSize;
    std::vector<bool> m_startsList;
};

} // namespace ontoscope

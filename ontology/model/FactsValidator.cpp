#include "ontology/model/FactsValidator.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace ontoscope {
namespace {

/// Readers recurse over scopes and expressions, with stacks sized for what parsing allows.
constexpr std::uint32_t deepestNesting = 5000;

bool holdsItems(ExprKind kind)
{
    return kind != ExprKind::Name && kind != ExprKind::Member && kind != ExprKind::Declaration
        && kind != ExprKind::TupleItem;
}

template<typename Record>
bool startsWithNone(const std::vector<Record>& table)
{
    const Record none {};
    return !table.empty() && std::memcmp(table.data(), &none, sizeof none) == 0;
}

/// Whether every path through the links reaches None within the limit. `linksOf(id, follow)` follows each link of a
/// node.
template<typename Id>
bool allPathsEnd(std::size_t count, auto linksOf)
{
    std::vector<std::uint32_t> incoming(count);
    for (std::uint32_t node = 1; node < count; ++node)
        linksOf(Id { node }, [&](Id next) { ++incoming[std::to_underlying(next)]; });
    std::vector<std::uint32_t> free;
    for (std::uint32_t node = 1; node < count; ++node) {
        if (incoming[node] == 0)
            free.push_back(node);
    }
    std::size_t removed = 1;
    for (std::uint32_t depth = 0; !free.empty() && depth < deepestNesting; ++depth) {
        removed += free.size();
        for (const std::uint32_t node : std::exchange(free, {})) {
            linksOf(Id { node }, [&](Id next) {
                if (--incoming[std::to_underlying(next)] == 0 && next != Id::None)
                    free.push_back(std::to_underlying(next));
            });
        }
    }
    return removed == count;
}

} // namespace

bool FactsValidator::accepts(const FileFacts& facts, std::uint32_t textSize)
{
    FactsValidator validator(facts, textSize);
    return validator.hasTables() && validator.hasSoundRecords() && validator.hasFiniteChains();
}

FactsValidator::FactsValidator(const FileFacts& facts, std::uint32_t textSize)
    : m_facts(facts)
    , m_textSize(textSize)
    , m_startsList(facts.m_lists.size())
{
}

bool FactsValidator::hasTables()
{
    const auto& lists = m_facts.m_lists;
    for (std::size_t start = 0; start < lists.size(); start += std::size_t { std::to_underlying(lists[start]) } + 1) {
        if (std::to_underlying(lists[start]) >= lists.size() - start)
            return false;
        m_startsList[start] = true;
        if (!std::ranges::all_of(
                m_facts[ListId { static_cast<std::uint32_t>(start) }], [this](ExprId id) { return isSound(id); }))
            return false;
    }
    const auto& slots = m_facts.m_bindingSlots;
    return startsWithNone(lists) && startsWithNone(m_facts.m_decls) && startsWithNone(m_facts.m_scopes)
        && startsWithNone(m_facts.m_exprs) && areSound(DeclId::File, ScopeId::File, m_facts.m_modules)
        && std::has_single_bit(slots.size()) && std::ranges::contains(slots, DeclId::None)
        && std::ranges::all_of(slots, [this](DeclId id) { return isSound(id); });
}

bool FactsValidator::hasSoundRecords() const
{
    const auto sound = [this](const auto& record) { return isSound(record); };
    const auto isProblem = [this](const SyntaxProblem& problem) {
        return problem.kind <= SyntaxProblem::Kind::TooMany && areSound(problem.token, problem.range)
            && (problem.kind != SyntaxProblem::Kind::Unbalanced || m_facts[problem.token].text.size() == 1);
    };
    const Decl& file = m_facts[DeclId::File];
    const Scope& top = m_facts[ScopeId::File];
    return std::ranges::all_of(m_facts.m_decls, sound) && std::ranges::all_of(m_facts.m_scopes, sound)
        && std::ranges::all_of(m_facts.m_exprs, sound) && std::ranges::all_of(m_facts.m_problems, isProblem)
        && file.kind == DeclKind::Module && file.scope == ScopeId::None && file.parent == DeclId::None
        && top.kind == ScopeKind::File && top.owner == DeclId::File && top.parent == ScopeId::None;
}

bool FactsValidator::hasFiniteChains() const
{
    const FileFacts& facts = m_facts;
    for (const DeclId id : facts.decls()) {
        const auto leadsOn = [id](DeclId next) { return next == DeclId::None || next > id; };
        if (!leadsOn(facts[id].nextInScope) || !leadsOn(facts[id].nextNamesake))
            return false;
    }
    const auto outward = [&](ScopeId id, auto follow) {
        follow(facts[id].parent);
        follow(facts[facts[id].owner].scope);
    };
    const auto inward = [&](ExprId id, auto follow) {
        follow(facts[id].operand);
        for (const ExprId item : facts[holdsItems(facts[id].kind) ? facts[id].items() : ListId::None])
            follow(item);
    };
    return allPathsEnd<ScopeId>(facts.m_scopes.size(), outward) && allPathsEnd<ExprId>(facts.m_exprs.size(), inward)
        && allPathsEnd<DeclId>(facts.m_decls.size(), [&](DeclId id, auto follow) { follow(facts[id].parent); })
        && allPathsEnd<ExprId>(facts.m_exprs.size(), [&](ExprId id, auto follow) { follow(facts[id].parent); });
}

bool FactsValidator::isSound(const Decl& decl) const
{
    return decl.kind <= DeclKind::Import && decl.visibility <= Visibility::Private
        && areSound(decl.name, decl.scope, decl.inner, decl.parent, decl.type, decl.value, decl.owner, decl.bases,
            decl.range, decl.nameRange, decl.signature, decl.doc, decl.expression, decl.nextInScope, decl.nextNamesake);
}

bool FactsValidator::isSound(const Scope& scope) const
{
    unsigned char isOpen = 0;
    std::memcpy(&isOpen, &scope.isOpen, 1);
    // Its range is only ever compared, and for what a macro generates lies past the end of the text.
    return scope.kind <= ScopeKind::Block && isOpen <= 1
        && areSound(scope.parent, scope.owner, scope.firstDecl, scope.lastDecl, scope.wildcards, scope.reexports);
}

bool FactsValidator::isSound(const Expr& expr) const
{
    if (expr.kind > ExprKind::Intrinsic || expr.role > Role::Import || expr.offset > m_textSize
        || !areSound(expr.name, expr.scope, expr.parent, expr.operand))
        return false;
    if (holdsItems(expr.kind))
        return isSound(expr.items());
    if (expr.kind == ExprKind::Declaration)
        return isSound(expr.declaration());
    return expr.kind == ExprKind::TupleItem || isSound(expr.refinement());
}

bool FactsValidator::isSound(ListId id) const
{
    return std::to_underlying(id) < m_startsList.size() && m_startsList[std::to_underlying(id)];
}

} // namespace ontoscope

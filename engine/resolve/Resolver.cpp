#include "engine/resolve/Resolver.h"

#include "engine/libraries/Libraries.h"
#include "engine/resolve/Evaluator.h"
#include "engine/resolve/Uses.h"
#include "ontology/rules/Paths.h"

#include <algorithm>

namespace ontoscope {
namespace {

/// With more namesakes than this, the arguments will not leave few enough.
constexpr std::size_t maximumNamesakes = 64;

void addCanonical(Evaluator& evaluator, std::vector<Symbol>& symbols, Symbol symbol)
{
    symbol = evaluator.identity().canonical(symbol);
    if (!std::ranges::contains(symbols, symbol))
        symbols.push_back(symbol);
}

/// The members that a use could mean, nearest first, when nothing is known of its receiver.
std::vector<Symbol> candidatesFor(Evaluator& evaluator, ExprRef use)
{
    const FileFacts& facts = evaluator.facts(use.file);
    const Expr& expr = facts[use.id];
    if (expr.kind != ExprKind::Member || expr.flags.has(ExprFlag::Tentative) || expr.role == Role::Import)
        return {};
    const TypeRef receiver = evaluator.evaluate({ use.file, expr.operand });
    if (receiver->isKnown() && !receiver->is(TypeKind::Null) && !evaluator.isTypeParameter(receiver))
        return {};
    const auto namesakes = evaluator.catalogue().likelyMembers(use.file, facts[expr.name]);
    if (namesakes.size() > maximumNamesakes)
        return {};

    const ExprId call = callOf(facts, use.id);
    std::vector<Symbol> candidates;
    for (const Symbol symbol : namesakes) {
        const Decl& decl = evaluator.decl(symbol);
        if (!decl.spaces.has(expr.spaces) || decl.kind == DeclKind::Import
            || (symbol.file != use.file && evaluator.moduleMap(use.file).reach(use.file, symbol) == 0)
            || !evaluator.rules(use.file).admits(evaluator, use, symbol))
            continue;
        if (call != ExprId::None && isFunction(decl.kind)) {
            const TypeRef function
                = evaluator.intern({ .kind = TypeKind::Function, .isBound = true, .symbol = symbol });
            if (!CallSite(evaluator, { use.file, call }).match(function).countFits)
                continue;
        }
        addCanonical(evaluator, candidates, symbol);
    }
    if (candidates.size() > Resolver::maximumCandidates)
        return {};
    const Snapshot& snapshot = evaluator.snapshot();
    std::ranges::stable_sort(candidates, std::greater(), [&](Symbol symbol) {
        return std::tuple(symbol.file == use.file, evaluator.decl(symbol).isEntity(),
            paths::sharedDepth(snapshot.head(use.file).path, snapshot.head(symbol.file).path));
    });
    return candidates;
}

Resolution resolutionOf(Evaluator& evaluator, ExprRef use)
{
    const Evaluation evaluation = evaluator.evaluation(use);
    Resolution resolution;
    const auto isOurs = [&](Symbol symbol) { return !evaluator.isExternal(symbol); };
    // Of a union's alternatives, the project's own are the ones to show.
    const bool isInside = std::ranges::any_of(evaluation.targets, isOurs)
        && (!evaluation.isAmbiguous || isOurs(evaluation.targets.front()));
    for (const Symbol target : evaluation.targets) {
        if (isOurs(target) == isInside)
            addCanonical(evaluator, resolution.targets, target);
    }
    if (evaluation.alsoNames)
        resolution.alsoNames = evaluator.canonical(evaluation.alsoNames);

    if (isInside) {
        resolution.certainty = evaluation.isAmbiguous ? Certainty::Candidates : Certainty::Exact;
    } else if (!resolution.targets.empty() || evaluation.outcome == Outcome::External) {
        resolution.certainty = Certainty::External;
    } else if (isLibraryFile(use.file)) {
        return resolution;
    } else if (evaluation.outcome == Outcome::Found) {
        // A package with no file of its own to show.
        resolution.certainty = Certainty::Exact;
    } else if (evaluation.outcome == Outcome::Absent) {
        resolution.isAbsent = !evaluator.expr(use).flags.has(ExprFlag::Tentative);
    } else {
        resolution.targets = candidatesFor(evaluator, use);
        resolution.certainty = resolution.targets.empty() ? Certainty::Unknown : Certainty::Candidates;
    }
    return resolution;
}

} // namespace

std::string_view certaintyName(Certainty certainty)
{
    static constexpr auto names = std::to_array<std::string_view>({ "exact", "candidates", "external", "unknown" });
    return names.at(std::to_underlying(certainty));
}

Resolver::Resolver(SnapshotPtr snapshot)
    : Resolver(std::move(snapshot), true)
{
}

Resolver::Resolver(SnapshotPtr snapshot, bool followsLibraries)
    : m_evaluator(std::make_unique<Evaluator>(snapshot, followsLibraries && snapshot->libraries() != nullptr))
{
    if (m_evaluator->followsLibraries())
        m_withoutLibraries.reset(new Resolver(std::move(snapshot), false));
}

Resolver::~Resolver() = default;

const Snapshot& Resolver::snapshot() const
{
    return m_evaluator->snapshot();
}

const SnapshotPtr& Resolver::sharedSnapshot() const
{
    return m_evaluator->sharedSnapshot();
}

Semantics& Resolver::semantics()
{
    return *m_evaluator;
}

Resolver& Resolver::withoutLibraries()
{
    return m_withoutLibraries ? *m_withoutLibraries : *this;
}

bool Resolver::hasLibraries(FileId file) const
{
    return m_withoutLibraries && snapshot().libraries()->mapOf(*snapshot().head(file).language) != nullptr;
}

Resolution Resolver::resolve(ExprRef use)
{
    Resolution own = isLibraryFile(use.file) ? Resolution() : resolveInProject(use);
    if (own.certainty == Certainty::Exact || own.isAbsent || !hasLibraries(use.file))
        return own;
    Resolution better = improved(use, std::move(own));
    if (better.certainty != Certainty::External || better.targets.empty()
        || !m_evaluator->isStub(better.targets.front()))
        return better;

    const Evaluation real = evaluateUsePastStubs(*m_evaluator, use);
    std::vector<Symbol> originals;
    std::ranges::copy_if(
        real.targets, std::back_inserter(originals), [](Symbol symbol) { return isLibraryFile(symbol.file); });
    if (originals.empty()) {
        originals = m_evaluator->libraries().originalsOf(use.file, better.targets.front());
        originals.resize(std::min<std::size_t>(originals.size(), 1));
    }
    if (!originals.empty())
        better.targets = std::move(originals);
    return better;
}

Resolution Resolver::resolveInProject(ExprRef use)
{
    if (isLibraryFile(use.file))
        return resolve(use);
    Evaluator& evaluator = *withoutLibraries().m_evaluator;
    Resolution own = resolutionOf(evaluator, use);
    if (!m_withoutLibraries || own.certainty == Certainty::Exact || own.isAbsent || !evaluator.memo().metLoss(use))
        return own;
    const Expr& expr = evaluator.expr(use);
    const auto isOurs = [&](Symbol member) { return !evaluator.isStub(member); };
    const bool mayBeOurs = (expr.kind == ExprKind::Member || expr.kind == ExprKind::Key)
        && std::ranges::any_of(evaluator.membersNamed(use.file, evaluator.facts(use.file)[expr.name]), isOurs);
    const LibraryMap* map = mayBeOurs ? snapshot().libraries()->mapOf(*snapshot().head(use.file).language) : nullptr;
    return map != nullptr && map->leadsBack() ? improved(use, std::move(own)) : own;
}

Resolution Resolver::improved(ExprRef use, Resolution own)
{
    Resolution found = resolutionOf(*m_evaluator, use);
    const bool isBetter
        = !found.targets.empty() && (found.certainty != Certainty::Candidates || own.certainty == Certainty::Unknown);
    return std::move(isBetter ? found : own);
}

std::vector<Symbol> Resolver::originalsOf(Symbol symbol)
{
    return isLibraryFile(symbol.file) ? m_evaluator->libraries().originalsOf(symbol.file, symbol)
                                      : std::vector<Symbol>();
}

std::vector<Symbol> Resolver::declarationsOf(Symbol symbol)
{
    return (isLibraryFile(symbol.file) ? *this : withoutLibraries()).m_evaluator->identity().declarationsOf(symbol);
}

Symbol Resolver::canonical(Symbol symbol)
{
    return (isLibraryFile(symbol.file) ? *this : withoutLibraries()).m_evaluator->identity().canonical(symbol);
}

std::vector<CallMatch> Resolver::matchCall(ExprRef call)
{
    CallSite site(*m_evaluator, call);
    TypeRef callee = site.callee();
    // The callee's own value is already narrowed to the overload that fits.
    const FileFacts& facts = m_evaluator->facts(call.file);
    const ExprRef operand { call.file, facts[call.id].operand };
    const Expr& name = facts[operand.id];
    std::vector<TypeRef> functions = site.functionsOf(callee);
    if (!functions.empty())
        std::swap(functions.front(), functions[site.choose(functions).best]);
    if (operand && name.kind <= ExprKind::Member && !callee->is(TypeKind::Meta)) {
        const Lookup all = name.kind == ExprKind::Name
            ? m_evaluator->lookupName(operand, facts[name.name], name.spaces)
            : m_evaluator->lookupMember(
                  operand, m_evaluator->evaluate({ call.file, name.operand }), facts[name.name], name.spaces);
        for (const Hit& hit : all.hits) {
            if (hit.type->is(TypeKind::Function) && !std::ranges::contains(functions, hit.type->symbol, &Type::symbol))
                functions.push_back(hit.type);
        }
    }
    std::vector<CallMatch> matches;
    for (const TypeRef function : functions)
        matches.push_back(site.match(function));
    return matches;
}

} // namespace ontoscope

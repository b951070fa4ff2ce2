#include "engine/diagnostics/FileCheck.h"
#include "engine/resolve/Uses.h"
#include "ontology/languages/Language.h"
#include "ontology/rules/Rules.h"

#include <algorithm>

namespace ontoscope {
namespace {

/// Whether the call has the arguments that its text shows, no more and no fewer.
bool hasPlainArguments(const FileFacts& facts, const Expr& call)
{
    return std::ranges::none_of(facts[call.items()], [&](ExprId argument) {
        const Expr& expr = facts[argument];
        return expr.kind == ExprKind::Spread || expr.flags.has(ExprFlag::Tentative);
    });
}

/// Whether an overload could be declared out of sight: in a library's base class, or wherever lookup did not go.
bool mayHaveOtherOverloads(
    const FileCheck& check, ExprId callee, Symbol function, const std::vector<CallMatch>& matches)
{
    Semantics& semantics = check.resolver.semantics();
    const Snapshot& snapshot = check.resolver.snapshot();
    const Symbol owner = semantics.ownerOf(function);
    const auto isSeen = [&](TypeRef type) {
        if (!type->is(TypeKind::Instance) || !type->symbol)
            return false;
        const Decl& decl = snapshot.decl(type->symbol);
        if (!hasSource(snapshot, type->symbol))
            return decl.has(DeclFlag::Complete);
        return !decl.has(DeclFlag::Open | DeclFlag::Partial)
            && snapshot.file(type->symbol.file).facts.problems().empty();
    };
    const Expr& use = check.file.facts[callee];
    TypeRef receiver = use.kind == ExprKind::Member ? semantics.evaluate({ check.id, use.operand })
                                                    : semantics.selfAt({ check.id, use.scope });
    receiver = receiver->is(TypeKind::Meta) ? receiver->items.front() : receiver;
    const bool isMethod = snapshot.decl(function).kind != DeclKind::Constructor;
    if (owner
        && (!std::ranges::all_of(semantics.supertypes(semantics.instance(owner)), isSeen)
            || (isMethod && !std::ranges::all_of(semantics.supertypes(receiver), isSeen))))
        return true;
    // The receiver may be of a subtype that we did not infer.
    const auto isRelated = [&](Symbol type) {
        return !type || type == owner
            || (isMethod
                && (semantics.asInstanceOf(semantics.instance(type), owner)->isKnown()
                    || semantics.asInstanceOf(receiver, type)->isKnown() || type.file == check.id));
    };
    return std::ranges::any_of(snapshot.declarationsNamed(semantics.nameOf(function)), [&](Symbol other) {
        const DeclKind kind = snapshot.decl(other).kind;
        if (isType(kind) || kind == DeclKind::Extension
            || snapshot.file(other.file).language->family != check.file.language->family)
            return false;
        const bool isOfAnotherType
            = owner && !snapshot.decl(other).has(DeclFlag::Extends) && !isRelated(semantics.ownerOf(other));
        return !isOfAnotherType && std::ranges::none_of(matches, [&](const CallMatch& match) {
            return check.resolver.canonical(match.function->symbol) == check.resolver.canonical(other);
        });
    });
}

/// Whether a callee has several targets only because no overload suits the call.
bool namesOverloads(const FileCheck& check, ExprId callee)
{
    Semantics& semantics = check.resolver.semantics();
    const Expr& use = check.file.facts[callee];
    const Name name = check.file.facts[use.name];
    const Lookup found = use.kind == ExprKind::Member
        ? semantics.lookupMember({ check.id, callee }, semantics.evaluate({ check.id, use.operand }), name, use.spaces)
        : semantics.lookupName({ check.id, callee }, name, use.spaces);
    return check.file.language->rules->traits.overloading && found && !found.isUncertain;
}

std::string expectation(const Snapshot& snapshot, const CallMatch& match)
{
    std::size_t least = 0;
    bool isOpenEnded = false;
    std::size_t most = 0;
    for (const Symbol parameter : match.parameters) {
        const Decl& decl = snapshot.decl(parameter);
        isOpenEnded = isOpenEnded || decl.has(DeclFlag::Variadic);
        least += decl.has(DeclFlag::Optional | DeclFlag::Variadic | DeclFlag::KeywordRest) ? 0U : 1U;
        most += decl.has(DeclFlag::KeywordRest) ? 0U : 1U;
    }
    const std::string noun = (isOpenEnded ? least : most) == 1 ? " argument" : " arguments";
    if (isOpenEnded)
        return "at least " + std::to_string(least) + noun;
    return (least == most ? "" : std::to_string(least) + " to ") + std::to_string(most) + noun;
}

} // namespace

void checkArgumentCount(const FileCheck& check, ExprId callee, const Resolution& resolution)
{
    const Snapshot& snapshot = check.resolver.snapshot();
    Semantics& semantics = check.resolver.semantics();
    const FileFacts& facts = check.file.facts;
    const ExprId call = callOf(facts, callee);
    const DeclKind kind = snapshot.decl(resolution.targets.front()).kind;
    if (call == ExprId::None || !(isFunction(kind) || isType(kind)) || facts[callee].flags.has(ExprFlag::Tentative)
        || !hasPlainArguments(facts, facts[call]))
        return;
    const std::vector<CallMatch> matches = check.resolver.matchCall({ check.id, call });
    if (matches.empty() || std::ranges::contains(matches, true, &CallMatch::countFits))
        return;
    const Symbol function = isType(kind) ? matches.front().function->symbol : resolution.targets.front();
    if (!function || !hasSource(snapshot, function) || snapshot.decl(function).has(DeclFlag::Synthetic | DeclFlag::Open)
        || (snapshot.head(function.file).language != check.file.language && !check.checks.weighsPrototypes())
        || (resolution.certainty != Certainty::Exact && !namesOverloads(check, callee)))
        return;

    const Traits& traits = check.file.language->rules->traits;
    const auto arguments = facts[facts[call].items()];
    // Called through its type, a method takes its receiver as one more argument.
    const TypeRef called = matches.front().function;
    if (snapshot.decl(function).kind == DeclKind::Method && facts[callee].kind == ExprKind::Member && !called->isBound)
        return;
    // One call may yield several values.
    if (arguments.size() == 1 && facts[arguments.front()].kind == ExprKind::Call
        && matches.front().parameters.size() > 1
        && !semantics.evaluate({ check.id, arguments.front() })->is(TypeKind::Instance))
        return;
    if (!check.checks.fixesArgumentCount(semantics, { check.id, call }, function)
        || isInDoubt(check.file, facts[callee].offset)
        || isInDoubt(snapshot.file(function.file), snapshot.decl(function).nameRange.start)
        || (check.resolver.declarationsOf(function).size() > 1 && !check.checks.weighsPrototypes())
        || check.checks.expectsFault(check.file, facts[callee].offset)
        || (traits.overloading && mayHaveOtherOverloads(check, callee, function, matches)))
        return;

    const std::string name = quote(facts.nameOf(callee).text);
    const std::string given = std::to_string(arguments.size());
    const bool hasKeys = std::ranges::any_of(arguments, [&](ExprId id) { return facts[id].kind == ExprKind::Key; });
    std::string message = name + " takes " + expectation(snapshot, matches.front()) + ", not " + given;
    if (matches.size() > 1)
        message = "No overload of " + name + " takes these arguments";
    else if (hasKeys)
        message = "These arguments do not match the parameters of " + name;
    check.findings.add(rules::argumentCount, facts.rangeOf(callee), std::move(message),
        { { locationOf(snapshot, function), "Declared here" } });
}

} // namespace ontoscope

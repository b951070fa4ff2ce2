#include "ontology/languages/cpp/CppFlags.h"
#include "ontology/languages/cpp/resolve/CppModules.h"
#include "ontology/languages/cpp/resolve/CppRules.h"
#include "ontology/languages/cpp/resolve/MacroDeclarations.h"
#include "ontology/languages/cpp/resolve/SystemNames.h"

namespace ontoscope::cpp {
namespace {

bool admitsMacro(Semantics& semantics, ExprRef from, Symbol symbol)
{
    const Expr& use = semantics.expr(from);
    const Decl& macro = semantics.decl(symbol);
    const std::uint32_t undefinedAt = macro.shape != 0 ? macro.shape : UINT32_MAX;
    if (use.spaces == Space::Macro || !use.isUse())
        return symbol.file != from.file ? macro.shape == 0 : use.offset < undefinedAt;
    if (use.flags.has(inMacroBody)) {
        // A macro is not expanded within itself.
        return symbol.file != from.file || !macro.range.contains(use.offset);
    }
    if (symbol.file != from.file ? macro.shape != 0 : use.offset < macro.range.end || use.offset >= undefinedAt)
        return false;
    // One that takes arguments is named only in a call, or passed to another macro.
    const FileFacts& facts = semantics.facts(from.file);
    return macro.inner == ScopeId::None || facts[use.parent].kind == ExprKind::Call
        || semantics.project().file(from.file).text.text().substr(facts.rangeOf(from.id).end).starts_with('(');
}

/// A stand-in for what the system has, in a place that a default build leaves out.
bool isUnusedStandIn(Semantics& semantics, ExprRef from, Symbol symbol)
{
    const Modules& modules = modulesOf(semantics, from.file);
    const IncludeGraph::Closure& closure = modules.closureOf(from.file);
    return closure.hasExternalHeader && isSystemName(semantics.nameOf(symbol)) && !semantics.isExternal(symbol)
        && (!closure.active.contains(symbol.file) || modules.isInactive(symbol, semantics.decl(symbol)))
        && !modules.isInactiveAt(from.file, semantics.expr(from).offset);
}

bool isInSightOf(Semantics& semantics, ExprRef from, Symbol member)
{
    const FileFacts& facts = semantics.facts(member.file);
    const Decl& decl = facts[member.id];
    if (decl.kind == DeclKind::Macro && !admitsMacro(semantics, from, member))
        return false;
    if (decl.kind == DeclKind::Namespace || decl.owner != ExprId::None || facts[decl.scope].kind == ScopeKind::Type)
        return true;
    if (semantics.isStub(member))
        return true;
    return modulesOf(semantics, from.file).includes(from.file, member.file)
        && !isUnusedStandIn(semantics, from, member);
}

} // namespace

/// A lookup on behalf of no expression sees all that is within reach.
bool CppRules::admits(Semantics& semantics, ExprRef from, Symbol member) const
{
    return (!from || isInSightOf(semantics, from, member))
        && (!isStandIn(semantics.decl(member))
            || MacroDeclarations(semantics, semantics.nameOf(member), from ? semantics.expr(from).spaces : anySpace)
                .search(invocationOf(semantics, member)));
}

TypeRef CppRules::adjustValue(Semantics& semantics, Symbol symbol, TypeRef value) const
{
    const Decl& decl = semantics.decl(symbol);
    MacroDeclarations declarations(semantics, semantics.nameOf(symbol), anySpace);
    return isStandIn(decl) && declarations.search(invocationOf(semantics, symbol)) ? declarations.hits().front().type
                                                                                   : value;
}

std::optional<Lookup> CppRules::findMember(
    Semantics& semantics, ExprRef /*from*/, TypeRef receiver, Name name, Spaces spaces) const
{
    const TypeRef type = receiver->is(TypeKind::Meta) ? receiver->items.front() : receiver;
    if (!type->is(TypeKind::Instance) || spaces == Space::Macro)
        return std::nullopt;
    const FileFacts& facts = semantics.facts(type->symbol.file);
    const ScopeId members = facts[type->symbol.id].inner;
    if (facts[members].reexports == ListId::None)
        return std::nullopt;
    for (const DeclId id : facts.declaredIn(members, facts.find(name))) {
        if (!isStandIn(facts[id]))
            return std::nullopt;
    }
    MacroDeclarations declarations(semantics, name, spaces);
    for (const ExprId invocation : facts[facts[members].reexports]) {
        if (!declarations.search({ type->symbol.file, invocation }))
            continue;
        Lookup found { Outcome::Found, declarations.hits() };
        for (Hit& hit : found.hits)
            hit.type = semantics.substitute(hit.type, type->bindings);
        return found;
    }
    return std::nullopt;
}

} // namespace ontoscope::cpp

#include "ontology/languages/rust/RustMarks.h"
#include "ontology/languages/rust/RustModules.h"
#include "ontology/languages/rust/RustRules.h"

#include <algorithm>

namespace ontoscope::rust {
namespace {

Lookup foundAs(Semantics& semantics, Symbol symbol)
{
    return { Outcome::Found, { { symbol, semantics.valueOf(symbol) } } };
}

bool isOurs(Semantics& semantics, const Lookup& lookup)
{
    return lookup && !semantics.isStub(lookup.hits.front().symbol);
}

/// The last `macro_rules!` of the name that comes before the use, in one of the scopes around a place.
Symbol macroBefore(const FileFacts& facts, ScopeRef scope, std::uint32_t offset, Name name)
{
    const NameId wanted = facts.find(name);
    for (ScopeId id = scope.id; id != ScopeId::None && wanted != NameId::None; id = facts[id].parent) {
        Symbol latest;
        for (const DeclId macro : facts.declaredIn(id, wanted)) {
            const bool yields = facts[macro].has(DeclFlag::Inactive) && latest;
            if (facts[macro].kind == DeclKind::Macro && facts[macro].range.start <= offset && !yields)
                latest = { scope.file, macro };
        }
        if (latest)
            return latest;
    }
    return {};
}

/// Whether `#[macro_use]` carries a macro from its module up to one around the use.
bool isCarriedTo(Semantics& semantics, const Modules& modules, Symbol macro, ExprRef use)
{
    const Symbol here = modules.moduleAround({ use.file, semantics.expr(use).scope });
    for (Symbol module = modules.moduleAround({ macro.file, semantics.decl(macro).scope }); module;) {
        const Symbol declaration = module.id == DeclId::File ? modules.declarationOf(module.file) : module;
        const bool isInside = module.id == DeclId::File && semantics.decl(module).has(macroUse);
        if (declaration && !semantics.decl(declaration).has(macroUse) && !isInside)
            return false;
        module = modules.parentOf(module);
        for (Symbol around = here; module && around; around = modules.parentOf(around)) {
            if (around == module)
                return true;
        }
    }
    return false;
}

Symbol bestMacro(Semantics& semantics, std::vector<Symbol> macros, const auto& accepts)
{
    std::erase_if(macros, [&](Symbol macro) { return !accepts(macro); });
    const auto active = std::ranges::find_if(macros,
        [&](Symbol macro) { return !semantics.moduleMap(macro.file).isInactive(macro, semantics.decl(macro)); });
    if (active != macros.end())
        return *active;
    return macros.empty() ? Symbol() : macros.front();
}

Symbol exportedMacro(Semantics& semantics, FileId inCrate, Name name)
{
    return bestMacro(semantics, modulesOf(semantics, inCrate).macrosNamed(inCrate, name),
        [&](Symbol macro) { return semantics.decl(macro).has(macroExport); });
}

/// `macro_rules!` is in scope in the text that follows it, through modules and files.
Symbol macroInText(Semantics& semantics, ExprRef use, Name name)
{
    const Modules& modules = modulesOf(semantics, use.file);
    const std::vector<Symbol> macros = modules.macrosNamed(use.file, name);
    if (macros.empty())
        return {};
    ScopeRef scope { use.file, semantics.expr(use).scope };
    for (std::uint32_t offset = semantics.expr(use).offset; scope.file != FileId::None;) {
        if (const Symbol macro = macroBefore(semantics.facts(scope.file), scope, offset, name))
            return macro;
        const Symbol declaration = modules.declarationOf(scope.file);
        const FileId parent = modules.parentOf({ scope.file, DeclId::File }).file;
        scope = { parent, declaration ? semantics.decl(declaration).scope : ScopeId::File };
        offset = declaration ? semantics.decl(declaration).range.start : ~0U;
    }
    const Symbol carried
        = bestMacro(semantics, macros, [&](Symbol macro) { return isCarriedTo(semantics, modules, macro, use); });
    // The body of a macro is read where it is used.
    if (!carried && semantics.expr(use).flags.has(ExprFlag::Tentative) && macros.size() == 1)
        return macros.front();
    return carried;
}

/// Tests share a module by each declaring it, but its macros are listed for only one of those crates.
Symbol macroOfSharedModule(Semantics& semantics, ExprRef use, Name name)
{
    const FileId root = modulesOf(semantics, use.file).crateRoot(use.file).file;
    const FileFacts& facts = semantics.facts(root);
    for (const DeclId id : facts.declaredIn(root != FileId::None ? ScopeId::File : ScopeId::None)) {
        if (facts[id].kind != DeclKind::Module || facts[id].value == ExprId::None)
            continue;
        const FileId shared = semantics.moduleMap(root).findModule({ root, facts[id].value }).symbol.file;
        const Symbol macro = macroBefore(
            semantics.facts(shared), { shared, shared != FileId::None ? ScopeId::File : ScopeId::None }, ~0U, name);
        if (macro
            && (facts[id].has(macroUse) || semantics.decl(macro).has(macroExport)
                || semantics.decl({ shared, DeclId::File }).has(macroUse)))
            return macro;
    }
    return {};
}

bool mayHaveMacro(const Modules& modules, FileId file, Name name)
{
    return !modules.macrosNamed(file, name).empty() || modules.mayGenerateMacros(file)
        || std::ranges::any_of(modules.macroCrates(file),
            [&](const ModuleTarget& crate) { return modules.mayGenerateMacros(crate.symbol.file); });
}

void adjustMacro(Semantics& semantics, ExprRef use, Name name, Lookup& lookup)
{
    const Modules& modules = modulesOf(semantics, use.file);
    const Expr& expr = semantics.expr(use);
    const bool isImport = expr.role == Role::Import;
    if (const Symbol macro = isImport && isOurs(semantics, lookup) ? Symbol() : macroInText(semantics, use, name)) {
        lookup = foundAs(semantics, macro);
        return;
    }
    if (isImport || isOurs(semantics, lookup))
        return;
    for (const ModuleTarget& crate : modules.macroCrates(use.file)) {
        if (crate.kind != ModuleTarget::Kind::Found) {
            lookup.outcome = lookup ? lookup.outcome : Outcome::External;
        } else if (const Symbol macro = exportedMacro(semantics, crate.symbol.file, name)) {
            lookup = foundAs(semantics, macro);
            return;
        } else if (Lookup found = semantics.lookupMember(use, semantics.valueOf(crate.symbol), name, Space::Macro)) {
            lookup = std::move(found);
            return;
        }
    }
    if (const Symbol macro = exportedMacro(semantics, use.file, name); macro && !lookup)
        lookup = foundAs(semantics, macro);
    else if (const Symbol shared = lookup ? Symbol() : macroOfSharedModule(semantics, use, name))
        lookup = foundAs(semantics, shared);
    else if (lookup.outcome == Outcome::Absent && mayHaveMacro(modules, use.file, name))
        lookup.outcome = Outcome::NotFound;
}

void adjustHead(Semantics& semantics, ExprRef use, Name name, Lookup& lookup)
{
    const Modules& modules = modulesOf(semantics, use.file);
    const Expr& expr = semantics.expr(use);
    if (modules.isEdition2015(use.file) && expr.flags.has(importHead | absoluteHead)) {
        const TypeRef root = semantics.valueOf(modules.crateRoot(use.file));
        if (Lookup found = semantics.lookupMember(use, root, name, expr.spaces)) {
            lookup = std::move(found);
            return;
        }
    }
    if (expr.flags.has(absoluteHead) && isOurs(semantics, lookup)) {
        const TypeRef global = semantics.intern({ .kind = TypeKind::Module, .key = NamespaceKey::Global });
        lookup = semantics.lookupMember(use, global, name, Space::Type);
    }
    if (isOurs(semantics, lookup))
        return;
    const ModuleTarget crate = modules.findCrate(use.file, name);
    if (crate.kind == ModuleTarget::Kind::Found) {
        lookup = foundAs(semantics, crate.symbol);
    } else if (!lookup && lookup.outcome != Outcome::External) {
        // Where they are not known, whatever an import starts with and the project lacks is a dependency.
        const bool isAssumed = !modules.knowsDependencies(use.file) && !name.isEmpty() && name.text.front() >= 'a'
            && (expr.flags.has(importHead) || lookup.outcome == Outcome::Absent);
        if (crate.kind == ModuleTarget::Kind::External || isAssumed || name == "proc_macro")
            lookup.outcome = Outcome::External;
    }
}

/// A hit does not say which import led to it, so what an inactive one brings is taken out here.
void dropInactiveImports(Semantics& semantics, ScopeRef scope, Name name, Lookup& lookup)
{
    const FileFacts& facts = semantics.facts(scope.file);
    const NameId wanted = facts.find(name);
    while (scope.id != ScopeId::None && *facts.declaredIn(scope.id, wanted) == DeclId::None)
        scope.id = facts[scope.id].parent;
    Lookup active = lookup;
    for (const DeclId id : facts.declaredIn(scope.id, wanted)) {
        if (facts[id].kind != DeclKind::Import
            || !semantics.moduleMap(scope.file).isInactive({ scope.file, id }, facts[id]))
            continue;
        for (const Symbol target : semantics.targetsOf({ scope.file, facts[id].value })) {
            if (const auto hit = std::ranges::find(active.hits, target, &Hit::symbol); hit != active.hits.end())
                active.hits.erase(hit);
        }
    }
    if (active)
        lookup = std::move(active);
}

void offerGuess(Semantics& semantics, ScopeRef scope, Name name, Lookup& lookup)
{
    if (lookup || lookup.outcome == Outcome::External)
        return;
    const FileFacts& facts = semantics.facts(scope.file);
    for (const DeclId id : facts.declaredIn(scope.id, facts.find(name))) {
        if (facts[id].kind == DeclKind::Constant && facts[id].has(guessedName)) {
            lookup = foundAs(semantics, { scope.file, id });
            lookup.isUncertain = true;
        }
    }
}

void adjustModuleMember(Semantics& semantics, ExprRef use, Name name, Lookup& lookup)
{
    const Modules& modules = modulesOf(semantics, use.file);
    const Expr& expr = semantics.expr(use);
    const TypeRef receiver = semantics.evaluate({ use.file, expr.operand });
    const Symbol module = receiver->symbol;
    if (!module)
        return;
    if (lookup.hits.size() > 1)
        dropInactiveImports(semantics, { module.file, semantics.decl(module).inner }, name, lookup);
    if (expr.spaces.has(Space::Macro) && module == modules.crateRoot(module.file)) {
        const Symbol macro = exportedMacro(semantics, module.file, name);
        if (macro && !lookup)
            lookup = foundAs(semantics, macro);
        else if (macro && !std::ranges::contains(lookup.hits, macro, &Hit::symbol))
            lookup.hits.push_back({ macro, semantics.valueOf(macro) });
        else if (lookup.outcome == Outcome::Absent && modules.mayGenerateMacros(module.file))
            lookup.outcome = Outcome::NotFound;
    }
    // A module named `str` does not hide the members of the type.
    if (const Expr& head = semantics.expr({ use.file, expr.operand }); !lookup && head.kind == ExprKind::Name) {
        const TypeRef primitive = semantics.builtin(use.file, semantics.facts(use.file)[head.name].text);
        if (primitive->is(TypeKind::Instance))
            lookup = semantics.lookupMember(use, semantics.meta(primitive), name, expr.spaces);
    }
    offerGuess(semantics, { module.file, semantics.decl(module).inner }, name, lookup);
    // An import of something external may share its name with an item of another kind.
    if (lookup.outcome == Outcome::Absent && semantics.lookupMember(use, receiver, name, anySpace))
        lookup.outcome = Outcome::NotFound;
}

void adjustName(Semantics& semantics, ExprRef use, Name name, Lookup& lookup)
{
    const Modules& modules = modulesOf(semantics, use.file);
    const Expr& expr = semantics.expr(use);
    if (lookup.hits.size() > 1)
        dropInactiveImports(semantics, { use.file, expr.scope }, name, lookup);
    if (!isOurs(semantics, lookup)) {
        // The text of an included file is part of another.
        const Symbol module = modules.moduleAround({ use.file, expr.scope });
        if (module.file != use.file) {
            if (Lookup found = semantics.lookupMember(use, semantics.valueOf(module), name, expr.spaces);
                found || !lookup)
                lookup = std::move(found);
        }
    }
    if (expr.spaces.has(Space::Macro) && !name.text.starts_with('$'))
        adjustMacro(semantics, use, name, lookup);
    if (expr.flags.has(pathHead) && expr.spaces.has(Space::Type))
        adjustHead(semantics, use, name, lookup);
    if (const Symbol module = lookup ? Symbol() : modules.moduleAround({ use.file, expr.scope }))
        offerGuess(semantics, { module.file, semantics.decl(module).inner }, name, lookup);
    if (lookup.outcome != Outcome::Absent || expr.spaces.has(Space::Label))
        return;
    if (modules.mayBeIncluded(use.file) || (expr.spaces == Space::Type && semantics.lookupName(use, name, anySpace)))
        lookup.outcome = Outcome::NotFound;
}

} // namespace

void adjustPath(Semantics& semantics, ExprRef use, Lookup& lookup)
{
    if (semantics.project().file(use.file).origin == Origin::Stub)
        return;
    const Expr& expr = semantics.expr(use);
    const Name name = semantics.facts(use.file)[expr.name];
    if (expr.kind == ExprKind::Member)
        adjustModuleMember(semantics, use, name, lookup);
    else
        adjustName(semantics, use, name, lookup);
    if (lookup.outcome == Outcome::Absent && !modulesOf(semantics, use.file).templatesNamed(name).empty())
        lookup.outcome = Outcome::NotFound;
}

} // namespace ontoscope::rust

#include "ontology/languages/rust/RustRules.h"

#include "ontology/languages/rust/RustMarks.h"
#include "ontology/languages/rust/RustModules.h"

#include <algorithm>
#include <array>

namespace ontoscope::rust {
namespace {

/// How many smart pointers around a callable are looked through.
constexpr int maximumWrappers = 4;

bool isWithin(const Modules& modules, Symbol module, Symbol ancestor)
{
    while (module && module != ancestor)
        module = modules.parentOf(module);
    return static_cast<bool>(module);
}

bool isAccessible(Semantics& semantics, ExprRef from, Symbol member)
{
    const Decl& decl = semantics.decl(member);
    if (isLibraryFile(member.file) && !isLibraryFile(from.file))
        return decl.visibility == Visibility::Public || decl.kind == DeclKind::Macro;
    if (decl.visibility != Visibility::Private || semantics.isStub(member))
        return true;
    const Modules& modules = modulesOf(semantics, from.file);
    const Expr& use = semantics.expr(from);
    if (member.file == from.file && use.kind != ExprKind::Name)
        return true;
    const bool isCertain
        = modules.isAnchored(from.file) && modules.isAnchored(member.file) && !use.flags.has(ExprFlag::Tentative);
    return (!isCertain && use.kind != ExprKind::Name)
        || isWithin(
            modules, modules.moduleAround({ from.file, use.scope }), modules.moduleAround({ member.file, decl.scope }));
}

bool yieldsToNamesake(Semantics& semantics, Symbol import)
{
    const FileFacts& facts = semantics.facts(import.file);
    const auto isInactive
        = [&](DeclId id) { return semantics.moduleMap(import.file).isInactive({ import.file, id }, facts[id]); };
    for (const DeclId id : facts.declaredIn(facts[import.id].scope, facts[import.id].name)) {
        if (id != import.id && isInactive(import.id) && !isInactive(id))
            return true;
    }
    return false;
}

/// What a macro's own text names is one entity, however often the macro is used.
Symbol writtenDeclaration(Semantics& semantics, Symbol symbol)
{
    const Decl& decl = semantics.decl(symbol);
    if (!decl.has(DeclFlag::Unlisted) || decl.has(inTemplate))
        return symbol;
    for (const Symbol written : modulesOf(semantics, symbol.file).templatesNamed(semantics.nameOf(symbol))) {
        if (written.file == symbol.file && semantics.decl(written).nameRange == decl.nameRange)
            return written;
    }
    return symbol;
}

bool isInactiveAt(Semantics& semantics, ExprRef use)
{
    const FileFacts& facts = semantics.facts(use.file);
    const DeclId entity = facts.entityAround(facts[use.id].offset);
    return semantics.moduleMap(use.file).isInactive({ use.file, entity }, facts[entity]);
}

bool isNumber(Semantics& semantics, TypeRef type)
{
    return type->is(TypeKind::Instance) && semantics.isStub(type->symbol)
        && std::ranges::any_of(
            semantics.supertypes(type), [&](TypeRef base) { return isStandard(semantics, base, "Number"); });
}

/// The name of the module of the stubs that declares or exports a type, between dots.
std::string stubModuleOf(Semantics& semantics, Symbol type)
{
    const auto moduleOf = [&](Symbol symbol) { return Symbol { symbol.file, semantics.decl(symbol).parent }; };
    Symbol module = moduleOf(type);
    for (const Symbol other :
        module ? std::vector<Symbol>() : semantics.project().declarationsNamed(semantics.nameOf(type))) {
        if (!module && semantics.isStub(other) && semantics.decl(other).kind == DeclKind::Import)
            module = { other.file, semantics.facts(other.file)[semantics.decl(other).scope].owner };
    }
    return '.' + std::string(semantics.nameOf(module).text) + '.';
}

/// The compiler, or an impl for every type, may supply these.
bool needsNoImpl(Name trait)
{
    static constexpr auto names = std::to_array<Name>({ "Any", "AsMut", "AsRef", "Borrow", "BorrowMut", "Into", "Send",
        "Sized", "Sync", "ToOwned", "ToString", "TryInto", "Unpin" });
    return std::ranges::contains(names, trait);
}

} // namespace

const Modules& modulesOf(Semantics& semantics, FileId file)
{
    return static_cast<const Modules&>(semantics.moduleMap(file));
}

bool isStandard(Semantics& semantics, TypeRef type, Name name)
{
    return type->is(TypeKind::Instance) && semantics.nameOf(type->symbol) == name && semantics.isStub(type->symbol);
}

TypeRef associatedType(Semantics& semantics, FileId from, TypeRef type, Name name)
{
    const Lookup found = semantics.lookupMember({ from }, semantics.meta(type), name, Space::Type);
    return found ? semantics.denoted(found.hits.front().type) : semantics.unknown();
}

TypeRef derefTarget(Semantics& semantics, FileId from, TypeRef type)
{
    if (!type->is(TypeKind::Instance) && !type->is(TypeKind::Projection))
        return nullptr;
    type = semantics.withPointers(type, 0);
    const auto isDeref = [&](TypeRef base) { return isStandard(semantics, base, "Deref"); };
    return std::ranges::any_of(semantics.supertypes(type), isDeref) ? associatedType(semantics, from, type, "Target")
                                                                    : nullptr;
}

TypeRef futureOf(Semantics& semantics, FileId from, TypeRef output)
{
    Type future = *semantics.builtin(from, "Future");
    const Lookup alias = semantics.lookupMember({ from }, semantics.intern(future), "Output", Space::Type);
    if (alias)
        future.bindings.push_back({ alias.hits.front().symbol, output });
    return semantics.intern(std::move(future));
}

RustRules::RustRules()
    : Rules({ .overloading = true })
{
}

/// The rules know the standard types by their stubs, so a real one stands for its stub.
TypeRef RustRules::adjustValue(Semantics& semantics, Symbol symbol, TypeRef value) const
{
    if (!isLibraryFile(symbol.file) || !isType(semantics.decl(symbol).kind)
        || semantics.decl(symbol).visibility != Visibility::Public)
        return value;
    const std::string module = semantics.moduleMap(symbol.file).moduleName(symbol.file) + '.';
    if (!module.starts_with("std.") && !module.starts_with("core.") && !module.starts_with("alloc."))
        return value;
    for (const Symbol stub : semantics.project().declarationsNamed(semantics.nameOf(symbol))) {
        const Decl& decl = semantics.decl(stub);
        if (semantics.isStub(stub) && isType(decl.kind) && module.contains(stubModuleOf(semantics, stub)))
            return semantics.valueOf(stub);
    }
    return value;
}

TypeRef RustRules::adjustResult(Semantics& semantics, Symbol function, TypeRef result) const
{
    return semantics.decl(function).has(DeclFlag::Async) ? futureOf(semantics, function.file, result) : result;
}

TypeRef RustRules::call(Semantics& semantics, ExprRef call, TypeRef callee) const
{
    // These take values of ours, but leave the success of an external result as it is.
    static constexpr auto touchOnlyErrors
        = std::to_array<Name>({ "map_err", "ok_or", "ok_or_else", "inspect_err", "context", "with_context" });
    const ExprRef method { call.file, semantics.expr(call).operand };
    if (callee->is(TypeKind::External) && callee->items.empty()
        && std::ranges::contains(touchOnlyErrors, semantics.facts(call.file).nameOf(method.id)))
        return callee;
    for (int depth = 0; depth < maximumWrappers; ++depth) {
        callee = derefTarget(semantics, call.file, callee);
        if (callee == nullptr)
            break;
        if (const TypeRef signature = semantics.signatureOf(callee); signature->isKnown())
            return semantics.callResult(signature);
    }
    return nullptr;
}

std::optional<Lookup> RustRules::findMember(
    Semantics& semantics, ExprRef /*from*/, TypeRef receiver, Name name, Spaces spaces) const
{
    if (!spaces.has(Space::Type))
        return std::nullopt;
    const TypeRef type = receiver->is(TypeKind::Meta) ? receiver->items.front() : receiver;
    if (type->pointers > 0 && name == "Target")
        return Lookup { Outcome::Found, { { {}, semantics.meta(semantics.withPointers(type, type->pointers - 1)) } } };
    // `DoubleEndedIterator<Item = T>` sets what a supertrait declares.
    for (const Binding& binding : type->bindings) {
        if (semantics.nameOf(binding.parameter) == name
            && semantics.decl(binding.parameter).kind == DeclKind::TypeAlias)
            return Lookup { Outcome::Found, { { binding.parameter, semantics.meta(binding.type) } } };
    }
    return std::nullopt;
}

TypeRef RustRules::nextReceiver(Semantics& semantics, ExprRef from, TypeRef receiver) const
{
    if (receiver->is(TypeKind::Meta)) {
        // A box implements many traits by passing them on, so it has the associated types of its content.
        const TypeRef type = receiver->items.front();
        const bool passesOn = !from && (isStandard(semantics, type, "Box") || isStandard(semantics, type, "Pin"));
        return passesOn ? semantics.meta(semantics.typeArgument(type, 0)) : nullptr;
    }
    if (isStandard(semantics, receiver, "Integer"))
        return semantics.builtin(from.file, "i32");
    return derefTarget(semantics, from.file, receiver);
}

bool RustRules::admits(Semantics& semantics, ExprRef from, Symbol member) const
{
    // Without a use, an associated type is wanted.
    if (!from)
        return semantics.decl(member).kind != DeclKind::EnumMember || semantics.isStub(member);
    const Expr& use = semantics.expr(from);
    const Decl& decl = semantics.decl(member);
    const bool belongsToType = semantics.facts(member.file)[decl.scope].kind == ScopeKind::Type;
    if (decl.kind == DeclKind::Import && yieldsToNamesake(semantics, member))
        return false;
    // A glob brings in an enum's variants, and none of its functions.
    if (use.kind == ExprKind::Name && belongsToType)
        return decl.kind == DeclKind::EnumMember;
    if (use.kind == ExprKind::Member && belongsToType
        && (use.flags.has(afterDot) ? decl.has(DeclFlag::Static) : decl.kind == DeclKind::Field))
        return false;
    return use.kind == ExprKind::Intrinsic || isAccessible(semantics, from, member);
}

void RustRules::adjustLookup(Semantics& semantics, ExprRef use, Lookup& lookup) const
{
    const Expr& expr = semantics.expr(use);
    const TypeRef receiver = expr.kind == ExprKind::Member ? semantics.evaluate({ use.file, expr.operand }) : nullptr;
    if (expr.kind == ExprKind::Name || (receiver != nullptr && receiver->is(TypeKind::Module)))
        adjustPath(semantics, use, lookup);
    else if (receiver != nullptr)
        adjustAssociated(semantics, use, receiver, lookup);

    // Code that a default build leaves out is checked against declarations that are not its own.
    if (lookup.outcome == Outcome::Absent && isInactiveAt(semantics, use))
        lookup.outcome = Outcome::NotFound;
    for (Hit& hit : lookup.hits) {
        if (!hit.symbol)
            continue;
        const Decl& decl = semantics.decl(hit.symbol);
        if (decl.kind == DeclKind::Struct && decl.has(unitStruct) && !expr.spaces.has(Space::Type))
            hit.type = semantics.denoted(hit.type);
        hit.symbol = writtenDeclaration(semantics, hit.symbol);
    }
}

std::optional<Fit> RustRules::fit(Semantics& semantics, TypeRef argument, TypeRef parameter) const
{
    if (!argument->is(TypeKind::Instance) || !parameter->is(TypeKind::Instance))
        return std::nullopt;
    const DeclKind wanted = semantics.decl(parameter->symbol).kind;
    if (isStandard(semantics, argument, "Integer") && isNumber(semantics, parameter))
        return isStandard(semantics, parameter, "i32") ? Fit::Widens : Fit::Converts;
    // References are counted loosely, so they only break ties.
    if (argument->pointers != parameter->pointers
        && (argument->symbol == parameter->symbol || wanted == DeclKind::TypeParameter))
        return Fit::Converts;
    if (wanted == DeclKind::Trait && !semantics.asInstanceOf(argument, parameter->symbol)->isKnown()) {
        const bool isStandardTrait = semantics.isStub(parameter->symbol);
        if (isStandardTrait && (semantics.isStub(argument->symbol) || needsNoImpl(semantics.nameOf(parameter->symbol))))
            return Fit::Maybe;
        if (!isStandardTrait
            && modulesOf(semantics, parameter->symbol.file).hasLooseImpl(semantics.nameOf(parameter->symbol)))
            return Fit::Maybe;
    }
    if (parameter->pointers > 0 && argument->symbol != parameter->symbol) {
        const TypeRef target = derefTarget(semantics, argument->symbol.file, argument);
        if (target != nullptr && target->symbol == parameter->symbol)
            return Fit::Converts;
    }
    return std::nullopt;
}

} // namespace ontoscope::rust

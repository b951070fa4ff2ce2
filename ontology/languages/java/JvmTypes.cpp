#include "ontology/languages/java/JvmTypes.h"

#include "ontology/languages/Language.h"
#include "ontology/languages/java/JavaFacts.h"

#include <algorithm>
#include <array>

namespace ontoscope::java {
namespace {

/// By Primitive.
using Spellings = std::array<Name, 9>;
constexpr Spellings unboxedNames { "void", "boolean", "char", "byte", "short", "int", "long", "float", "double" };
constexpr Spellings boxedNames { "Void", "Boolean", "Character", "Byte", "Short", "Integer", "Long", "Float",
    "Double" };
constexpr Spellings kotlinNames { "Unit", "Boolean", "Char", "Byte", "Short", "Int", "Long", "Float", "Double" };

NamespaceKey packageOf(Semantics& semantics, TypeRef type)
{
    const bool isTopLevel = type->is(TypeKind::Instance) && semantics.decl(type->symbol).scope == ScopeId::File;
    return isTopLevel ? semantics.moduleMap(type->symbol.file).rootNamespace(type->symbol.file) : NamespaceKey::None;
}

TypeRef typeIn(Semantics& semantics, FileId from, NamespaceKey package, Name name)
{
    const TypeRef module = semantics.intern({ .kind = TypeKind::Module, .key = package });
    return semantics.denoted(semantics.memberType({ from }, module, name));
}

} // namespace

Scalar scalarOf(Semantics& semantics, TypeRef type)
{
    const NamespaceKey package = packageOf(semantics, type);
    if (package != builtinPackage && package != langPackage && package != kotlinPackage)
        return {};
    const Spellings& boxes = package == langPackage ? boxedNames : kotlinNames;
    const Spellings& names = package == builtinPackage ? unboxedNames : boxes;
    const auto* const found = std::ranges::find(names, semantics.nameOf(type->symbol));
    if (found == names.end() || found == names.begin())
        return {};
    return { static_cast<Primitive>(found - names.begin()), package != langPackage };
}

TypeRef unboxedType(Semantics& semantics, FileId from, Primitive kind)
{
    return typeIn(semantics, from, builtinPackage, unboxedNames.at(std::to_underlying(kind)));
}

TypeRef boxedType(Semantics& semantics, FileId from, Primitive kind)
{
    return typeIn(semantics, from, langPackage, boxedNames.at(std::to_underlying(kind)));
}

TypeRef kotlinType(Semantics& semantics, FileId from, Primitive kind)
{
    return typeIn(semantics, from, kotlinPackage, kotlinNames.at(std::to_underlying(kind)));
}

bool isLibraryType(Semantics& semantics, TypeRef type, NamespaceKey package, Name name)
{
    return semantics.nameOf(type->symbol) == name && packageOf(semantics, type) == package;
}

bool isObject(Semantics& semantics, TypeRef type)
{
    return isLibraryType(semantics, type, langPackage, "Object");
}

bool isArray(Semantics& semantics, TypeRef type)
{
    return isLibraryType(semantics, type, builtinPackage, "Array");
}

bool isKotlin(Semantics& semantics, FileId file)
{
    return semantics.project().file(file).language->id == "kotlin";
}

TypeRef commonSupertype(Semantics& semantics, TypeRef type)
{
    if (!type->is(TypeKind::Union))
        return type;
    const auto isInstance = [](TypeRef item) { return item->is(TypeKind::Instance); };
    if (!std::ranges::all_of(type->items, isInstance))
        return type;
    // `emptyList()` says less than the other branch.
    const auto knownArguments = [](TypeRef item) {
        return std::ranges::count_if(item->bindings, [](const Binding& binding) { return binding.type->isKnown(); });
    };
    std::vector<TypeRef> shared;
    for (const TypeRef ancestor : semantics.supertypes(std::ranges::max(type->items, {}, knownArguments))) {
        // What the two share may be out of sight.
        if (!isInstance(ancestor) && shared.empty())
            return ancestor->is(TypeKind::External) ? semantics.plain(TypeKind::External) : ancestor;
        const auto inherits = [&](TypeRef item) { return semantics.asInstanceOf(item, ancestor->symbol)->isKnown(); };
        if (isInstance(ancestor) && std::ranges::all_of(type->items, inherits)
            && std::ranges::none_of(shared, inherits))
            shared.push_back(ancestor);
    }
    if (shared.size() < 2)
        return shared.empty() ? semantics.unknown() : shared.front();
    return semantics.intern({ .kind = TypeKind::Intersection, .items = std::move(shared) });
}

TypeRef elementOf(Semantics& semantics, FileId from, TypeRef container)
{
    if (isArray(semantics, container))
        return semantics.typeArgument(container, 0);
    if (container->is(TypeKind::External))
        return container->items.size() < 2 ? semantics.typeArgument(container, 0) : semantics.unknown();
    const TypeRef iterable = typeIn(semantics, from, langPackage, "Iterable");
    return semantics.typeArgument(semantics.asInstanceOf(container, iterable->symbol), 0);
}

TypeRef companionOf(Semantics& semantics, TypeRef instance)
{
    if (!instance->is(TypeKind::Instance))
        return nullptr;
    const FileFacts& facts = semantics.facts(instance->symbol.file);
    // The one wildcard of a class is its companion.
    const auto wildcards = facts[facts[facts[instance->symbol.id].inner].wildcards];
    return wildcards.empty() ? nullptr : semantics.evaluate({ instance->symbol.file, wildcards.front() });
}

} // namespace ontoscope::java

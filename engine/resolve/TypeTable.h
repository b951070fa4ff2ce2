#pragma once

#include "ontology/model/Limits.h"
#include "ontology/rules/Type.h"

#include <span>
#include <unordered_set>

namespace ontoscope {

/// Owns types, one copy of each.
class TypeTable {
public:
    /// A larger type is unknown, which is how generics that feed on themselves end.
    static constexpr std::size_t maximumWeight = limits::typeParts;
    static constexpr std::size_t maximumUnionSize = 48;

    TypeTable();

    TypeRef unknown() const { return m_unknown; }
    TypeRef intern(Type type);
    TypeRef unite(std::span<const TypeRef> types);

private:
    struct Hash {
        std::size_t operator()(const Type& type) const;
    };

    std::unordered_set<Type, Hash> m_types;
    TypeRef m_unknown;
};

/// Null if the parameter is not bound.
TypeRef boundType(const Bindings& bindings, Symbol parameter);
/// Adds the binding, or replaces the parameter's earlier one.
void bindType(Bindings& bindings, Symbol parameter, TypeRef type);

/// A union's members, or just the type.
inline std::span<const TypeRef> alternativesOf(const TypeRef& type)
{
    return type->is(TypeKind::Union) ? std::span<const TypeRef>(type->items) : std::span(&type, 1);
}

} // namespace ontoscope

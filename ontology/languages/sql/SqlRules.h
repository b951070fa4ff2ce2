#pragma once

#include "ontology/rules/Rules.h"

#include <unordered_map>

namespace ontoscope::sql {

/// Everything that the scripts of a workspace create. They have no imports, so each sees all the others.
class Catalogue final : public ModuleMap {
public:
    explicit Catalogue(const ProjectFiles& project);

    NamespaceKey rootNamespace(FileId /*file*/) const override { return NamespaceKey::None; }
    /// In the order in which the scripts would run: by path, with numbers in it compared as numbers.
    std::span<const Symbol> objectsNamed(Name name) const;
    /// The triggers that run a function of that name.
    std::span<const Symbol> triggersOf(Name function) const;

private:
    std::unordered_map<std::uint64_t, std::vector<Symbol>> m_objects;
    std::unordered_map<std::uint64_t, std::vector<Symbol>> m_triggers;
};

class SqlRules final : public Rules {
public:
    SqlRules();

    TypeRef intrinsic(Semantics& semantics, ExprRef expression) const override;
    TypeRef adjustResult(Semantics& semantics, Symbol function, TypeRef result) const override;
    std::optional<Lookup> findMember(
        Semantics& semantics, ExprRef from, TypeRef receiver, Name name, Spaces spaces) const override;
    void adjustLookup(Semantics& semantics, ExprRef use, Lookup& lookup) const override;
};

} // namespace ontoscope::sql

#pragma once

#include "engine/resolve/Memo.h"
#include "ontology/model/Limits.h"

namespace ontoscope {

class Evaluator;

/// Works out the supertypes of types.
class Ancestry {
public:
    /// Supertypes past this many are out of sight.
    static constexpr std::size_t maximumSize = limits::supertypes;

    struct Line {
        std::vector<TypeRef> types; ///< The type, then its supertypes in the order of lookup.
        Outcome whenMissing = Outcome::Absent; ///< What it means that none of them has a member.
    };

    explicit Ancestry(Evaluator& evaluator);

    /// The result may be `scratch`.
    const Line& lineOf(TypeRef type, Line& scratch);
    /// As written in the type's parts and extensions, in terms of its own type parameters.
    std::vector<TypeRef> writtenBases(Symbol type);
    /// With the language's implied ones, and the instance's arguments filled in.
    std::vector<TypeRef> basesOf(TypeRef type);
    /// The Extension blocks of a type.
    std::vector<Symbol> extensionsOf(Symbol type);
    /// Those that the type itself or its extensions declare.
    std::vector<Symbol> constructorsIn(Symbol type);

private:
    Line computeLine(TypeRef type);
    void visitDepthFirst(TypeRef type, std::vector<Symbol>& seen, std::vector<TypeRef>& finished);
    std::vector<TypeRef> breadthFirst(TypeRef type);
    Outcome meaningOfMiss(TypeRef type);

    Evaluator& m_evaluator;
    Memo::Table<TypeRef, Line> m_lines;
    Memo::Table<Symbol, std::vector<TypeRef>> m_bases;
    Memo::Table<Symbol, std::vector<Symbol>> m_constructors;
};

/// Combines what two places say of a name that neither has: it is absent only if both say so.
constexpr Outcome weaker(Outcome left, Outcome right)
{
    if (left == Outcome::NotFound || right == Outcome::NotFound)
        return Outcome::NotFound;
    return left == Outcome::External ? left : right;
}

} // namespace ontoscope

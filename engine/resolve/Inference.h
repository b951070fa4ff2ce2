#pragma once

#include "ontology/rules/Rules.h"

namespace ontoscope {

class Evaluator;

/// Finds type arguments by matching types that mention type parameters against actual ones. The first match wins.
class Inference {
public:
    /// `known` holds what the receiver has already fixed.
    Inference(Evaluator& evaluator, ExprRef from, Bindings known = {});

    void unify(TypeRef pattern, TypeRef actual);
    /// What was known, and what has been found.
    const Bindings& bindings() const { return m_bindings; }
    /// Whether a type, seen through the bindings, still mentions a parameter that a match could bind.
    bool isOpen(TypeRef pattern) const;

private:
    void bindParameter(TypeRef parameter, TypeRef actual);
    void unifyInstance(TypeRef pattern, TypeRef actual);
    void unifyUnion(TypeRef pattern, TypeRef actual);
    void unifyMembers(TypeRef pattern, TypeRef actual);
    void unifyFunction(TypeRef pattern, TypeRef actual);

    Evaluator& m_evaluator;
    ExprRef m_from;
    Bindings m_bindings;
    int m_nesting = 0;
};

} // namespace ontoscope

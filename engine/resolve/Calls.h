#pragma once

#include "engine/resolve/Resolver.h"

#include <optional>

namespace ontoscope {

class Evaluator;

/// A function's result, in terms of its type parameters.
TypeRef declaredResult(Evaluator& evaluator, Symbol function);
/// A parameter's type as callers of the Function see it.
TypeRef parameterType(Evaluator& evaluator, TypeRef function, Symbol parameter);
/// The constructors that calling a type chooses among: its own, else the nearest inherited ones.
std::vector<TypeRef> constructorsOf(Evaluator& evaluator, TypeRef instance);

/// The arguments of one call, and what follows from them: the overload, its type arguments and the result.
class CallSite {
public:
    struct Choice {
        std::size_t best = 0;
        std::vector<std::size_t> rivals; ///< Those that could be meant instead, were more known of the arguments.
    };

    /// A Call expression.
    CallSite(Evaluator& evaluator, ExprRef call);
    /// A call that is written nowhere; `file` gives the language.
    CallSite(Evaluator& evaluator, FileId file, std::span<const TypeRef> arguments);

    /// What the Call's operand is; a constructor that calls `this(…)` or `super(…)` calls that type.
    TypeRef callee();
    /// The Functions that calling this value could run.
    std::vector<TypeRef> functionsOf(TypeRef callee);
    /// `functions` may not be empty.
    Choice choose(std::span<const TypeRef> functions);
    bool canCall(TypeRef function);
    /// The Function that calling this value runs, or unknown.
    TypeRef functionOf(TypeRef callee);
    CallMatch match(TypeRef function) const;

    TypeRef resultOf(TypeRef callee);
    TypeRef expectedOf(std::size_t argument);

private:
    struct Argument {
        ExprId value {};
        Name label;
        bool isSpread = false;
        bool isLambda = false;
        TypeRef type = nullptr; ///< Evaluated on first use.
    };

    struct Rating;

    TypeRef typeOf(std::size_t argument);
    TypeRef typeWithoutContext(ExprId value);
    TypeRef typeInContext(std::size_t argument, TypeRef pattern, TypeRef function, Bindings known);
    TypeRef patternFor(const CallMatch& match, std::size_t argument);
    Rating rate(TypeRef function);
    bool isBetter(const Rating& left, const Rating& right);
    /// With `upTo`, leaves out that argument and the lambdas after it.
    Bindings infer(const CallMatch& match, TypeRef result, std::optional<std::size_t> upTo = {});
    TypeRef resultOfFunction(TypeRef function);
    TypeRef construct(TypeRef instance);

    Evaluator& m_evaluator;
    ExprRef m_call;
    TypeRef m_expected = nullptr; ///< Of the result, when the call around this one has said so.
    std::vector<Argument> m_arguments;
};

} // namespace ontoscope

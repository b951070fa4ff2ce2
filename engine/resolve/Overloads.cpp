#include "engine/resolve/Evaluator.h"
#include "engine/resolve/Inference.h"

#include <algorithm>

namespace ontoscope {

struct CallSite::Rating {
    std::vector<Fit> fits;
    std::vector<TypeRef> parameterTypes;
    bool countFits = false;
    bool isViable = false;
    bool gathersArguments = false;
    int score = 0;
    std::size_t parameterCount = 0;
    bool isGeneric = false;
};

CallMatch CallSite::match(TypeRef function) const
{
    CallMatch match { .function = function, .parameters = m_evaluator.parameters(function) };
    const std::vector<Symbol>& parameters = match.parameters;
    const auto has = [&](Symbol parameter, DeclFlags flags) { return m_evaluator.decl(parameter).has(flags); };
    const auto isFree = [&](Symbol parameter) { return !std::ranges::contains(match.parameterOfArgument, parameter); };
    const auto takeNamed = [&](Name label, std::size_t& next) {
        const Rules& rules = m_evaluator.rules(function->symbol.file);
        auto found = std::ranges::find_if(parameters, [&](Symbol parameter) {
            return rules.argumentLabel(m_evaluator, parameter) == label && isFree(parameter);
        });
        if (found == parameters.end())
            found = std::ranges::find_if(parameters, [&](Symbol other) { return has(other, DeclFlag::KeywordRest); });
        if (found == parameters.end())
            return Symbol();
        next = static_cast<std::size_t>(found - parameters.begin()) + (has(*found, DeclFlag::Variadic) ? 0 : 1);
        return *found;
    };
    const auto takeNext = [&](const Argument& argument, std::size_t& next) {
        // A trailing lambda passes over the optional parameters before the last.
        const bool isTrailing = argument.isLambda && &argument == &m_arguments.back() && next + 1 < parameters.size()
            && has(parameters[next], DeclFlag::Optional | DeclFlag::Variadic)
            && !has(parameters.back(), DeclFlag::Optional | DeclFlag::Variadic | DeclFlag::KeywordRest);
        if (isTrailing)
            next = parameters.size() - 1;
        if (next >= parameters.size() || has(parameters[next], DeclFlag::KeywordRest)
            || (has(parameters[next], DeclFlag::KeywordOnly) && !argument.isLambda))
            return Symbol();
        return has(parameters[next], DeclFlag::Variadic) ? parameters[next] : parameters[next++];
    };

    std::size_t next = 0;
    bool isSpread = false;
    const auto assigned
        = m_call ? m_evaluator.rules(m_call.file).assignArguments(m_evaluator, m_call, parameters) : std::nullopt;
    for (const Argument& argument : m_arguments) {
        isSpread |= argument.isSpread;
        Symbol taker;
        if (!assigned)
            taker = argument.label.isEmpty() ? takeNext(argument, next) : takeNamed(argument.label, next);
        else if (const int index = assigned->at(match.parameterOfArgument.size()); index >= 0)
            taker = parameters.at(static_cast<std::size_t>(index));
        // Elsewhere a named argument may set a field of the result instead.
        const bool mustMatch = argument.label.isEmpty() || m_evaluator.traits(m_call.file).namedArguments;
        match.countFits &= taker || isSpread || !mustMatch;
        match.parameterOfArgument.push_back(taker);
    }
    match.countFits &= isSpread || std::ranges::none_of(parameters, [&](Symbol parameter) {
        return !has(parameter, DeclFlag::Optional | DeclFlag::Variadic | DeclFlag::KeywordRest) && isFree(parameter);
    });
    return match;
}

CallSite::Rating CallSite::rate(TypeRef function)
{
    const CallMatch matched = match(function);
    Rating rating { .countFits = matched.countFits,
        .isViable = matched.countFits,
        .parameterCount = matched.parameters.size(),
        .isGeneric = !m_evaluator.typeParameters(function->symbol).empty() };
    if (!matched.countFits)
        return rating;
    rating.gathersArguments = std::ranges::any_of(
        matched.parameters, [this](Symbol parameter) { return m_evaluator.decl(parameter).has(DeclFlag::Variadic); });
    for (std::size_t index = 0; index < m_arguments.size(); ++index) {
        TypeRef wanted = m_evaluator.substitute(patternFor(matched, index), function->bindings);
        Fit fit = m_evaluator.fit(m_call.file, typeOf(index), wanted);
        const Symbol parameter = matched.parameterOfArgument[index];
        if (fit == Fit::No && m_evaluator.decl(parameter).has(DeclFlag::Variadic)) {
            rating.gathersArguments = false;
            wanted = parameterType(m_evaluator, function, parameter);
            fit = m_evaluator.fit(m_call.file, typeOf(index), wanted);
        }
        rating.fits.push_back(fit);
        rating.parameterTypes.push_back(wanted);
        rating.score += std::to_underlying(fit);
        rating.isViable &= fit != Fit::No;
    }
    return rating;
}

bool CallSite::canCall(TypeRef function)
{
    return rate(function).isViable;
}

bool CallSite::isBetter(const Rating& left, const Rating& right)
{
    const auto rank = [](const Rating& rating) {
        const bool isCertain = rating.isViable && !std::ranges::contains(rating.fits, Fit::Maybe);
        return std::tuple(rating.countFits, rating.isViable, isCertain, !rating.gathersArguments, rating.score);
    };
    if (rank(left) != rank(right))
        return rank(left) > rank(right);
    if (!left.countFits)
        return false;
    // The more specific one is that whose parameters could be passed to the other.
    const auto passesTo = [this](const Rating& from, const Rating& to) {
        for (std::size_t index = 0; index < from.parameterTypes.size(); ++index) {
            if (from.parameterTypes[index] != to.parameterTypes[index]
                && m_evaluator.fit(m_call.file, from.parameterTypes[index], to.parameterTypes[index]) <= Fit::Maybe)
                return false;
        }
        return true;
    };
    if (const bool isSpecific = passesTo(left, right); isSpecific != passesTo(right, left))
        return isSpecific;
    return m_evaluator.traits(m_call.file).overloading
        && std::pair(left.isGeneric, left.parameterCount) < std::pair(right.isGeneric, right.parameterCount);
}

CallSite::Choice CallSite::choose(std::span<const TypeRef> functions)
{
    Choice choice;
    if (functions.size() == 1)
        return choice;
    // The count often decides alone, and then no argument needs evaluating.
    std::vector<std::size_t> fitting;
    for (std::size_t index = 0; index < functions.size(); ++index) {
        if (match(functions[index]).countFits)
            fitting.push_back(index);
    }
    if (fitting.size() == 1)
        return { fitting.front() };

    std::vector<Rating> ratings;
    for (const TypeRef function : functions) {
        ratings.push_back(rate(function));
        if (ratings.size() > 1 && isBetter(ratings.back(), ratings[choice.best]))
            choice.best = ratings.size() - 1;
    }
    const Rating& best = ratings[choice.best];
    const auto couldWin = [&](const Rating& rival) {
        if (!best.isViable)
            return rival.countFits == best.countFits;
        for (std::size_t index = 0; rival.isViable && index < best.fits.size(); ++index) {
            const bool mayBeatIt = rival.fits[index] == Fit::Maybe && best.fits[index] != Fit::Exact
                && (!rival.gathersArguments || best.gathersArguments);
            if (best.parameterTypes[index] != rival.parameterTypes[index]
                && (best.fits[index] == Fit::Maybe || mayBeatIt))
                return true;
        }
        return false;
    };
    for (std::size_t index = 0; index < ratings.size(); ++index) {
        if (index != choice.best && couldWin(ratings[index]))
            choice.rivals.push_back(index);
    }
    return choice;
}

} // namespace ontoscope

#pragma once

#include "ontology/rules/Semantics.h"

namespace ontoscope::cpp {

/// Whether an argument, passed on from macro to macro, ends up after a `.` or `->`.
bool isUsedAsMember(Semantics& semantics, ExprRef argument);
/// The use of a macro that a stand-in is an argument of.
ExprRef invocationOf(Semantics& semantics, Symbol standIn);

/// Finds a name among the declarations that a use of another file's macro makes, from what its body declares:
/// `type name##_;` with the arguments `Size, width` declares `width_`.
class MacroDeclarations {
public:
    MacroDeclarations(Semantics& semantics, Name name, Spaces spaces)
        : m_semantics(semantics)
        , m_name(name)
        , m_spaces(spaces)
    {
    }

    /// Searches a Call or Name; true if anything has been found so far. It evaluates no argument.
    bool search(ExprRef invocation) { return search(invocation, {}, 0); }
    /// Each leads to the argument that its name is made from, or else into the macro's body.
    std::vector<Hit> hits() const;

private:
    struct Argument {
        Symbol parameter;
        ExprRef value;
    };

    struct Found {
        Symbol declared;
        Symbol shown;
        std::vector<Argument> arguments;
    };

    bool search(ExprRef invocation, std::span<const Argument> outer, int depth);
    void match(Symbol declared, const std::vector<Argument>& arguments);

    Semantics& m_semantics;
    Name m_name;
    Spaces m_spaces;
    std::vector<Found> m_found;
    int m_searches = 0;
};

} // namespace ontoscope::cpp

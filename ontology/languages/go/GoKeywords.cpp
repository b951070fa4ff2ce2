#include "ontology/languages/go/Go.h"

#include <array>

namespace ontoscope::go {

std::span<const Keyword> keywords()
{
    static constexpr auto all = std::to_array<Keyword>({
        { "break", "Leaves the innermost, or the labelled, loop, switch or select." },
        { "case", "Starts a branch of a switch or select." },
        { "chan", "The type of a channel." },
        { "const", "Declares constants." },
        { "continue", "Goes on with a loop's next round." },
        { "default", "The branch taken when no case applies." },
        { "defer", "Runs a call when the function returns." },
        { "else", "Runs when the condition is false." },
        { "fallthrough", "Goes on into the next case of a switch." },
        { "for", "Repeats a block.", "for ${1:_}, ${2:item} := range ${3:items} {\n\t$0\n}" },
        { "func", "Declares a function or method, or makes a function value.", "func ${1:name}($2) {\n\t$0\n}" },
        { "go", "Runs a call in a new goroutine." },
        { "goto", "Jumps to a label." },
        { "if", "Runs a block when a condition is true.", "if ${1:condition} {\n\t$0\n}" },
        { "import", "Makes a package's exported names available in this file." },
        { "interface", "A type defined by its methods.", "interface {\n\t$0\n}" },
        { "map", "The type of a hash table." },
        { "package", "Names the package that this file belongs to." },
        { "range", "Goes through a slice, map, string, channel, integer or iterator." },
        { "return", "Leaves a function with its results." },
        { "select", "Waits until one of several channel operations can go ahead.", "select {\ncase $1:\n\t$0\n}" },
        { "struct", "A type made of named fields.", "struct {\n\t$0\n}" },
        { "switch", "Chooses a branch by a value or a type.", "switch $1 {\ncase $2:\n\t$0\n}" },
        { "type", "Declares a type or an alias." },
        { "var", "Declares variables." },
    });
    return all;
}

} // namespace ontoscope::go

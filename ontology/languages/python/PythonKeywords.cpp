#include "ontology/languages/python/Python.h"

#include <array>

namespace ontoscope::python {

std::span<const Keyword> keywords()
{
    static constexpr auto all = std::to_array<Keyword>({
        { "False", "The false value of `bool`." },
        { "None", "The value that stands for no value." },
        { "True", "The true value of `bool`." },
        { "and", "Gives its left side if that is false, else its right side." },
        { "as", "Names what is imported, entered, caught or matched." },
        { "assert", "Raises AssertionError if a condition is false." },
        { "async", "Marks a coroutine, or a loop or `with` that awaits." },
        { "await", "Suspends a coroutine until an awaitable has its result." },
        { "break", "Leaves the innermost loop." },
        { "class", "Defines a class.", "class ${1:Name}:\n\t${0:pass}" },
        { "continue", "Goes on with the innermost loop's next round." },
        { "def", "Defines a function.", "def ${1:name}($2):\n\t${0:pass}" },
        { "del", "Removes a name, an attribute or an item." },
        { "elif", "Tests another condition when the earlier ones were false." },
        { "else", "Runs when no condition held, a loop was not left, or nothing was raised." },
        { "except", "Handles the exceptions of the given classes." },
        { "finally", "Runs however the `try` block ends." },
        { "for", "Runs a block for each element of an iterable.", "for ${1:item} in ${2:items}:\n\t${0:pass}" },
        { "from", "Names the module to import from, or the cause of an exception." },
        { "global", "Makes assignments to a name go to the module." },
        { "if", "Runs a block when a condition is true.", "if ${1:condition}:\n\t${0:pass}" },
        { "import", "Loads a module and binds its name, or names from it." },
        { "in", "Tests membership, or names what a loop goes through." },
        { "is", "Tests whether two references are the same object." },
        { "lambda", "Makes a function of one expression." },
        { "nonlocal", "Makes assignments to a name go to an enclosing function." },
        { "not", "Negates a truth value." },
        { "or", "Gives its left side if that is true, else its right side." },
        { "pass", "Does nothing, where a statement is needed." },
        { "raise", "Throws an exception." },
        { "return", "Leaves a function with a result." },
        { "try", "Runs a block whose exceptions can be handled.",
            "try:\n\t${1:pass}\nexcept ${2:Exception}:\n\t${0:raise}" },
        { "while", "Repeats a block as long as a condition is true.", "while ${1:condition}:\n\t${0:pass}" },
        { "with", "Runs a block inside a context manager.", "with ${1:resource} as ${2:name}:\n\t${0:pass}" },
        { "yield", "Hands a value to a generator's consumer." },
    });
    return all;
}

} // namespace ontoscope::python

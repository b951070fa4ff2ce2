#include "ontology/languages/cpp/CppKeywords.h"

#include <algorithm>
#include <array>

namespace ontoscope::cpp {
namespace {

/// Those of both languages, then those of C++ alone.
constexpr auto keywords = std::to_array<Keyword>({
    { "alignas", "Sets the alignment of a type or variable." },
    { "alignof", "The alignment of a type, in bytes." },
    { "auto", "A type that follows from the initialiser." },
    { "bool", "The type of true and false." },
    { "break", "Leaves the nearest loop or switch." },
    { "case", "A value that a switch jumps to." },
    { "char", "An integer type of one byte." },
    { "const", "What is so declared cannot be changed." },
    { "constexpr", "Known when the program is compiled." },
    { "continue", "Starts the next round of the nearest loop." },
    { "default", "Where a switch goes when no case fits." },
    { "do", "A loop that tests after each round.", "do {\n\t$0\n} while (${1:condition});" },
    { "double", "A floating-point type of double precision." },
    { "else", "Runs when the condition of its if is false." },
    { "enum", "A type with named integer values.", "enum ${1:Name} {\n\t$0\n};" },
    { "extern", "Declares something that is defined elsewhere." },
    { "false", "The truth value that is not true." },
    { "float", "A floating-point type of single precision." },
    { "for", "A loop with a start, a condition and a step.",
        "for (${1:int i = 0}; ${2:i < count}; ${3:++i}) {\n\t$0\n}" },
    { "goto", "Jumps to a label in the same function." },
    { "if", "Runs a statement when a condition holds.", "if (${1:condition}) {\n\t$0\n}" },
    { "inline", "May be defined in every file that uses it." },
    { "int", "The usual signed integer type." },
    { "long", "An integer type at least 32 bits wide." },
    { "nullptr", "The pointer to nothing." },
    { "return", "Leaves the function, with its result." },
    { "short", "An integer type at least 16 bits wide." },
    { "signed", "An integer type that can be negative." },
    { "sizeof", "The size of a type or value, in bytes." },
    { "static", "Lasts as long as the program; at the top of a file, private to it." },
    { "static_assert", "Stops the build unless a constant condition holds." },
    { "struct", "A type made of named members.", "struct ${1:Name} {\n\t$0\n};" },
    { "switch", "Jumps to the case that equals a value.",
        "switch (${1:value}) {\ncase ${2:first}:\n\t$0\n\tbreak;\n}" },
    { "thread_local", "Each thread has its own." },
    { "true", "The truth value that is not false." },
    { "typedef", "Gives a type another name." },
    { "union", "A type whose members share their storage." },
    { "unsigned", "An integer type that cannot be negative, and wraps around." },
    { "void", "No value." },
    { "volatile", "Every access must really happen." },
    { "while", "A loop that tests before each round.", "while (${1:condition}) {\n\t$0\n}" },

    { "catch", "Handles an exception thrown in its try block." },
    { "class", "A type whose members are private unless it says otherwise.", "class ${1:Name} {\npublic:\n\t$0\n};" },
    { "co_await", "Suspends a coroutine until a result is ready." },
    { "co_return", "Ends a coroutine, with its result." },
    { "co_yield", "Suspends a coroutine, and gives its caller a value." },
    { "concept", "A named requirement on template arguments." },
    { "const_cast", "Adds or removes const." },
    { "consteval", "A function that runs only while compiling." },
    { "constinit", "A variable that is initialised while compiling." },
    { "decltype", "The type of an expression." },
    { "delete", "Destroys what new made; after =, forbids a function." },
    { "dynamic_cast", "Converts within a class hierarchy, checked at run time." },
    { "explicit", "Never used for an implicit conversion." },
    { "final", "Cannot be overridden or derived from." },
    { "friend", "May use the private members of this class." },
    { "mutable", "May change even in a const object." },
    { "namespace", "A named scope that any file can add to.", "namespace ${1:name} {\n\n$0\n\n}" },
    { "new", "Makes an object on the heap." },
    { "noexcept", "Does not throw." },
    { "operator", "Defines what an operator does for a type." },
    { "override", "Replaces a virtual function of a base." },
    { "private", "For the class and its friends only." },
    { "protected", "For the class, its friends and derived classes." },
    { "public", "For all code." },
    { "reinterpret_cast", "Treats the same bits as another type." },
    { "requires", "Constrains a template." },
    { "static_cast", "Converts between related types.", "static_cast<${1:Type}>($0)" },
    { "template", "Makes a family of types or functions.", "template<typename ${1:T}>" },
    { "this", "A pointer to the object that a method was called on." },
    { "throw", "Raises an exception." },
    { "try", "A block whose exceptions the catch after it handles.",
        "try {\n\t$0\n} catch (const ${1:std::exception}& error) {\n}" },
    { "typeid", "The run-time description of a type." },
    { "typename", "Introduces a type parameter, or says that a name is a type." },
    { "using", "Brings in a name or a namespace, or defines an alias." },
    { "virtual", "Chosen by the object's type at run time." },
});

} // namespace

std::span<const Keyword> keywordsOf(Dialect dialect)
{
    return { keywords.begin(),
        dialect == Dialect::Cpp ? keywords.end() : std::ranges::find(keywords, "catch", &Keyword::word) };
}

} // namespace ontoscope::cpp

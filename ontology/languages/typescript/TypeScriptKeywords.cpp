#include "ontology/languages/typescript/TypeScriptKeywords.h"

#include <algorithm>

namespace ontoscope::typescript {
namespace {

/// JavaScript's come first, up to `abstract`.
constexpr Keyword keywords[] {
    { "async", "Makes a function return a promise, and lets it await.", "async function ${1:name}($2) {\n\t$0\n}" },
    { "await", "Waits for a promise to settle, and gives its value.", "" },
    { "break", "Leaves a loop, a switch or a labelled statement.", "" },
    { "case", "Starts an arm of a switch.", "case ${1:value}:\n\t$0\n\tbreak;" },
    { "catch", "Handles what the try block throws.", "" },
    { "class", "Declares a class.", "class ${1:Name} {\n\t$0\n}" },
    { "const", "Declares a block-scoped name that cannot be assigned again.", "" },
    { "continue", "Goes on with a loop's next round.", "" },
    { "debugger", "Stops in the debugger, if one is attached.", "" },
    { "default", "The arm of a switch that nothing else matches, or a module's main export.", "" },
    { "delete", "Removes a property from an object.", "" },
    { "do", "Runs a body once, then again while a condition holds.", "do {\n\t$0\n} while (${1:condition});" },
    { "else", "Runs when the condition of an if does not hold.", "" },
    { "export", "Offers a declaration to other modules.", "" },
    { "extends", "Names the class to inherit from, or a type's bound.", "" },
    { "false", "The boolean that is not true.", "" },
    { "finally", "Runs however the try block ends.", "" },
    { "for", "Repeats a body.", "for (const ${1:item} of ${2:items}) {\n\t$0\n}" },
    { "function", "Declares a function.", "function ${1:name}($2) {\n\t$0\n}" },
    { "get", "Declares a property that is computed when it is read.", "" },
    { "if", "Runs a statement when a condition holds.", "if (${1:condition}) {\n\t$0\n}" },
    { "import", "Takes names from another module.", "import { $0 } from \"${1:module}\";" },
    { "in", "Tests for a property, or loops over an object's keys.", "" },
    { "instanceof", "Tests whether a class is in an object's prototype chain.", "" },
    { "let", "Declares a block-scoped variable.", "" },
    { "new", "Constructs an object.", "" },
    { "null", "The deliberate absence of an object.", "" },
    { "of", "Loops over the values of an iterable.", "" },
    { "return", "Ends a function, with a value or without.", "" },
    { "set", "Declares what happens when a property is assigned.", "" },
    { "static", "Makes a member belong to the class, not to its instances.", "" },
    { "super", "The base class's constructor or members.", "" },
    { "switch", "Chooses an arm by a value.", "switch (${1:value}) {\n\tcase $2:\n\t\t$0\n\t\tbreak;\n}" },
    { "this", "The object on which the function was called.", "" },
    { "throw", "Raises an exception.", "" },
    { "true", "The boolean that is not false.", "" },
    { "try", "Runs a block whose exceptions are handled.", "try {\n\t$0\n} catch (${1:error}) {\n}" },
    { "typeof", "Gives the name of a value's kind; in a type, the value's type.", "" },
    { "undefined", "The value of what has been given none.", "" },
    { "using", "Declares a resource that is disposed of when the block ends.", "" },
    { "var", "Declares a variable of the whole function.", "" },
    { "void", "Discards a value; as a type, the result of a function that returns none.", "" },
    { "while", "Repeats a body while a condition holds.", "while (${1:condition}) {\n\t$0\n}" },
    { "yield", "Hands a value out of a generator, and pauses it.", "" },
    { "abstract", "Marks a class that cannot be constructed, or a member that subclasses supply.", "" },
    { "any", "A type that turns checking off.", "" },
    { "as", "Asserts a value's type, or renames an import or export.", "" },
    { "asserts", "Says that a function throws unless a condition holds.", "" },
    { "declare", "Describes something that is defined elsewhere.", "" },
    { "enum", "Declares a set of named constants.", "enum ${1:Name} {\n\t$0\n}" },
    { "implements", "Names the interfaces that a class must satisfy.", "" },
    { "infer", "Names a part of the type that a conditional type matches.", "" },
    { "interface", "Declares the shape of an object.", "interface ${1:Name} {\n\t$0\n}" },
    { "is", "Says what a true result tells of an argument's type.", "" },
    { "keyof", "The union of a type's property names.", "" },
    { "namespace", "Groups declarations under a name.", "namespace ${1:Name} {\n\t$0\n}" },
    { "never", "The type that has no values.", "" },
    { "override", "Marks a member that replaces an inherited one.", "" },
    { "private", "Limits a member to its class.", "" },
    { "protected", "Limits a member to its class and subclasses.", "" },
    { "public", "Leaves a member open to all code.", "" },
    { "readonly", "Forbids assignment after construction.", "" },
    { "satisfies", "Checks a value against a type, and keeps the value's own.", "" },
    { "type", "Gives a type a name.", "type ${1:Name} = $0;" },
    { "unknown", "The type of any value, which must be narrowed before use.", "" },
};

} // namespace

std::span<const Keyword> javascriptKeywords()
{
    return { keywords, std::ranges::find(keywords, "abstract", &Keyword::word) };
}

std::span<const Keyword> typescriptKeywords()
{
    return keywords;
}

} // namespace ontoscope::typescript

#include "ontology/languages/rust/RustKeywords.h"

#include <array>

namespace ontoscope::rust {

std::span<const Keyword> keywords()
{
    static constexpr auto all = std::to_array<Keyword>({
        { "as", "Converts a value, or renames an import.", "" },
        { "async", "Makes a function or block give a future.", "" },
        { "await", "Waits for a future.", "" },
        { "break", "Leaves a loop or a labelled block.", "" },
        { "const", "Declares a constant.", "const ${1:NAME}: ${2:Type} = $0;" },
        { "continue", "Starts the next round of a loop.", "" },
        { "crate", "The root module of this crate.", "" },
        { "dyn", "A value of any type that implements a trait.", "" },
        { "else", "What happens when a condition or pattern fails.", "" },
        { "enum", "Declares a type with variants.", "enum ${1:Name} {\n\t$0\n}" },
        { "extern", "Links to a crate or to foreign code.", "" },
        { "false", "The false value.", "" },
        { "fn", "Declares a function.", "fn ${1:name}($2) {\n\t$0\n}" },
        { "for", "Loops over an iterator.", "for ${1:item} in ${2:items} {\n\t$0\n}" },
        { "if", "Runs a block if a condition holds.", "if ${1:condition} {\n\t$0\n}" },
        { "impl", "Gives a type methods, or implements a trait.", "impl ${1:Type} {\n\t$0\n}" },
        { "in", "Names what a loop goes over.", "" },
        { "let", "Binds a pattern to a value.", "let ${1:name} = $0;" },
        { "loop", "Repeats a block until it is left.", "loop {\n\t$0\n}" },
        { "macro_rules", "Declares a macro.", "macro_rules! ${1:name} {\n\t($2) => {$0};\n}" },
        { "match", "Chooses an arm by pattern.", "match ${1:value} {\n\t${2:_} => $0,\n}" },
        { "mod", "Declares a module.", "" },
        { "move", "Makes a closure own what it captures.", "" },
        { "mut", "Allows change.", "" },
        { "pub", "Makes an item visible outside its module.", "" },
        { "ref", "Binds by reference in a pattern.", "" },
        { "return", "Leaves a function with a value.", "" },
        { "self", "The receiver of a method, or this module.", "" },
        { "Self", "The type that is being declared or implemented.", "" },
        { "static", "Declares a value that lives as long as the program.", "" },
        { "struct", "Declares a type with fields.", "struct ${1:Name} {\n\t$0\n}" },
        { "super", "The parent module.", "" },
        { "trait", "Declares what types can implement.", "trait ${1:Name} {\n\t$0\n}" },
        { "true", "The true value.", "" },
        { "type", "Declares an alias or an associated type.", "" },
        { "union", "Declares a type whose fields share their memory.", "" },
        { "unsafe", "Marks code whose safety the compiler cannot check.", "" },
        { "use", "Brings names into scope.", "" },
        { "where", "Puts bounds on type parameters.", "" },
        { "while", "Repeats a block while a condition holds.", "while ${1:condition} {\n\t$0\n}" },
    });
    return all;
}

} // namespace ontoscope::rust

#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/lowering/FactsBuilder.h"
#include "ontology/rules/Rules.h"

extern "C" const TSLanguage* tree_sitter_rust();

namespace ontoscope {

const Language& rustLanguage()
{
    static const Rules rules;
    static const Language language {
        .id = "rust",
        .displayName = "Rust",
        .family = "rust",
        .extensions = { "rs" },
        .stubFolders = { "rust" },
        .grammar = tree_sitter_rust,
        .lower = [](Node, FactsBuilder&) { },
        .rules = &rules,
        .makeModuleMap = [](const ProjectFiles&) { return std::make_unique<ModuleMap>(); },
    };
    return language;
}

} // namespace ontoscope

#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/lowering/FactsBuilder.h"
#include "ontology/rules/Rules.h"

extern "C" const TSLanguage* tree_sitter_kotlin();

namespace ontoscope {

const Language& kotlinLanguage()
{
    static const Rules rules;
    static const Language language {
        .id = "kotlin",
        .displayName = "Kotlin",
        .family = "jvm",
        .extensions = { "kt", "kts" },
        .stubFolders = { "kotlin" },
        .grammar = tree_sitter_kotlin,
        .lower = [](Node, FactsBuilder&) { },
        .rules = &rules,
        .makeModuleMap = [](const ProjectFiles&) { return std::make_unique<ModuleMap>(); },
    };
    return language;
}

} // namespace ontoscope

#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/lowering/FactsBuilder.h"
#include "ontology/rules/Rules.h"

extern "C" const TSLanguage* tree_sitter_go();

namespace ontoscope {

const Language& goLanguage()
{
    static const Rules rules;
    static const Language language {
        .id = "go",
        .displayName = "Go",
        .family = "go",
        .extensions = { "go" },
        .stubFolders = { "go" },
        .grammar = tree_sitter_go,
        .lower = [](Node, FactsBuilder&) { },
        .rules = &rules,
        .makeModuleMap = [](const ProjectFiles&) { return std::make_unique<ModuleMap>(); },
    };
    return language;
}

} // namespace ontoscope

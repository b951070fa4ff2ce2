#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/lowering/FactsBuilder.h"
#include "ontology/rules/Rules.h"

extern "C" const TSLanguage* tree_sitter_swift();

namespace ontoscope {

const Language& swiftLanguage()
{
    static const Rules rules;
    static const Language language {
        .id = "swift",
        .displayName = "Swift",
        .family = "swift",
        .extensions = { "swift" },
        .stubFolders = { "swift" },
        .grammar = tree_sitter_swift,
        .lower = [](Node, FactsBuilder&) { },
        .rules = &rules,
        .makeModuleMap = [](const ProjectFiles&) { return std::make_unique<ModuleMap>(); },
    };
    return language;
}

} // namespace ontoscope

#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/lowering/FactsBuilder.h"
#include "ontology/rules/Rules.h"

extern "C" const TSLanguage* tree_sitter_c_sharp();

namespace ontoscope {

const Language& csharpLanguage()
{
    static const Rules rules;
    static const Language language {
        .id = "csharp",
        .displayName = "C#",
        .family = "csharp",
        .extensions = { "cs" },
        .stubFolders = { "csharp" },
        .grammar = tree_sitter_c_sharp,
        .lower = [](Node, FactsBuilder&) { },
        .rules = &rules,
        .makeModuleMap = [](const ProjectFiles&) { return std::make_unique<ModuleMap>(); },
    };
    return language;
}

} // namespace ontoscope

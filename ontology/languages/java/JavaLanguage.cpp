#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/lowering/FactsBuilder.h"
#include "ontology/rules/Rules.h"

extern "C" const TSLanguage* tree_sitter_java();

namespace ontoscope {

const Language& javaLanguage()
{
    static const Rules rules;
    static const Language language {
        .id = "java",
        .displayName = "Java",
        .family = "jvm",
        .extensions = { "java" },
        .stubFolders = { "java" },
        .grammar = tree_sitter_java,
        .lower = [](Node, FactsBuilder&) { },
        .rules = &rules,
        .makeModuleMap = [](const ProjectFiles&) { return std::make_unique<ModuleMap>(); },
    };
    return language;
}

} // namespace ontoscope

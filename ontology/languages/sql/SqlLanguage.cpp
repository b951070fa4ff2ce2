#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/lowering/FactsBuilder.h"
#include "ontology/rules/Rules.h"

extern "C" const TSLanguage* tree_sitter_sql();

namespace ontoscope {

const Language& sqlLanguage()
{
    static const Rules rules;
    static const Language language {
        .id = "sql",
        .displayName = "SQL",
        .family = "sql",
        .extensions = { "sql" },
        .stubFolders = { "sql" },
        .grammar = tree_sitter_sql,
        .lower = [](Node, FactsBuilder&) { },
        .rules = &rules,
        .makeModuleMap = [](const ProjectFiles&) { return std::make_unique<ModuleMap>(); },
    };
    return language;
}

} // namespace ontoscope

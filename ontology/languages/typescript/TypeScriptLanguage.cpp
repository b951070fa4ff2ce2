#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/lowering/FactsBuilder.h"
#include "ontology/rules/Rules.h"

extern "C" const TSLanguage* tree_sitter_typescript();
extern "C" const TSLanguage* tree_sitter_tsx();
extern "C" const TSLanguage* tree_sitter_javascript();

namespace ontoscope {

const Language& typescriptLanguage()
{
    static const Rules rules;
    static const Language language {
        .id = "typescript",
        .displayName = "TypeScript",
        .family = "ecmascript",
        .extensions = { "ts", "cts", "mts" },
        .stubFolders = { "typescript" },
        .grammar = tree_sitter_typescript,
        .lower = [](Node, FactsBuilder&) { },
        .rules = &rules,
        .makeModuleMap = [](const ProjectFiles&) { return std::make_unique<ModuleMap>(); },
    };
    return language;
}

const Language& tsxLanguage()
{
    static const Rules rules;
    static const Language language {
        .id = "tsx",
        .displayName = "TSX",
        .family = "ecmascript",
        .extensions = { "tsx" },
        .stubFolders = { "typescript" },
        .grammar = tree_sitter_tsx,
        .lower = [](Node, FactsBuilder&) { },
        .rules = &rules,
        .makeModuleMap = [](const ProjectFiles&) { return std::make_unique<ModuleMap>(); },
    };
    return language;
}

const Language& javascriptLanguage()
{
    static const Rules rules;
    static const Language language {
        .id = "javascript",
        .displayName = "JavaScript",
        .family = "ecmascript",
        .extensions = { "js", "jsx", "mjs", "cjs" },
        .stubFolders = { "typescript" },
        .grammar = tree_sitter_javascript,
        .lower = [](Node, FactsBuilder&) { },
        .rules = &rules,
        .makeModuleMap = [](const ProjectFiles&) { return std::make_unique<ModuleMap>(); },
    };
    return language;
}

} // namespace ontoscope

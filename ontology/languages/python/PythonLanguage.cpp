#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/lowering/FactsBuilder.h"
#include "ontology/rules/Rules.h"

extern "C" const TSLanguage* tree_sitter_python();

namespace ontoscope {

const Language& pythonLanguage()
{
    static const Rules rules;
    static const Language language {
        .id = "python",
        .displayName = "Python",
        .family = "python",
        .extensions = { "py", "pyi" },
        .stubFolders = { "python" },
        .grammar = tree_sitter_python,
        .lower = [](Node, FactsBuilder&) { },
        .rules = &rules,
        .makeModuleMap = [](const ProjectFiles&) { return std::make_unique<ModuleMap>(); },
    };
    return language;
}

} // namespace ontoscope

#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/lowering/FactsBuilder.h"
#include "ontology/rules/Rules.h"

extern "C" const TSLanguage* tree_sitter_c();
extern "C" const TSLanguage* tree_sitter_cpp();

namespace ontoscope {

const Language& cLanguage()
{
    static const Rules rules;
    static const Language language {
        .id = "c",
        .displayName = "C",
        .family = "c",
        .extensions = { "c", "h" },
        .stubFolders = { "cpp" },
        .grammar = tree_sitter_c,
        .lower = [](Node, FactsBuilder&) { },
        .rules = &rules,
        .makeModuleMap = [](const ProjectFiles&) { return std::make_unique<ModuleMap>(); },
    };
    return language;
}

const Language& cppLanguage()
{
    static const Rules rules;
    static const Language language {
        .id = "cpp",
        .displayName = "C++",
        .family = "c",
        .extensions = { "cpp", "cc", "cxx", "c++", "hpp", "hh", "hxx", "h++", "ipp", "inl", "h" },
        .stubFolders = { "cpp" },
        .grammar = tree_sitter_cpp,
        .lower = [](Node, FactsBuilder&) { },
        .rules = &rules,
        .makeModuleMap = [](const ProjectFiles&) { return std::make_unique<ModuleMap>(); },
    };
    return language;
}

} // namespace ontoscope

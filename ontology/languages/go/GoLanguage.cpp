#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/languages/go/Go.h"
#include "ontology/languages/go/GoModules.h"
#include "ontology/lowering/SyntaxTree.h"
#include "ontology/rules/Libraries.h"

extern "C" const TSLanguage* tree_sitter_go();

namespace ontoscope {
namespace {

std::string spellGoType(std::string_view name, std::span<const std::string> arguments)
{
    if (name == "_slice" && arguments.size() == 1)
        return "[]" + arguments[0];
    if (name == "_chan" && arguments.size() == 1)
        return "chan " + arguments[0];
    return name == "_map" && arguments.size() == 2 ? "map[" + arguments[0] + ']' + arguments[1] : std::string();
}

} // namespace

const Language& goLanguage()
{
    static const Language language {
        .id = "go",
        .displayName = "Go",
        .family = "go",
        .extensions = { "go" },
        .stubFolders = { "go" },
        .grammar = tree_sitter_go,
        .lower = go::lower,
        .rules = &go::rules(),
        .checks = &goChecks(),
        .makeModuleMap = [](const ProjectFiles& project) -> std::unique_ptr<ModuleMap> {
            return std::make_unique<go::Modules>(project);
        },
        .makeLibraryMap = go::makeLibraryMap,
        .preambleOf = go::preambleOf,
        .isManifest = [](std::string_view name) { return name == "go.mod" || name == "go.work"; },
        .isTestPath = [](std::string_view path) { return path.ends_with("_test.go"); },
        .kindLabel = [](const Decl& decl) -> std::string_view { return decl.kind == DeclKind::Class ? "type" : ""; },
        .spellStubType = spellGoType,
        .keywords = go::keywords(),
        .spelling
        = { .openArguments = "[", .closeArguments = "]", .null = "nil", .returns = " ", .pointerLeads = true },
    };
    return language;
}

} // namespace ontoscope

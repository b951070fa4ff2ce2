#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/languages/python/Python.h"
#include "ontology/languages/python/PythonModules.h"
#include "ontology/lowering/SyntaxTree.h"
#include "ontology/rules/Paths.h"

extern "C" const TSLanguage* tree_sitter_python();

namespace ontoscope {
namespace {

bool isTestPath(std::string_view path)
{
    const std::string_view name = paths::stemOf(path);
    return name.starts_with("test_") || name.ends_with("_test") || name == "conftest" || name == "tests"
        || path.starts_with("tests/") || path.contains("/tests/");
}

/// Python has one word for all that `def` makes.
std::string_view kindLabel(const Decl& decl)
{
    return isFunction(decl.kind) || decl.kind == DeclKind::Property ? "function" : "";
}

} // namespace

const Language& pythonLanguage()
{
    static const Language language {
        .id = "python",
        .displayName = "Python",
        .family = "python",
        .extensions = { "py", "pyi" },
        .stubFolders = { "python" },
        .grammar = tree_sitter_python,
        .lower = python::lower,
        .rules = &python::rules(),
        .checks = &pythonChecks(),
        .makeModuleMap = [](const ProjectFiles& project) -> std::unique_ptr<ModuleMap> {
            return std::make_unique<python::Modules>(project);
        },
        .makeLibraryMap = python::makeLibraryMap,
        .preambleOf = python::preambleOf,
        .exposureOf = python::exposureOf,
        .isManifest =
            [](std::string_view name) {
                return name == "pyproject.toml" || name == "setup.cfg" || name == "requirements.txt";
            },
        .isTestPath = isTestPath,
        .kindLabel = kindLabel,
        .moveRules = &python::moveRules(),
        .keywords = python::keywords(),
        .spelling = { .openArguments = "[", .closeArguments = "]", .null = "None" },
    };
    return language;
}

} // namespace ontoscope

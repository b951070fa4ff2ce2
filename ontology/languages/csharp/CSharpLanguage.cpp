#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/languages/csharp/CSharpKeywords.h"
#include "ontology/languages/csharp/CSharpLowering.h"
#include "ontology/languages/csharp/CSharpModules.h"
#include "ontology/languages/csharp/CSharpRules.h"

extern "C" const TSLanguage* tree_sitter_c_sharp();

namespace ontoscope {
namespace {

std::string_view kindLabel(const Decl& decl)
{
    if (decl.has(csharp::specialForm) && (decl.kind == DeclKind::Class || decl.kind == DeclKind::Property))
        return decl.kind == DeclKind::Class ? "delegate" : "event";
    return isType(decl.kind) && decl.has(csharp::positional) ? "record" : "";
}

std::vector<std::string> otherNames(const Decl& decl, std::string_view name)
{
    constexpr std::string_view suffix = "Attribute";
    if ((decl.kind != DeclKind::Class && decl.kind != DeclKind::Constructor) || !name.ends_with(suffix)
        || name == suffix)
        return {};
    return { std::string(name.substr(0, name.size() - suffix.size())) };
}

std::string spellStubType(std::string_view name, std::span<const std::string> arguments)
{
    if (arguments.size() != 1 || (name != "Array" && name != "Nullable"))
        return {};
    return arguments.front() + (name == "Array" ? "[]" : "?");
}

} // namespace

const Language& csharpLanguage()
{
    static const csharp::CSharpRules rules;
    static const Language language {
        .id = "csharp",
        .displayName = "C#",
        .family = "csharp",
        .extensions = { "cs" },
        .stubFolders = { "csharp" },
        .grammar = tree_sitter_c_sharp,
        .prepare = csharp::prepare,
        .lower = [](Node root, FactsBuilder& builder) { csharp::Lowering(builder).lowerFile(root); },
        .rules = &rules,
        .checks = &csharpChecks(),
        .makeModuleMap = [](const ProjectFiles& files) -> std::unique_ptr<ModuleMap> {
            return std::make_unique<csharp::Projects>(files);
        },
        .preambleOf = csharp::preambleOf,
        .isManifest = csharp::isManifest,
        .isTestPath = csharp::isTestPath,
        .kindLabel = kindLabel,
        .otherNames = otherNames,
        .spellStubType = spellStubType,
        .keywords = csharp::keywords(),
        .spelling = { .returns = " => ", .typeLeads = true },
    };
    return language;
}

} // namespace ontoscope

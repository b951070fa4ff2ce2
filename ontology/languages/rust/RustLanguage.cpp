#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/languages/rust/RustKeywords.h"
#include "ontology/languages/rust/RustLowering.h"
#include "ontology/languages/rust/RustModules.h"
#include "ontology/languages/rust/RustMoves.h"
#include "ontology/languages/rust/RustRules.h"

extern "C" const TSLanguage* tree_sitter_rust();

namespace ontoscope {
namespace {

bool isTestPath(std::string_view path)
{
    const std::string rooted = "/" + std::string(path);
    return rooted.contains("/tests/") || rooted.contains("/benches/") || rooted.ends_with("/tests.rs")
        || rooted.ends_with("/test.rs");
}

std::string_view kindLabel(const Decl& decl)
{
    switch (decl.kind) {
    case DeclKind::Extension:
        return "impl";
    case DeclKind::Method:
        return "function";
    case DeclKind::EnumMember:
        return "variant";
    case DeclKind::Label:
        return decl.has(rust::lifetimeLabel) ? "lifetime" : "";
    default:
        return {};
    }
}

std::string spellStubType(std::string_view name, std::span<const std::string> arguments)
{
    const std::string content = arguments.empty() ? "_" : arguments.front();
    if (name == "Slice")
        return "[" + content + "]";
    if (name == "Array")
        return "[" + content + "; _]";
    if (name == "RawPointer")
        return "*" + content;
    return name == "Integer" ? "{integer}" : "";
}

} // namespace

const Language& rustLanguage()
{
    static const rust::RustRules rules;
    static const Language language {
        .id = "rust",
        .displayName = "Rust",
        .family = "rust",
        .extensions = { "rs" },
        .stubFolders = { "rust" },
        .grammar = tree_sitter_rust,
        .lower = [](Node root, FactsBuilder& builder) { rust::Lowering(builder).file(root); },
        .rules = &rules,
        .checks = &rustChecks(),
        .makeModuleMap = [](const ProjectFiles& project) -> std::unique_ptr<ModuleMap> {
            return std::make_unique<rust::Modules>(project);
        },
        .makeLibraryMap = rust::makeLibraryMap,
        .isManifest = [](std::string_view fileName) { return fileName == "Cargo.toml"; },
        .isTestPath = isTestPath,
        .kindLabel = kindLabel,
        .spellStubType = spellStubType,
        .moveRules = &rust::moveRules(),
        .keywords = rust::keywords(),
        .spelling = { .pointer = "&", .pointerLeads = true },
    };
    return language;
}

} // namespace ontoscope

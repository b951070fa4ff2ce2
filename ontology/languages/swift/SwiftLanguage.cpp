#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/languages/swift/SwiftKeywords.h"
#include "ontology/languages/swift/SwiftLowering.h"
#include "ontology/languages/swift/SwiftModules.h"
#include "ontology/languages/swift/SwiftRules.h"

extern "C" const TSLanguage* tree_sitter_swift();

namespace ontoscope {
namespace {

std::string_view kindLabel(const Decl& decl)
{
    if (decl.kind == DeclKind::Interface)
        return "protocol";
    return decl.kind == DeclKind::Class && decl.has(swift::actor) ? "actor" : "";
}

std::string spellStubType(std::string_view name, std::span<const std::string> arguments)
{
    if (name == "Array" && arguments.size() == 1)
        return '[' + arguments.front() + ']';
    return name == "Dictionary" && arguments.size() == 2 ? '[' + arguments.front() + ": " + arguments.back() + ']' : "";
}

} // namespace

const Language& swiftLanguage()
{
    static const swift::SwiftRules rules;
    static const Language language {
        .id = "swift",
        .displayName = "Swift",
        .family = "swift",
        .extensions = { "swift" },
        .stubFolders = { "swift" },
        .grammar = tree_sitter_swift,
        .prepare = swift::prepare,
        .lower = [](Node root, FactsBuilder& builder) { swift::Lowering(builder).lowerFile(root); },
        .rules = &rules,
        .checks = &swiftChecks(),
        .makeModuleMap = [](const ProjectFiles& files) -> std::unique_ptr<ModuleMap> {
            return std::make_unique<swift::Modules>(files);
        },
        .isManifest = swift::isManifest,
        .isTestPath = swift::isTestPath,
        .kindLabel = kindLabel,
        .spellStubType = spellStubType,
        .keywords = swift::keywords(),
        .spelling = { .null = "nil", .pointer = "?" },
    };
    return language;
}

} // namespace ontoscope

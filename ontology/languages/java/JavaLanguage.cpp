#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/languages/java/JavaFacts.h"
#include "ontology/languages/java/JavaKeywords.h"
#include "ontology/languages/java/JavaLowering.h"
#include "ontology/languages/java/JavaRules.h"
#include "ontology/languages/java/JvmModules.h"
#include "ontology/languages/java/JvmMoves.h"
#include "ontology/languages/java/OtherNames.h"

extern "C" const TSLanguage* tree_sitter_java();

namespace ontoscope {
namespace {

std::string_view kindLabel(const Decl& decl)
{
    if (!isType(decl.kind) || !decl.has(java::variantFlag))
        return {};
    return decl.kind == DeclKind::Class ? "record" : "annotation";
}

} // namespace

const Language& javaLanguage()
{
    static const java::JavaRules rules;
    static const Language language {
        .id = "java",
        .displayName = "Java",
        .family = "jvm",
        .extensions = { "java" },
        .stubFolders = { "java" },
        .grammar = tree_sitter_java,
        .lower = [](Node root, FactsBuilder& builder) { java::JavaLowering(builder).lowerFile(root); },
        .rules = &rules,
        .checks = &javaChecks(),
        .makeModuleMap = java::makeModuleMap,
        .makeLibraryMap = java::makeLibraryMap,
        .preambleOf = java::preambleOf,
        .isManifest = java::isBuildFile,
        .isTestPath = java::isJvmTestPath,
        .kindLabel = kindLabel,
        .otherNames = java::otherNames,
        .moveRules = &java::moveRules(),
        .keywords = java::keywords(),
        .spelling = { .typeLeads = true },
        .typeNamesFile = true,
    };
    return language;
}

} // namespace ontoscope

#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/languages/java/JvmModules.h"
#include "ontology/languages/java/JvmMoves.h"
#include "ontology/languages/java/OtherNames.h"
#include "ontology/languages/kotlin/KotlinKeywords.h"
#include "ontology/languages/kotlin/KotlinLowering.h"
#include "ontology/languages/kotlin/KotlinPreparation.h"
#include "ontology/languages/kotlin/KotlinRules.h"

extern "C" const TSLanguage* tree_sitter_kotlin();

namespace ontoscope {
namespace {

void lower(Node root, FactsBuilder& builder)
{
    const std::string annotationText = kotlin::annotationsOf(builder.text());
    const SyntaxTree annotations(tree_sitter_kotlin(), annotationText);
    kotlin::KotlinLowering(builder, annotations.root()).lowerFile(root);
}

} // namespace

const Language& kotlinLanguage()
{
    static const kotlin::KotlinRules rules;
    static const Language language {
        .id = "kotlin",
        .displayName = "Kotlin",
        .family = "jvm",
        .extensions = { "kt", "kts" },
        .stubFolders = { "java", "kotlin" },
        .grammar = tree_sitter_kotlin,
        .prepare = kotlin::prepare,
        .lower = lower,
        .rules = &rules,
        .checks = &kotlinChecks(),
        .makeModuleMap = java::makeModuleMap,
        .preambleOf = java::preambleOf,
        .isManifest = java::isBuildFile,
        .isTestPath = java::isJvmTestPath,
        .otherNames = java::otherNames,
        .moveRules = &java::moveRules(),
        .keywords = kotlin::keywords(),
    };
    return language;
}

} // namespace ontoscope

#pragma once

#include "engine/diagnostics/Findings.h"
#include "ontology/rules/Checks.h"

namespace ontoscope {

/// What the checks of one file share.
struct FileCheck {
    Resolver& resolver;
    FileId id;
    const SourceFile& file;
    const Checks& checks;
    Findings& findings;
};

void checkSyntax(const Snapshot& snapshot, FileId file, Findings& findings);
/// Absent names, members and modules; deprecated uses; argument counts.
void checkUses(const FileCheck& check);
void checkArgumentCount(const FileCheck& check, ExprId callee, const Resolution& resolution);
/// Duplicates, skipped tests and import cycles.
void checkDeclarations(const FileCheck& check);
void checkUnused(const FileCheck& check);

/// Whether the parser may have misread the text at an offset, or a default build leaves it out.
bool isInDoubt(const SourceFile& file, std::uint32_t offset);

} // namespace ontoscope

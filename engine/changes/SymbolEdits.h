#pragma once

#include "engine/changes/ChangeSet.h"
#include "engine/queries/Symbols.h"

// Edits that name a declaration instead of a place. New code is indented to fit; they throw ChangeError.
namespace ontoscope {

/// The declaration with what belongs to it in front: modifiers, decorators, attributes and its comment.
/// In whole lines, if it has them to itself.
Range declarationExtent(const SourceFile& file, DeclId declaration);

/// `code` is the new body, with or without its braces, or a whole declaration of the same name.
Hunk replaceBody(const SourceFile& file, DeclId declaration, std::string_view code);
Hunk insertBefore(const SourceFile& file, DeclId declaration, std::string_view code);
Hunk insertAfter(const SourceFile& file, DeclId declaration, std::string_view code);
Hunk deleteDeclaration(const SourceFile& file, DeclId declaration);

/// The declarations in a file whose dotted name is or ends in `path`. Go's `(*T).M` and `T::M` are understood.
std::vector<Symbol> declarationsIn(Resolver& resolver, FileId file, std::string_view path);

/// Why a declaration may still be needed, as a sentence; empty if nothing is seen to need it.
std::string reasonToKeep(Resolver& resolver, Symbol symbol);

} // namespace ontoscope

#pragma once

#include "engine/resolve/Resolver.h"

namespace ontoscope {

/// A type as a reader of that language would write it: "list[Circle]". Empty if nothing is known of it.
std::string typeText(Resolver& resolver, TypeRef type, const Language& language);

/// The declaration as written, on one line unless it is long, with no body. Data declared without a type shows the
/// inferred one.
std::string signatureText(Resolver& resolver, Symbol symbol);
/// The same from the text alone: cheap enough for outlines and lists.
std::string writtenSignature(const Snapshot& snapshot, Symbol symbol);

/// The doc comment of any of the entity's declarations, or of the member that it overrides, as Markdown.
/// For a parameter, what its function's comment says of it.
std::string documentation(Resolver& resolver, Symbol symbol);

} // namespace ontoscope

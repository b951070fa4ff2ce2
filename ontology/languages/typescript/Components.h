#pragma once

#include "ontology/lowering/FactsBuilder.h"

// Vue and Svelte files: markup around script blocks.
namespace ontoscope::typescript {

enum class Markup : std::uint8_t { Vue, Svelte };

bool isComponentPath(std::string_view path);
/// The contents of the script elements.
std::vector<Range> scriptBlocks(std::string_view text);
/// Blanks all but those.
void prepareComponent(std::string& text);
/// Once the scripts are lowered: adds the markup's uses of what they declare.
void lowerMarkup(FactsBuilder& builder, Markup markup);

} // namespace ontoscope::typescript

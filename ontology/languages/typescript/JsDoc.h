#pragma once

#include "ontology/lowering/FactsBuilder.h"

namespace ontoscope::typescript {

/// `@tag {type} name`; the ranges are in the file's text.
struct DocTag {
    std::string_view tag;
    Range type;
    Range name; ///< Without the brackets and default of an optional one.
    Range range; ///< Up to the next tag.
    bool isOptional = false;
};

/// The tags of one documentation comment. It refers to the file's text.
class JsDoc {
public:
    JsDoc() = default;
    JsDoc(std::string_view text, Range comment);
    /// The documentation comment that only white space parts from an offset, or an empty range.
    static Range commentBefore(std::string_view text, std::uint32_t offset);

    std::span<const DocTag> tags() const { return m_tags; }
    /// Aliases (`@return`, `@arg`, `@prop`…) are found by their usual name.
    const DocTag* find(std::string_view tag) const;

private:
    std::vector<DocTag> m_tags;
};

/// Lowers a type written in a comment: TypeScript's syntax, and Closure's. What it cannot read is unknown.
ExprId lowerDocType(FactsBuilder& builder, Range type);

} // namespace ontoscope::typescript

#include "ontology/model/Decl.h"

#include <array>

namespace ontoscope {

std::string_view kindName(DeclKind kind)
{
    static constexpr auto names = std::to_array<std::string_view>(
        { "module", "namespace", "class", "struct", "union", "interface", "trait", "enum", "object", "table", "view",
            "alias", "extension", "function", "method", "constructor", "macro", "test", "field", "property", "column",
            "enum-member", "constant", "variable", "parameter", "type-parameter", "label", "import" });
    static_assert(names.size() == std::to_underlying(DeclKind::Import) + 1U);
    return names.at(std::to_underlying(kind));
}

std::string_view visibilityName(Visibility visibility)
{
    static constexpr auto names = std::to_array<std::string_view>({ "public", "internal", "protected", "private" });
    return names.at(std::to_underlying(visibility));
}

} // namespace ontoscope

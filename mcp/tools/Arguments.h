#pragma once

#include "lsp/rpc/Json.h"
#include "ontology/model/SourceText.h"

namespace ontoscope::mcp {

using rpc::Json;

/// Reads an object that has passed checkArguments(), which must outlive it. Its functions throw ToolError.
class Arguments {
public:
    explicit Arguments(const Json& object)
        : m_object(object)
    {
    }

    /// Null if absent.
    const Json& operator[](const char* name) const;
    bool has(const char* name) const { return !(*this)[name].is_null(); }
    bool flag(const char* name) const { return (*this)[name] == true; }
    std::string text(const char* name, const char* otherwise = "") const;
    std::vector<std::string> texts(const char* name) const;
    std::uint32_t number(const char* name, std::uint32_t otherwise = 0) const;

    /// From `position_pattern`, or else `line` and `column`.
    std::uint32_t offsetIn(const SourceText& source) const;
    /// From `start_line` and its three fellows.
    Range rangeIn(const SourceText& source) const;

private:
    std::uint32_t patternOffset(const SourceText& source) const;

    const Json& m_object;
};

} // namespace ontoscope::mcp

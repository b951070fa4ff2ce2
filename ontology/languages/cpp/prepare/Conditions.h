#pragma once

#include "ontology/languages/cpp/prepare/Tokens.h"

#include <unordered_map>

namespace ontoscope::cpp {

/// The macros of a default build at a point in one file: those of a current GCC for 64-bit Linux, and the file's own.
class Conditions {
public:
    explicit Conditions(Dialect dialect)
        : m_dialect(dialect)
    {
    }

    /// The body is evaluated at once, so no chain of macros is ever followed.
    void define(const Token& name, Tokens body) { m_values[name.spelling] = evaluate(body); }
    void undefine(const Token& name) { m_values.erase(name.spelling); }
    bool isDefined(const Token& name) const { return m_values.contains(name.spelling) || predefined(name) != 0; }
    /// As `#if` would; what makes no sense is zero.
    std::int64_t evaluate(Tokens condition) const;

private:
    class Parser;

    std::int64_t predefined(const Token& name) const;

    Dialect m_dialect;
    std::unordered_map<NodeKind, std::int64_t> m_values;
};

} // namespace ontoscope::cpp

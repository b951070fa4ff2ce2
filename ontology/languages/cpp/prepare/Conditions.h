#pragma once

#include "ontology/languages/cpp/prepare/Tokens.h"

#include <optional>

namespace ontoscope::cpp {

/// Evaluates the conditions of a default build: that of a current GCC for 64-bit Linux, with the macros that a
/// subclass knows of.
class Conditions {
public:
    explicit Conditions(Dialect dialect)
        : m_dialect(dialect)
    {
    }
    virtual ~Conditions() = default;

    /// Whether an `#if`, `#ifdef`, `#elif`, `#else` or the like takes its arm, if no earlier one was taken.
    bool holds(Tokens directive);
    /// What makes no sense is zero.
    std::int64_t evaluate(Tokens expression);

protected:
    /// Nothing if the name is not defined. `arguments` are without their brackets.
    virtual std::optional<std::int64_t> valueOf(const Token& name, Tokens arguments) = 0;

    Dialect dialect() const { return m_dialect; }

private:
    class Parser;

    bool isDefined(const Token& name) { return valueOf(name, {}) || predefined(name) != 0; }
    std::int64_t predefined(const Token& name) const;

    Dialect m_dialect;
};

/// Follows the nesting of conditionals through a file.
class ArmTracker {
public:
    /// Takes any directive; `range` covers its line.
    void follow(Tokens directive, Range range, Conditions& conditions);

    std::size_t depth() const { return m_open.size(); }
    /// Whether the innermost arm is its conditional's choice, whatever the arms around it are.
    bool isArmTaken() const { return m_open.empty() || m_open.back().isTaken; }
    bool isSkipping() const { return m_skippedArms > 0; }
    /// Those that have ended, in source order; none overlap.
    const std::vector<Range>& inactiveArms() const { return m_inactiveArms; }

private:
    struct Conditional {
        std::uint32_t armStart = 0;
        bool isTaken = false;
        bool wasTaken = false;
    };

    std::vector<Conditional> m_open;
    std::vector<Range> m_inactiveArms;
    int m_skippedArms = 0;
};

bool opensConditional(Tokens directive);
/// `#elif`, `#else`, `#endif` and the like.
bool endsArm(Tokens directive);
/// The ranges are sorted, and do not overlap.
bool isInside(std::span<const Range> ranges, std::uint32_t offset);

} // namespace ontoscope::cpp

#pragma once

#include <type_traits>

namespace ontoscope {

/// Specialise as true to let `|` combine an enumeration's values.
template<typename Enum>
constexpr bool isFlagEnum = false;

/// A set of the one-bit values of `Enum`; QFlags for the layer that has no Qt.
template<typename Enum>
class Flags {
public:
    using Bits = std::underlying_type_t<Enum>;

    constexpr Flags() = default;
    constexpr Flags(Enum flag)
        : m_bits(static_cast<Bits>(flag))
    {
    }

    /// True if any of `other` is set.
    constexpr bool has(Flags other) const { return (m_bits & other.m_bits) != 0; }
    constexpr Bits bits() const { return m_bits; }
    constexpr Flags& operator|=(Flags other)
    {
        m_bits |= other.m_bits;
        return *this;
    }
    constexpr Flags operator|(Flags other) const { return other |= *this; }
    constexpr void set(Flags other, bool on = true)
    {
        m_bits = static_cast<Bits>(on ? m_bits | other.m_bits : m_bits & ~other.m_bits);
    }
    constexpr bool operator==(const Flags&) const = default;

private:
    Bits m_bits = 0;
};

template<typename Enum>
    requires isFlagEnum<Enum>
constexpr Flags<Enum> operator|(Enum left, Enum right)
{
    return Flags<Enum>(left) | right;
}

} // namespace ontoscope

#pragma once

#include "ontology/lowering/FactsBuilder.h"

// Steps that the lowerings of Java and Kotlin share.
namespace ontoscope::java {

/// What is lowered while it lives cannot see what the type around it inherits, as it helps to decide that.
class Header {
public:
    explicit Header(FactsBuilder& builder)
        : m_builder(builder)
        , m_first(builder.facts().exprs().count)
    {
    }
    Header(const Header&) = delete;
    Header& operator=(const Header&) = delete;
    ~Header();

private:
    FactsBuilder& m_builder;
    std::uint32_t m_first;
};

/// Makes `Type::target` a lambda that passes on whatever it is given, so that it meets its context as one does.
ExprId addReference(FactsBuilder& builder, ExprId target, Range range);

} // namespace ontoscope::java

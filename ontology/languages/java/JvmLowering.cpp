#include "ontology/languages/java/JvmLowering.h"

#include "ontology/languages/java/JavaFacts.h"

namespace ontoscope::java {

Header::~Header()
{
    for (std::uint32_t index = m_first; index < m_builder.facts().exprs().count; ++index)
        m_builder[ExprId { index }].flags |= ExprFlag::InHeader;
}

ExprId addReference(FactsBuilder& builder, ExprId target, Range range)
{
    if (target == ExprId::None)
        return target;
    const DeclId id = builder.declare(DeclKind::Function, {}, range);
    builder[id].flags |= referenceFlag;
    const ExprId lambda = builder.declaration(id);
    builder[id].value = builder.intrinsic("invoke", lambda, { target });
    const ExprId input = builder.intrinsic("input", target);
    const auto inside = builder.enter(builder.addScope(ScopeKind::Function, {}, id));
    const DeclId parameter = builder.declare(DeclKind::Parameter, {}, range);
    builder[parameter].flags |= DeclFlag::Variadic;
    builder[parameter].type = input;
    return lambda;
}

} // namespace ontoscope::java

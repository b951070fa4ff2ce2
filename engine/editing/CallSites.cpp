#include "engine/editing/CallSites.h"

namespace ontoscope {

std::map<std::uint32_t, ExprId> callsByCalleeEnd(const FileFacts& facts)
{
    std::map<std::uint32_t, ExprId> calls;
    for (const ExprId id : facts.exprs()) {
        if (facts[id].kind != ExprKind::Call)
            continue;
        ExprId callee = facts[id].operand;
        while (facts[callee].kind == ExprKind::Apply)
            callee = facts[callee].operand;
        if (facts[callee].isUse())
            calls.emplace(facts.rangeOf(callee).end, id);
    }
    return calls;
}

} // namespace ontoscope

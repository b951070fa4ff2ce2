#include "mcp/skills/Phases.h"

#include "mcp/state/ToolError.h"

#include <algorithm>
#include <utility>

namespace ontoscope::mcp {
namespace {

constexpr std::size_t longestToolHistory = 200;

bool matchesTool(const ToolPatterns& patterns, std::string_view tool)
{
    return std::ranges::any_of(patterns, [tool](std::string_view pattern) {
        return pattern.ends_with('*') ? tool.starts_with(pattern.substr(0, pattern.size() - 1)) : tool == pattern;
    });
}

/// The first phase from the current one on whose gate is still shut, or else the last.
std::size_t furthestPhase(const PhaseTracker::State& state)
{
    std::size_t phase = state.phase;
    while (phase + 1 < state.plan->phases.size()
        && (state.plan->phases[phase].gate.empty() || (phase == state.phase && state.hasPassedGate)))
        ++phase;
    return phase;
}

std::optional<std::size_t> phaseAllowing(const PhaseTracker::State& state, std::string_view tool)
{
    for (std::size_t phase = state.phase; phase <= furthestPhase(state); ++phase) {
        if (matchesTool(state.plan->phases[phase].allowed, tool))
            return phase;
    }
    return std::nullopt;
}

ToolPatterns both(ToolPatterns left, const ToolPatterns& right)
{
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

std::vector<PhasePlan> makePhasePlans()
{
    const ToolPatterns writes = { "apply_edit", "safe_apply_edit", "safe_edit", "replace_symbol_body", "insert_*",
        "safe_delete_symbol", "commit_session", "execute_command" };
    // An agent's own tools are listed for its guidance; no server can stop them.
    const ToolPatterns anyWrite = both(writes, { "Edit", "Write" });
    const ToolPatterns verdicts = { "preview_edit", "simulate_chain", "evaluate_session" };
    const ToolPatterns trials = both(verdicts, { "simulate_edit" });
    const ToolPatterns fixes = { "suggest_fixes", "format_document" };
    return {
        { "lsp-rename",
            {
                { "prerequisites", { "start_lsp", "go_to_symbol" }, anyWrite },
                { "preview", { "prepare_rename", "find_references", "rename_symbol" }, anyWrite, { "rename_symbol" } },
                { "execute", both(writes, { "run_build" }) },
            },
            { "format_*" } },
        { "lsp-refactor",
            {
                { "blast_radius", { "go_to_symbol", "find_references", "blast_radius" }, both(anyWrite, trials),
                    { "blast_radius" } },
                { "speculative_preview", both(trials, { "get_diagnostics" }), anyWrite, verdicts },
                { "apply", both(writes, { "format_document" }) },
                { "build_verification", { "get_diagnostics", "run_build" } },
                { "test_execution", { "get_tests_for_file", "run_tests" } },
            } },
        { "lsp-safe-edit",
            {
                { "setup", { "start_lsp", "open_document", "get_diagnostics" }, anyWrite },
                { "speculative_preview", trials, anyWrite, verdicts },
                { "apply", writes },
                { "verify_and_fix", both(fixes, { "get_diagnostics", "run_build" }) },
            },
            { "rename_symbol" } },
        { "lsp-verify",
            {
                { "test_correlation", { "get_tests_for_file" }, anyWrite },
                { "diagnostics", { "get_diagnostics" }, anyWrite, { "get_diagnostics" } },
                { "build", { "run_build" } },
                { "tests", { "run_tests" } },
                { "fix_and_format", both(fixes, writes) },
            },
            { "simulate_*", "preview_edit", "rename_symbol" } },
    };
}

} // namespace

std::span<const PhasePlan> phasePlans()
{
    static const std::vector<PhasePlan> plans = makePhasePlans();
    return plans;
}

void PhaseTracker::activate(const PhasePlan& plan, bool blocks)
{
    const std::scoped_lock lock(m_mutex);
    m_state = { .plan = &plan, .blocks = blocks };
}

PhaseTracker::State PhaseTracker::deactivate()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_state, {});
}

PhaseTracker::State PhaseTracker::state() const
{
    const std::scoped_lock lock(m_mutex);
    return m_state;
}

std::string PhaseTracker::objection(std::string_view tool) const
{
    const std::scoped_lock lock(m_mutex);
    if (m_state.plan == nullptr)
        return {};
    const PhasePlan& plan = *m_state.plan;
    if (matchesTool(plan.forbidden, tool))
        return std::string(plan.skill) + " never uses this tool; call deactivate_skill if the workflow is over";
    if (!matchesTool(plan.phases[m_state.phase].forbidden, tool) || phaseAllowing(m_state, tool))
        return {};
    const Phase& shut = plan.phases[furthestPhase(m_state)];
    return "Complete the " + std::string(shut.name) + " phase first, by calling " + joined(shut.gate, " or ");
}

bool PhaseTracker::finish(std::string_view tool)
{
    const std::scoped_lock lock(m_mutex);
    if (m_state.plan == nullptr || tool.contains("skill"))
        return false;
    if (m_state.history.size() == longestToolHistory)
        m_state.history.erase(m_state.history.begin());
    m_state.history.emplace_back(tool);
    const std::size_t before = std::exchange(m_state.phase, phaseAllowing(m_state, tool).value_or(m_state.phase));
    m_state.hasPassedGate = (m_state.hasPassedGate && m_state.phase == before)
        || matchesTool(m_state.plan->phases[m_state.phase].gate, tool);
    return m_state.phase != before;
}

} // namespace ontoscope::mcp

#include "engine/resolve/Memo.h"

#include <algorithm>

namespace ontoscope {

Memo::Step::Step(Memo& memo, std::uint32_t weight)
    : m_memo(memo)
    , m_weight(weight)
{
    memo.m_depth += weight;
    memo.reach(0);
}

Memo::Step::~Step()
{
    m_memo.m_depth -= m_weight - 1;
    m_memo.ascend();
}

Memo::Memo(const ProjectFiles& project, TypeRef unknown)
    : m_project(project)
    , m_unknown { .type = unknown }
{
}

std::span<const Symbol> Memo::keep(std::span<const Symbol> symbols)
{
    auto* copy = static_cast<Symbol*>(m_symbols.allocate(symbols.size_bytes(), alignof(Symbol)));
    std::ranges::copy(symbols, copy);
    return { copy, symbols.size() };
}

Memo::Slot& Memo::slotOf(ExprRef expression)
{
    const std::size_t file = std::to_underlying(expression.file) % std::to_underlying(FileId::FirstOfLibraries);
    auto& byFile = isLibraryFile(expression.file) ? m_librarySlotNumbers : m_slotNumbers;
    if (file >= byFile.size())
        byFile.resize(file + 1);
    std::vector<std::uint32_t>& numbers = byFile[file];
    if (numbers.empty())
        numbers.resize(m_project.file(expression.file).facts.exprs().count);
    std::uint32_t& number = numbers[std::to_underlying(expression.id)];
    if (number == 0) {
        if (m_slotCount % slotsPerBlock == 0)
            m_slots.push_back(std::make_unique<Slot[]>(slotsPerBlock));
        number = ++m_slotCount;
    }
    return m_slots[(number - 1) / slotsPerBlock][(number - 1) % slotsPerBlock];
}

const Evaluation* Memo::recall(ExprRef expression, const Slot& slot)
{
    if (m_isTooDeep)
        return &m_unknown;
    if (slot.visit != 0) {
        m_watch.link = std::min(m_watch.link, slot.visit);
        m_watch.metCycle = true;
        return &m_unknown;
    }
    if (const auto known = m_provisional.empty() ? m_provisional.end() : m_provisional.find(expression);
        known != m_provisional.end()) {
        m_watch.link = std::min(m_watch.link, known->second.link);
        m_watch.metCycle = true;
        m_watch.metLoss |= known->second.metLoss;
        return &known->second.value;
    }
    if (slot.value.type == nullptr && m_depth > 0 && m_depth + slot.height > maximumDepth) {
        reach(slot.height);
        return &m_unknown;
    }
    if (slot.value.type == nullptr || (slot.cycle != 0 && std::ranges::contains(m_activeCycles, slot.cycle)))
        return nullptr;
    m_watch.metCycle |= slot.cycle != 0;
    m_watch.metLoss |= slot.metLoss;
    reach(slot.height);
    return m_isTooDeep ? &m_unknown : &slot.value;
}

Memo::Frame Memo::enter(Slot& slot)
{
    const Frame frame { beginWatch(), m_provisionalOrder.size(), m_activeCycles.size() };
    slot.visit = ++m_visits;
    if (slot.cycle != 0)
        m_activeCycles.push_back(slot.cycle);
    ++m_depth;
    reach(0);
    return frame;
}

void Memo::leave(ExprRef expression, Slot& slot, const Frame& frame, const Evaluation& value)
{
    const std::uint32_t visit = std::exchange(slot.visit, 0);
    m_activeCycles.resize(frame.activeCycleCount);
    const bool isInCycle = m_watch.link != noLink;
    if (m_watch.link < visit) {
        m_provisional.emplace(expression, Provisional { value, m_watch.link, m_watch.metLoss });
        m_provisionalOrder.push_back(expression);
    } else {
        if (isInCycle && slot.cycle == 0 && !m_isTooDeep)
            slot.cycle = ++m_cycles;
        for (const ExprRef member : std::span(m_provisionalOrder).subspan(frame.provisionalCount)) {
            m_provisional.erase(member);
            if (!m_isTooDeep)
                slotOf(member).cycle = slot.cycle;
        }
        m_provisionalOrder.resize(frame.provisionalCount);
        m_watch.link = noLink;
        // Of a chain that was too long, only the depth is kept, so that its next user gives up at once.
        if (!m_isTooDeep) {
            slot.value = value;
            slot.metLoss = m_watch.metLoss;
        }
        if (!m_isTooDeep || slot.value.type == nullptr)
            slot.height = m_watch.deepest - m_depth + 1;
    }
    m_watch.metCycle = isInCycle || slot.cycle != 0;
    endWatch(frame.outer);
    ascend();
}

void Memo::reach(std::uint32_t height)
{
    m_watch.deepest = std::max(m_watch.deepest, m_depth + height);
    m_isTooDeep |= m_depth + height > maximumDepth;
}

void Memo::ascend()
{
    if (--m_depth > 0)
        return;
    // A table that is being filled from the outside must still learn that its value was cut short.
    m_watch.metCycle |= m_isTooDeep;
    m_isTooDeep = false;
    m_visits = 0;
}

Memo::Watch Memo::beginWatch()
{
    return std::exchange(m_watch, { .deepest = m_depth });
}

bool Memo::endWatch(const Watch& outer)
{
    const bool isClean = !m_watch.metCycle && !m_isTooDeep;
    m_watch = { std::max(m_watch.deepest, outer.deepest), std::min(m_watch.link, outer.link),
        m_watch.metCycle || outer.metCycle, m_watch.metLoss || outer.metLoss };
    return isClean;
}

} // namespace ontoscope

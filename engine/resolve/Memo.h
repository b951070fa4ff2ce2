#pragma once

#include "ontology/model/Limits.h"
#include "ontology/rules/Semantics.h"

#include <memory_resource>
#include <unordered_map>

namespace ontoscope {

/// What is known of one expression.
struct Evaluation {
    TypeRef type = nullptr;
    std::span<const Symbol> targets;
    Symbol alsoNames;
    Outcome outcome = Outcome::NotFound;
    bool isAmbiguous = false;
};

/// Remembers evaluations, and ends cycles and over-long chains so that no answer depends on what was asked before.
///
/// A cycle is cut where it re-enters an expression, so its values depend on where it was entered. Only the value of
/// that entry is kept, and it is reused only while no member of the cycle is being evaluated. Likewise each value keeps
/// the depth that it took, so a chain is too long whether or not its tail is remembered.
class Memo {
public:
    static constexpr std::uint32_t maximumDepth = limits::chain;

    /// Counts recursion that does not pass through an expression. Give up if it converts to false.
    class Step {
    public:
        explicit Step(Memo& memo, std::uint32_t weight = 1);
        Step(const Step&) = delete;
        Step& operator=(const Step&) = delete;
        ~Step();
        explicit operator bool() const { return !m_memo.m_isTooDeep; }

    private:
        Memo& m_memo;
        const std::uint32_t m_weight;
    };

    /// A cache of something derived from evaluations, under the same rules.
    template<typename Key, typename Value>
    class Table {
    public:
        /// The reference lasts as long as the table, or is to `scratch` if the value may not be kept.
        template<typename Compute>
        const Value& get(Memo& memo, const Key& key, Value& scratch, Compute compute)
        {
            if (const auto known = m_entries.find(key); known != m_entries.end()) {
                memo.reach(known->second.height);
                memo.m_watch.metLoss |= known->second.metLoss;
                return known->second.value;
            }
            const Watch outer = memo.beginWatch();
            scratch = compute();
            const std::uint32_t height = memo.m_watch.deepest - memo.m_depth;
            const bool metLoss = memo.m_watch.metLoss;
            if (!memo.endWatch(outer))
                return scratch;
            return m_entries.try_emplace(key, std::move(scratch), height, metLoss).first->second.value;
        }

    private:
        struct Entry {
            Value value;
            std::uint32_t height;
            bool metLoss;
        };

        std::unordered_map<Key, Entry> m_entries;
    };

    Memo(const ProjectFiles& project, TypeRef unknown);

    template<typename Compute>
    Evaluation get(ExprRef expression, Compute compute)
    {
        Slot& slot = slotOf(expression);
        if (const Evaluation* known = recall(expression, slot))
            return *known;
        const Frame frame = enter(slot);
        const Evaluation value = compute();
        leave(expression, slot, frame, value);
        return value;
    }

    std::span<const Symbol> keep(std::span<const Symbol> symbols);

    /// Says that one of the project's types went into something external, from which it may come back.
    void noteLoss() { m_watch.metLoss = true; }
    /// Whether that happened on the way to the value of an expression that has been evaluated.
    bool metLoss(ExprRef expression) { return slotOf(expression).metLoss; }

private:
    static constexpr std::uint32_t noLink = ~0U;
    static constexpr std::uint32_t slotsPerBlock = 512;

    struct Slot {
        Evaluation value;
        std::uint32_t visit = 0; ///< Non-zero while it is being evaluated.
        std::uint32_t cycle = 0; ///< The cycle that it has been seen in.
        std::uint32_t height = 0;
        bool metLoss = false;
    };

    /// What the evaluation in progress has met so far.
    struct Watch {
        std::uint32_t deepest = 0;
        std::uint32_t link = noLink; ///< The earliest unfinished visit that it depends on, as in Tarjan's algorithm.
        bool metCycle = false;
        bool metLoss = false;
    };

    struct Frame {
        Watch outer;
        std::size_t provisionalCount;
        std::size_t activeCycleCount;
    };

    struct Provisional {
        Evaluation value;
        std::uint32_t link;
        bool metLoss;
    };

    Slot& slotOf(ExprRef expression);
    const Evaluation* recall(ExprRef expression, const Slot& slot);
    Frame enter(Slot& slot);
    void leave(ExprRef expression, Slot& slot, const Frame& frame, const Evaluation& value);
    void reach(std::uint32_t height);
    void ascend();
    Watch beginWatch();
    /// Whether what was computed since may be kept.
    bool endWatch(const Watch& outer);

    const ProjectFiles& m_project;
    const Evaluation m_unknown;
    /// By file and expression; zero, or one more than a place in `m_slots`. Most files lend only a few expressions.
    std::vector<std::vector<std::uint32_t>> m_slotNumbers;
    std::vector<std::vector<std::uint32_t>> m_librarySlotNumbers;
    std::vector<std::unique_ptr<Slot[]>> m_slots; ///< In blocks, which never move.
    std::uint32_t m_slotCount = 0;
    std::pmr::monotonic_buffer_resource m_symbols;
    std::unordered_map<ExprRef, Provisional> m_provisional;
    std::vector<ExprRef> m_provisionalOrder;
    std::vector<std::uint32_t> m_activeCycles;
    Watch m_watch;
    std::uint32_t m_depth = 0;
    std::uint32_t m_visits = 0;
    std::uint32_t m_cycles = 0;
    bool m_isTooDeep = false;
};

} // namespace ontoscope

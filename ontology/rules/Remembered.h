#pragma once

#include <mutex>
#include <unordered_map>

namespace ontoscope {

/// Values that are worked out on first need, and never change. Any thread may ask. No lock is held during the work, so
/// it may ask for other keys; if two threads race, the first result stands.
template<typename Key, typename Value>
class Remembered {
public:
    template<typename Compute>
    const Value& get(const Key& key, Compute compute) const
    {
        if (const Value* known = find(key))
            return *known;
        Value value = compute();
        const std::scoped_lock lock(m_mutex);
        return m_values.try_emplace(key, std::move(value)).first->second;
    }

    const Value* find(const Key& key) const
    {
        const std::scoped_lock lock(m_mutex);
        const auto known = m_values.find(key);
        return known != m_values.end() ? &known->second : nullptr;
    }

private:
    mutable std::mutex m_mutex;
    mutable std::unordered_map<Key, Value> m_values;
};

} // namespace ontoscope

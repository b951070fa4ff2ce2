#include "ontology/languages/rust/RustConfiguration.h"

#include <algorithm>
#include <array>

namespace ontoscope::rust {
namespace {

class Predicate {
public:
    Predicate(std::string_view text, const std::vector<std::string>* features)
        : m_rest(text)
        , m_features(features)
    {
    }

    bool holds(int depth = 0)
    {
        constexpr int maximumDepth = 32;
        accept('(');
        skipSpaces();
        const std::string_view name = takeUntil(" \n\t,=()");
        if (accept('='))
            return accept('"') && optionHolds(name, quoted());
        if (depth >= maximumDepth || !accept('('))
            return optionHolds(name, "");
        bool all = true;
        bool any = false;
        for (bool more = !accept(')'); more; more = continuesList()) {
            const bool part = holds(depth + 1);
            all = all && part;
            any = any || part;
        }
        if (name == "not")
            return !any;
        return name == "any" ? any : all;
    }

private:
    void skipSpaces() { m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \n\t"), m_rest.size())); }

    bool accept(char wanted)
    {
        skipSpaces();
        const bool isNext = m_rest.starts_with(wanted);
        m_rest.remove_prefix(isNext ? 1 : 0);
        return isNext;
    }

    bool continuesList()
    {
        const bool hasComma = accept(',');
        return !accept(')') && hasComma;
    }

    std::string_view takeUntil(std::string_view stops)
    {
        const std::string_view taken = m_rest.substr(0, m_rest.find_first_of(stops));
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    std::string_view quoted()
    {
        const std::string_view value = takeUntil("\"");
        accept('"');
        return value;
    }

    bool optionHolds(std::string_view name, std::string_view value) const
    {
        using Option = std::pair<std::string_view, std::string_view>;
        static constexpr auto options = std::to_array<Option>({ { "unix", "" }, { "test", "" }, { "true", "" },
            { "debug_assertions", "" }, { "target_os", "linux" }, { "target_family", "unix" }, { "target_env", "gnu" },
            { "target_arch", "x86_64" }, { "target_pointer_width", "64" }, { "target_endian", "little" },
            { "target_vendor", "unknown" }, { "target_feature", "sse2" }, { "panic", "unwind" } });
        if (name == "feature")
            return m_features == nullptr || std::ranges::contains(*m_features, value);
        return name == "target_has_atomic" || std::ranges::contains(options, Option(name, value));
    }

    std::string_view m_rest;
    const std::vector<std::string>* m_features;
};

} // namespace

bool holdsByDefault(std::string_view predicate, const std::vector<std::string>* features)
{
    return Predicate(predicate, features).holds();
}

} // namespace ontoscope::rust

#include "engine/diagnostics/Findings.h"
#include "ontology/model/Limits.h"

#include <algorithm>

namespace ontoscope {

Findings::Findings(const Snapshot& snapshot, std::string path)
    : m_snapshot(snapshot)
    , m_path(std::move(path))
    , m_file(snapshot.findFile(m_path))
    , m_configuration(snapshot.survey().configurationFor(m_path))
{
}

RuleLevel Findings::levelOf(const Rule& rule) const
{
    if (m_configuration == nullptr)
        return rule.level;
    const auto configured = m_configuration->rules.find(rule.code);
    return configured != m_configuration->rules.end() ? configured->second : rule.level;
}

bool Findings::isOn(const Rule& rule) const
{
    const auto count = m_counts.find(rule.code);
    return levelOf(rule) != RuleLevel::Off && (count == m_counts.end() || count->second < limits::findings);
}

void Findings::add(const Rule& rule, Range range, std::string message, std::vector<Diagnostic::Note> notes)
{
    add(rule,
        { .location = { m_file, range },
            .start = m_snapshot.file(m_file).text.positionAt(range.start),
            .message = std::move(message),
            .notes = std::move(notes) });
}

void Findings::addAt(const Rule& rule, Position position, std::string message)
{
    add(rule, { .start = position, .message = std::move(message) });
}

void Findings::add(const Rule& rule, Diagnostic diagnostic)
{
    if (!isOn(rule))
        return;
    if (++m_counts[rule.code] == limits::findings)
        diagnostic.message += " (any more of this kind are left out)";
    diagnostic.path = m_path;
    diagnostic.severity
        = static_cast<Severity>(std::to_underlying(RuleLevel::Error) - std::to_underlying(levelOf(rule)));
    diagnostic.code = rule.code;
    diagnostic.tag = rule.tag;
    m_diagnostics.push_back(std::move(diagnostic));
}

std::vector<Diagnostic> Findings::take()
{
    const auto keyOf = [](const Diagnostic& found) { return std::tie(found.start, found.code, found.message); };
    std::ranges::sort(m_diagnostics, {}, keyOf);
    m_diagnostics.erase(std::ranges::unique(m_diagnostics, {}, keyOf).begin(), m_diagnostics.end());
    return std::move(m_diagnostics);
}

std::string quote(std::string_view name)
{
    return '\'' + std::string(name) + '\'';
}

} // namespace ontoscope

#include "lsp/client/Sessions.h"

#include "engine/files/Disk.h"
#include "engine/system/Trust.h"
#include "ontology/rules/Paths.h"

#include <algorithm>

namespace ontoscope::lsp::client {
namespace {

using namespace std::chrono_literals;

/// A server that ran for a minute was working, so its failure starts a new row.
unsigned failuresBefore(const ServerSession::End& end, unsigned counted)
{
    return end.uptime > 1min ? 0 : counted;
}

Clock::time_point nextStart(const ServerSession::End& end, unsigned failures)
{
    constexpr unsigned mostDoublings = 8;
    return end.at + 250ms * (1U << std::min(failuresBefore(end, failures), mostDoublings));
}

std::unexpected<Sessions::Refusal> refusal(
    const ServerLaunch& launch, const std::string& language, Degradation reason, std::string detail)
{
    return std::unexpected(Sessions::Refusal { launch.name, { language, reason, std::move(detail) } });
}

} // namespace

Sessions::Sessions(const ProviderOptions& options, const Buffers& buffers)
    : m_options(options)
    , m_buffers(buffers)
{
}

/// All are told first, so that they share the three seconds.
Sessions::~Sessions()
{
    retireLocked([](ServerSession&) { return true; });
}

std::shared_ptr<const Roster> Sessions::roster() const
{
    const std::scoped_lock lock(m_mutex);
    return m_roster;
}

std::expected<void, std::string> Sessions::choose(ServerChoice choice)
{
    std::unique_lock lock(m_mutex);
    const auto roster = std::make_shared<Roster>(*m_roster);
    const std::string written
        = choice.language.empty() && !choice.extensions.empty() ? choice.extensions.front() : choice.language;
    if (auto chosen = roster->choose(std::move(choice)); !chosen)
        return chosen;
    const std::string language = roster->languageNamed(written);
    retireLocked([&](ServerSession& session) {
        const std::string& owner = session.launch().language;
        return owner == m_roster->ownerOf(language) || owner == roster->ownerOf(language);
    });
    m_roster = roster;
    lock.unlock();
    announce();
    return {};
}

void Sessions::setRoots(std::vector<std::string> roots)
{
    for (std::string& root : roots)
        root = isFolder(root) ? root : std::string(paths::folderOf(root));
    std::unique_lock lock(m_mutex);
    if (std::exchange(m_roots, roots) == roots)
        return;
    retireLocked([&](ServerSession& session) {
        return !whyUntrustedLocked(session.launch()).empty() || !session.setRoots(roots);
    });
    lock.unlock();
    announce();
}

void Sessions::setScope(std::vector<std::string> folders)
{
    const std::scoped_lock lock(m_mutex);
    m_scope = std::move(folders);
    for (const auto& [owner, slot] : m_slots)
        slot.session->setScope(m_scope);
}

void Sessions::restart(const std::string& language)
{
    std::unique_lock lock(m_mutex);
    const std::string owner = m_roster->ownerOf(m_roster->languageNamed(language));
    retireLocked([&](ServerSession& session) { return language.empty() || session.launch().language == owner; });
    lock.unlock();
    announce();
}

std::expected<Sessions::SessionPtr, Sessions::Refusal> Sessions::sessionFor(
    const std::string& language, const std::string& firstPath)
{
    std::unique_lock lock(m_mutex);
    if (auto existing = existingLocked(language))
        return std::move(*existing);
    const std::shared_ptr<const Roster> roster = m_roster;
    const std::vector<std::string> roots = m_roots;
    const std::string owner = roster->ownerOf(language);
    ServerLaunch launch = roster->launchFor(owner, m_options.detects);
    for (const std::string& reason :
        { launch.whyMissing, whyUntrustedLocked(launch), std::string(roots.empty() ? "No folder is open" : "") }) {
        if (!reason.empty())
            return refusal(launch, language, Degradation::RequestInterfaceUnavailable, reason);
    }

    lock.unlock(); // Measuring the workspace walks it.
    Scope scope(*roster, owner, roots);
    lock.lock();
    if (auto existing = existingLocked(language))
        return std::move(*existing);
    if (roster != m_roster || roots != m_roots) {
        lock.unlock();
        return sessionFor(language, firstPath);
    }
    scope.fix(m_scope);
    scope.focusOn(firstPath);

    Slot slot;
    if (const auto failed = m_slots.find(owner); failed != m_slots.end()) {
        slot.failures = failuresBefore(*failed->second.session->end(), failed->second.failures) + 1;
        slot.restarts = failed->second.restarts + 1;
        retireLocked([&](ServerSession& session) { return session.launch().language == owner; });
    }
    slot.session = std::make_shared<ServerSession>(
        ServerSession::Setup { std::move(launch), *roster, roots, std::move(scope) }, m_options, m_buffers);
    m_slots.emplace(owner, slot);
    lock.unlock();
    announce();
    return slot.session;
}

/// Nothing if a server is to be started.
std::optional<std::expected<Sessions::SessionPtr, Sessions::Refusal>> Sessions::existingLocked(
    const std::string& language)
{
    const auto found = m_slots.find(m_roster->ownerOf(language));
    if (found == m_slots.end())
        return std::nullopt;
    const Slot& slot = found->second;
    const std::optional<ServerSession::End> end = slot.session->end();
    if (!end)
        return slot.session;
    if (Clock::now() >= nextStart(*end, slot.failures))
        return std::nullopt;
    const ServerLaunch& launch = slot.session->launch();
    return refusal(launch, language, Degradation::SessionUnavailable, launch.name + ' ' + end->reason);
}

std::vector<Sessions::SessionPtr> Sessions::running() const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<SessionPtr> sessions;
    for (const auto& [owner, slot] : m_slots)
        sessions.push_back(slot.session);
    return sessions;
}

ServerStatus Sessions::status(const std::string& language) const
{
    using enum ServerStatus::State;
    const std::scoped_lock lock(m_mutex);
    const std::string known = m_roster->languageNamed(language);
    ServerStatus status { .language = known.empty() ? language : known };
    status.displayName = m_roster->displayName(status.language);
    const std::string owner = m_roster->ownerOf(status.language);
    const auto slot = m_slots.find(owner);
    const ServerLaunch launch
        = slot == m_slots.end() ? m_roster->launchFor(owner, m_options.detects) : slot->second.session->launch();
    status.server = launch.name;
    status.command = launch.command;
    status.isNamed = launch.isNamed;
    if (slot != m_slots.end()) {
        slot->second.session->describe(status);
        status.restarts = slot->second.restarts;
    } else if (!launch.whyMissing.empty()) {
        status.detail = launch.whyMissing;
    } else {
        status.detail = whyUntrustedLocked(launch);
        status.state = status.detail.empty() ? Idle : Untrusted;
    }
    return status;
}

std::string Sessions::whyUntrustedLocked(const ServerLaunch& launch) const
{
    if (launch.isNamed || !launch.whyMissing.empty())
        return {};
    const auto untrusted = std::ranges::find_if_not(m_roots, isTrusted);
    return untrusted == m_roots.end() ? "" : trustRefusal("start " + launch.name, *untrusted);
}

void Sessions::retireLocked(const std::function<bool(ServerSession&)>& isRetired)
{
    std::erase_if(m_retired, [](const SessionPtr& session) { return session->isGone(); });
    std::erase_if(m_slots, [&](const auto& entry) {
        const SessionPtr& session = entry.second.session;
        if (!isRetired(*session))
            return false;
        session->stop();
        m_retired.push_back(session);
        return true;
    });
}

void Sessions::announce() const
{
    if (m_options.onStatus)
        m_options.onStatus();
}

} // namespace ontoscope::lsp::client

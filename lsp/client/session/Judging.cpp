// How a session gets diagnostics that are surely about the present text: pulled where that is possible, else awaited.
#include "engine/files/Disk.h"
#include "engine/files/FileUri.h"
#include "lsp/client/protocol/Shapes.h"
#include "lsp/client/protocol/Tsserver.h"
#include "lsp/client/session/ServerSession.h"

#include <algorithm>
#include <set>

namespace ontoscope::lsp::client {
namespace {

/// So many files are opened at once, for the server to work on side by side.
constexpr std::size_t filesJudgedTogether = 16;
/// Some servers say nothing of a clean file, so after this long an idle one is taken to have finished.
constexpr std::chrono::seconds silenceThatEnds(3);

bool endsAsking(const Lapse& lapse)
{
    return lapse.reason == Degradation::Timeout || lapse.reason == Degradation::SessionUnavailable;
}

/// Leaves the files that have a judgement as they are.
ServerSession::Judgements failingAll(
    std::span<const std::string> paths, const Lapse& lapse, ServerSession::Judgements done = {})
{
    for (const std::string& path : paths)
        done.try_emplace(path, std::unexpected(lapse));
    return done;
}

} // namespace

ServerSession::Judgements ServerSession::judge(const std::vector<std::string>& paths, const Patience& patience)
{
    const Deadline deadline(patience);
    const Outcome<Turn> turn = takeTurn(false, deadline);
    return turn ? judgeInTurn(paths, patience, deadline) : failingAll(paths, turn.error());
}

std::pair<ServerSession::Judgements, ServerSession::Judgements> ServerSession::trial(
    const Provider::TrialTexts& texts, const std::vector<std::string>& dependents, const Patience& patience)
{
    std::set<std::string> existing(dependents.begin(), dependents.end());
    std::set<std::string> remaining = existing;
    Buffers::Texts trialTexts;
    for (const auto& [path, text] : texts) {
        if (existsOnDisk(path) || m_buffers.all().contains(path))
            existing.insert(path);
        if (text)
            remaining.insert(path);
        else
            remaining.erase(path);
        trialTexts[path] = std::make_shared<const std::string>(withoutLoneCarriageReturns(text.value_or("")));
    }
    const std::vector before(existing.begin(), existing.end());
    const std::vector after(remaining.begin(), remaining.end());

    const Deadline deadline(patience);
    const Outcome<Turn> turn = takeTurn(true, deadline);
    if (!turn)
        return { failingAll(before, turn.error()), failingAll(after, turn.error()) };
    Judgements without = judgeInTurn(before, patience, deadline);
    for (const auto& [path, judgement] : without) {
        if (!judgement && endsAsking(judgement.error()))
            return { without, failingAll(after, judgement.error()) };
    }
    const auto show = [this](Buffers::Texts shown) {
        const Lock lock(m_mutex);
        m_trialTexts = std::move(shown);
        syncLocked({});
    };
    show(std::move(trialTexts));
    Judgements with = judgeInTurn(after, patience, Deadline(patience));
    show({});
    return { std::move(without), std::move(with) };
}

ServerSession::Judgements ServerSession::judgeInTurn(
    const std::vector<std::string>& paths, const Patience& patience, Deadline deadline)
{
    if (const Lock lock(m_mutex); !paths.empty() && m_scope.focusOn(paths.front()))
        applyScopeLocked();
    Judgements done;
    for (std::size_t start = 0; start < paths.size(); start += filesJudgedTogether) {
        const auto group = std::span(paths).subspan(start, std::min(filesJudgedTogether, paths.size() - start));
        if (const Outcome<> opened = openForJudging(group, deadline); !opened)
            return failingAll(paths, opened.error(), std::move(done));
        Clock::time_point quietSince = Clock::now();
        for (const std::string& path : group) {
            const Outcome<Json>& judgement = done[path] = judgeFile(path, quietSince, deadline);
            if (!judgement && endsAsking(judgement.error()))
                return failingAll(paths, Lapse(judgement.error()), std::move(done));
            deadline = Deadline(patience);
        }
    }
    return done;
}

Outcome<> ServerSession::openForJudging(std::span<const std::string> group, const Deadline& deadline)
{
    Lock lock(m_mutex);
    syncLocked(group);
    if (Outcome<> rested = awaitRest(lock, deadline); !rested || canPullLocked())
        return rested;
    for (const std::string& path : group)
        m_files.renew(path);
    return {};
}

bool ServerSession::canPullLocked() const
{
    return m_offers.has("textDocument/diagnostic") || m_offers.hasCommand(tsserverCommand);
}

Outcome<Json> ServerSession::judgeFile(const std::string& path, Clock::time_point& quietSince, const Deadline& deadline)
{
    Recounter fromServer = recounter(false, path);
    Lock lock(m_mutex);
    Outcome<> isReady = checkOpenLocked(path);
    if (isReady && !canPullLocked()) {
        lock.unlock();
        isReady = awaitPush(path, quietSince, deadline);
        lock.lock();
    }
    if (!isReady)
        return std::unexpected(isReady.error());
    const bool pulls = canPullLocked();
    const std::optional<Json> pushed = !pulls || m_launch.pushesBesidePull ? m_pushes[path].items : std::nullopt;
    lock.unlock();
    if (!pulls && !pushed)
        return lapse(Degradation::NoSignal, "sent no diagnostics, as some servers do for a clean file");

    try {
        Outcome<Json> items = pulls ? pull(path, deadline) : Json::array();
        if (!items)
            return items;
        for (const Json& item : pushed.value_or(Json::array())) {
            if (!pulls || std::find(items->begin(), items->end(), item) == items->end())
                items->push_back(item);
        }
        for (const Json& item : *items)
            spanFrom(item.at("range"));
        fromServer.recount(*items, path);
        return items;
    } catch (const Json::exception& fault) {
        return lapse(Degradation::NoSignal, std::string("gave malformed diagnostics: ") + fault.what());
    }
}

Outcome<Json> ServerSession::pull(const std::string& path, const Deadline& deadline)
{
    constexpr const char* method = "textDocument/diagnostic";
    Lock lock(m_mutex);
    const bool isOffered = m_offers.has(method);
    Json params = { { "textDocument", { { "uri", fileUriOfPath(path) } } } };
    if (const Json& identifier = rpc::lookUp(m_offers.all(), "/diagnosticProvider/identifier"); identifier.is_string())
        params["identifier"] = identifier;
    lock.unlock();
    if (!isOffered)
        return tsserverDiagnostics(*m_connection, fileUriOfPath(path), deadline);
    return m_connection->call(method, params, deadline).transform([](Json report) -> Json {
        return std::move(normalisedResult(method, std::move(report))["items"]);
    });
}

Outcome<> ServerSession::awaitPush(const std::string& path, Clock::time_point& quietSince, const Deadline& deadline)
{
    Lock lock(m_mutex);
    Pushes::Entry& entry = m_pushes[path];
    if (entry.wasAwaited)
        return {};

    // A server answers about a file once it has read it, however long that takes. Before that, silence means nothing,
    // and pyrefly publishes an empty list.
    constexpr const char* probe = "textDocument/documentSymbol";
    if (m_offers.has(probe)) {
        lock.unlock();
        const Clock::time_point asked = Clock::now();
        const Outcome<Json> answer
            = m_connection->call(probe, { { "textDocument", { { "uri", fileUriOfPath(path) } } } }, deadline);
        if (!answer && endsAsking(answer.error()))
            return std::unexpected(answer.error());
        quietSince += Clock::now() - asked;
        lock.lock();
    }

    while (!m_end && !canPullLocked() && Clock::now() < entry.conclusiveAt) {
        const Clock::time_point conclusiveAt = entry.conclusiveAt;
        // One that has versions publishes for each, so its silence means that it is still at work.
        const bool mayFallSilent = conclusiveAt == Clock::time_point::max() && !m_pushes.hasVersions();
        const bool wasBusy = m_activity.isBusy();
        if (mayFallSilent && !wasBusy && Clock::now() >= quietSince + silenceThatEnds)
            break;
        if (deadline.hasPassed())
            return lapse(Degradation::Timeout, "did not send diagnostics in time");
        deadline.wait(
            m_changed, lock,
            [&] {
                return m_end || canPullLocked() || entry.conclusiveAt != conclusiveAt || m_activity.isBusy() != wasBusy;
            },
            mayFallSilent && !wasBusy ? quietSince + silenceThatEnds : conclusiveAt);
        if (wasBusy)
            quietSince = Clock::now();
    }
    if (m_end)
        return lapse(Degradation::SessionUnavailable, m_end->reason);
    entry.wasAwaited = true;
    return {};
}

Json ServerSession::codeActionContext(const std::string& path, const Json& range, const Deadline& deadline)
{
    // Half the time is kept for the actions themselves, many of which need no diagnostic.
    const Patience half { std::chrono::duration_cast<std::chrono::milliseconds>(deadline.at - Clock::now()) / 2,
        deadline.stop };
    const TextSpan asked = spanFrom(range);
    Json diagnostics = Json::array();
    for (const Json& diagnostic : judgeInTurn({ path }, half, Deadline(half)).at(path).value_or(Json::array())) {
        if (const TextSpan span = spanFrom(diagnostic["range"]); span.start <= asked.end && asked.start <= span.end)
            diagnostics.push_back(diagnostic);
    }
    return { { "diagnostics", std::move(diagnostics) } };
}

} // namespace ontoscope::lsp::client

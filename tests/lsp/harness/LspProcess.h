#pragma once

#include "lsp/rpc/Frame.h"
#include "lsp/rpc/Json.h"
#include "tests/lsp/harness/MetaModel.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <functional>
#include <stdexcept>

namespace ontoscope::test {

using rpc::Json;

struct HarnessError : std::runtime_error {
    enum class Kind { StreamEnded, InvalidFrame, NotJsonRpc, TimedOut };

    HarnessError(Kind cause, const std::string& message)
        : std::runtime_error(message)
        , kind(cause)
    {
    }

    Kind kind;
};

/// A language server that a test drives frame by frame. Every wait has a deadline, and throws HarnessError when that
/// passes, when the output ends early, or when it holds a byte that is not part of a JSON-RPC frame.
class LspProcess {
public:
    /// Starts `ontoscope --lsp`, with more arguments.
    explicit LspProcess(const QStringList& arguments = {});
    LspProcess(const QString& program, const QStringList& arguments);
    LspProcess(const LspProcess&) = delete;
    LspProcess& operator=(const LspProcess&) = delete;
    ~LspProcess();

    void setTimeout(std::chrono::milliseconds timeout) { m_timeout = timeout; }
    qint64 processId() const { return m_process.processId(); }

    void sendRaw(std::string_view bytes);
    void send(Json message);
    void notify(const std::string& method, Json params = nullptr);
    /// Returns the request's id without waiting.
    Json sendRequest(const std::string& method, Json params = nullptr);
    void closeInput();

    /// The first message, old or yet to come, that matches and has not been taken before.
    Json take(const std::function<bool(const Json&)>& matches);
    Json takeResponse(const Json& id);
    /// A request or notification from the server.
    Json takeCall(const std::string& method);
    /// The whole response.
    Json call(const std::string& method, Json params = nullptr);
    /// Messages that have been read and not taken.
    const std::vector<Json>& untaken() const { return m_untaken; }

    /// Waits for the server to end, checks the rest of its output, and returns its exit status; -1 for a crash.
    int finish();
    QByteArray errorOutput();

private:
    bool decodeAvailable();
    [[noreturn]] void fail(HarnessError::Kind kind, const std::string& reason);

    QProcess m_process;
    rpc::FrameDecoder m_decoder;
    MetaModel m_metaModel;
    std::vector<Json> m_untaken;
    QByteArray m_errorOutput;
    std::chrono::milliseconds m_timeout = std::chrono::seconds(60);
    int m_lastId = 0;
};

} // namespace ontoscope::test

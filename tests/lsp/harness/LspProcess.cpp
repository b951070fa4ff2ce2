#include "tests/lsp/harness/LspProcess.h"

#include "lsp/rpc/Message.h"
#include "tests/support/TestPaths.h"

namespace ontoscope::test {

using Kind = HarnessError::Kind;

LspProcess::LspProcess(const QStringList& arguments)
    : LspProcess(binaryPath(), QStringList("--lsp") + arguments)
{
}

LspProcess::LspProcess(const QString& program, const QStringList& arguments)
{
    m_process.start(program, arguments);
    if (!m_process.waitForStarted())
        fail(Kind::StreamEnded, m_process.errorString().toStdString());
}

LspProcess::~LspProcess()
{
    m_process.kill();
    m_process.waitForFinished();
}

void LspProcess::sendRaw(std::string_view bytes)
{
    m_process.write(bytes.data(), static_cast<qint64>(bytes.size()));
    const QDeadlineTimer deadline(m_timeout);
    while (m_process.bytesToWrite() > 0 && m_process.waitForBytesWritten(static_cast<int>(deadline.remainingTime()))) {
    }
}

void LspProcess::send(Json message)
{
    message["jsonrpc"] = "2.0";
    m_metaModel.noteSent(message);
    sendRaw(rpc::encodeFrame(rpc::serialize(message)));
}

void LspProcess::notify(const std::string& method, Json params)
{
    send({ { "method", method }, { "params", std::move(params) } });
}

Json LspProcess::sendRequest(const std::string& method, Json params)
{
    send({ { "id", ++m_lastId }, { "method", method }, { "params", std::move(params) } });
    return m_lastId;
}

void LspProcess::closeInput()
{
    m_process.closeWriteChannel();
}

Json LspProcess::take(const std::function<bool(const Json&)>& matches)
{
    const QDeadlineTimer deadline(m_timeout);
    while (true) {
        const bool mayGetMore = decodeAvailable();
        if (const auto found = std::ranges::find_if(m_untaken, matches); found != m_untaken.end()) {
            Json message = std::move(*found);
            m_untaken.erase(found);
            return message;
        }
        if (!mayGetMore)
            fail(Kind::StreamEnded, "The server ended with status " + std::to_string(m_process.exitCode()));
        if (deadline.hasExpired())
            fail(Kind::TimedOut, "The awaited message did not come");
        m_process.waitForReadyRead(static_cast<int>(deadline.remainingTime()));
    }
}

Json LspProcess::takeResponse(const Json& id)
{
    return take([&id](const Json& message) { return !message.contains("method") && message.at("id") == id; });
}

Json LspProcess::takeCall(const std::string& method)
{
    return take([&method](const Json& message) { return message.value("method", "") == method; });
}

Json LspProcess::call(const std::string& method, Json params)
{
    return takeResponse(sendRequest(method, std::move(params)));
}

int LspProcess::finish()
{
    m_process.waitForFinished(static_cast<int>(m_timeout.count()));
    if (decodeAvailable())
        fail(Kind::TimedOut, "The server did not end");
    return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

QByteArray LspProcess::errorOutput()
{
    return m_errorOutput += m_process.readAllStandardError();
}

/// False once the server has ended.
bool LspProcess::decodeAvailable()
{
    m_decoder.append(m_process.readAllStandardOutput().toStdString());
    auto frame = m_decoder.next();
    for (; frame && *frame; frame = m_decoder.next()) {
        if (!rpc::decodeMessage((*frame)->body))
            fail(Kind::NotJsonRpc, "This is not JSON-RPC: " + (*frame)->body);
        m_untaken.push_back(Json::parse((*frame)->body));
        if (const std::string fault = m_metaModel.faultIn(m_untaken.back()); !fault.empty())
            fail(Kind::NotJsonRpc, fault + " in " + (*frame)->body);
    }
    if (!frame)
        fail(Kind::InvalidFrame, frame.error().describe());

    const bool isRunning = m_process.state() != QProcess::NotRunning;
    if (const auto rest = m_decoder.finish(); rest && !isRunning)
        fail(Kind::InvalidFrame, rest->describe());
    return isRunning;
}

void LspProcess::fail(Kind kind, const std::string& reason)
{
    const std::string message = reason + "\nUntaken messages: " + rpc::serialize(m_untaken).substr(0, 2000)
        + "\nStandard error: " + errorOutput().toStdString();
    throw HarnessError(kind, message);
}

} // namespace ontoscope::test

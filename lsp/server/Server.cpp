#include "lsp/server/Server.h"

#include "lsp/rpc/Stdio.h"
#include "lsp/server/Session.h"

#include <csignal>
#include <cstdlib>

namespace ontoscope::lsp {
namespace {

int serve(Session& session)
{
    rpc::FrameDecoder decoder;
    for (std::string bytes; !(bytes = rpc::readStdin()).empty();) {
        decoder.append(bytes);
        auto frame = decoder.next();
        for (; frame && *frame; frame = decoder.next()) {
            if (const std::optional<int> status = session.receive(**frame))
                return *status;
        }
        if (!frame)
            return session.abort({ rpc::ErrorCode::ParseError, frame.error().describe() });
    }
    return session.endOfInput(decoder.finish());
}

} // namespace

int runServer(const ServerOptions& options)
{
    // The server writes no file that matters, so it can stop at any moment.
    for (const int signal : { SIGINT, SIGTERM })
        std::signal(signal, [](int) { std::_Exit(0); });

    rpc::GuardedStdout output;
    rpc::Peer peer([&output](std::string_view message) {
        if (!output.write(rpc::encodeFrame(message)))
            std::_Exit(0);
    });
    Session session(peer, options);
    const int status = serve(session);
    peer.close();
    session.endOutsideServers();
    std::_Exit(status);
}

} // namespace ontoscope::lsp

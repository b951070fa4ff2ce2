#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace ontoscope::mcp {

struct HttpRequest {
    std::string method;
    std::string path;
    std::map<std::string, std::string> headers; ///< By their names in lower case; repeated ones are joined.
    std::string body;

    std::string header(const std::string& name) const { return headers.contains(name) ? headers.at(name) : ""; }
};

struct HttpResponse {
    int status = 200;
    std::string json;
    std::map<std::string, std::string> headers;
    /// If set, the body is an event stream: each call waits briefly and gives more of it, or nothing at its end.
    std::function<std::optional<std::string>()> stream;
    std::function<void()> onStreamEnd;
};

/// All that we use of the HTTP library. It bounds the size of a request, and the time that a connection may be silent.
class HttpListener {
public:
    static constexpr std::size_t threads = 64;

    /// The handler is called from many threads.
    HttpListener(std::function<HttpResponse(const HttpRequest&)> handler, std::size_t largestBody);
    HttpListener(const HttpListener&) = delete;
    HttpListener& operator=(const HttpListener&) = delete;
    /// Stops, and waits for the handlers.
    ~HttpListener();

    /// Serves in the background, and gives the port; zero asks for a free one.
    std::optional<int> start(const std::string& address, int port);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace ontoscope::mcp

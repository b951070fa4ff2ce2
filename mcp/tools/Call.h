#pragma once

#include "engine/queries/Navigation.h"
#include "mcp/state/Service.h"
#include "mcp/tools/Arguments.h"
#include "mcp/tools/Tool.h"

#include <QElapsedTimer>

namespace ontoscope::mcp {

/// Who asks, and how to reach them while the answer is made.
struct Caller {
    Service& service;
    Client& client;
    std::stop_token stop;
    std::function<void(LogLevel level, Json data)> log;
};

/// One call of a tool, on a thread with the analysis stack. Its functions throw ToolError.
class Call : public Arguments {
public:
    Call(const Caller& who, const Tool& called, const Json& arguments);
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call();

    const Caller& caller;
    const Tool& tool;
    Project& project;
    /// Sent after the payload, which is often a bare list.
    Json meta = Json::object();
    std::string hint;

    qint64 elapsedMilliseconds() const { return m_timer.elapsed(); }

    /// Inside the roots; or, to read, a library's file that a name has led to. Ask for paths before the snapshot, since
    /// one may open the workspace.
    std::string path(const char* name = "file_path");
    /// The same for a project's folder; if it is not given, the first root.
    std::string folder(const char* name);

    /// The workspace as the disk was when this was first asked.
    Resolver& resolver();
    const Snapshot& snapshot() { return resolver().snapshot(); }
    /// After a write.
    void forgetSnapshot() { m_resolver.reset(); }

    /// Whether the engine reads the file. If not, a language server may.
    bool isParsed(const char* name = "file_path");
    FileId file(const char* name = "file_path");
    FileId fileAt(const std::string& path);
    const SourceText& source(const char* name = "file_path");
    std::uint32_t offset(const char* name = "file_path") { return offsetIn(source(name)); }
    Range range() { return rangeIn(source()); }
    /// Fails if no name is at the position.
    NameAt name(const char* fileArgument = "file_path");
    /// The entities that it means, the best first; at least one.
    std::vector<Target> targets();

    /// The part of a list that `limit` and `offset` ask for. The first list's length is `total` in `meta`, and that
    /// of each named one is under `totals`.
    template<typename Items, typename Convert = std::identity>
    Json page(const Items& items, const Convert& convert = {}, const char* listName = nullptr)
    {
        Json list = Json::array();
        const auto [first, last] = pageBounds(std::size(items), listName);
        for (std::size_t index = first; index < last; ++index)
            list.push_back(convert(items[index]));
        return list;
    }
    std::pair<std::size_t, std::size_t> pageBounds(std::size_t total, const char* listName = nullptr);

    /// Adds the `etag` of a version of the answer, and what the payload saves against reading the file.
    Json unlessKnown(Json payload, std::string_view version);

private:
    QElapsedTimer m_timer;
    std::unique_ptr<Resolver> m_resolver;
    std::optional<SourceText> m_unparsedText;
};

/// The first 16 hexadecimal digits of its SHA-256.
std::string etagOf(std::string_view text);

/// Checks the arguments and the phase, runs the tool, and gives a CallToolResult. No failure of the tool throws.
Json callTool(const Caller& caller, const Tool& tool, const Json& arguments);

} // namespace ontoscope::mcp

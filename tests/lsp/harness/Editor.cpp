#include "tests/lsp/harness/Editor.h"

#include <QDir>
#include <QUrl>

namespace ontoscope::test {
namespace {

std::string positionText(const Json& position)
{
    return position.at("line").dump() + ':' + position.at("character").dump();
}

} // namespace

// The folder's name needs escaping in a URI, as users' do.
Editor::Editor(const Files& files, const char* parameters, const QStringList& arguments)
    : server(arguments)
    , m_folder(QDir::temp().filePath("ontoscope é+ XXXXXX"))
{
    for (const auto& [name, text] : files)
        write(name, text);
    Json params = { { "processId", nullptr }, { "rootUri", uri("") }, { "capabilities", Json::object() } };
    params.merge_patch(Json::parse(parameters));
    capabilities = ask("initialize", params).at("capabilities");
    server.notify("initialized", Json::object());
}

void Editor::write(const std::string& name, const std::string& text)
{
    QFile file(path(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly)
        || file.write(QByteArray::fromStdString(text)) < 0)
        throw std::runtime_error("Cannot write " + name);
    m_texts[name] = text;
}

QString Editor::path(const std::string& name) const
{
    return m_folder.path() + '/' + QString::fromStdString(name);
}

std::string Editor::uri(const std::string& name) const
{
    return name.contains(':') ? name : QUrl::fromLocalFile(path(name)).toEncoded().toStdString();
}

void Editor::open(const std::string& name, const std::optional<std::string>& text)
{
    if (text)
        m_texts[name] = *text;
    server.notify("textDocument/didOpen",
        { { "textDocument",
            { { "uri", uri(name) }, { "languageId", name.contains(':') ? "python" : "" }, { "version", ++m_version },
                { "text", m_texts.at(name) } } } });
}

void Editor::change(const std::string& name, Json contentChanges)
{
    server.notify("textDocument/didChange",
        { { "textDocument", { { "uri", uri(name) }, { "version", ++m_version } } },
            { "contentChanges", std::move(contentChanges) } });
}

void Editor::replaceText(const std::string& name, const std::string& text)
{
    m_texts[name] = text;
    change(name, Json::array({ { { "text", text } } }));
}

void Editor::close(const std::string& name)
{
    server.notify("textDocument/didClose", document(name));
}

Json Editor::document(const std::string& name) const
{
    return { { "textDocument", { { "uri", uri(name) } } } };
}

Json Editor::at(const std::string& name, std::string fragment) const
{
    const std::size_t caret = fragment.find('|');
    const std::size_t start = m_texts.at(name).find(fragment.erase(caret, 1));
    if (start == std::string::npos)
        throw std::runtime_error(name + " does not contain " + fragment);
    const QString before = QString::fromStdString(m_texts.at(name).substr(0, start + caret));
    Json params = document(name);
    params["position"]
        = { { "line", before.count('\n') }, { "character", before.size() - before.lastIndexOf('\n') - 1 } };
    return params;
}

Json Editor::ask(const std::string& method, Json params, const Json& more)
{
    params.update(more);
    Json response = server.call(method, std::move(params));
    if (!response.contains("result"))
        throw std::runtime_error(method + " failed: " + response.dump());
    return std::move(response["result"]);
}

Json Editor::awaitDiagnostics(const std::string& name, const std::vector<std::string>& codes)
{
    return server
        .take([&](const Json& message) {
            if (message.value("method", "") != "textDocument/publishDiagnostics"
                || message["params"]["uri"] != uri(name))
                return false;
            return std::ranges::equal(message["params"]["diagnostics"], codes,
                [](const Json& found, const std::string& code) { return found["code"] == code; });
        })
        .at("params");
}

std::string Editor::places(const Json& locations) const
{
    std::string text;
    for (const Json& location : locations) {
        std::string name = location.at("uri");
        if (name.starts_with(uri("")))
            name.erase(0, uri("").size());
        text += (text.empty() ? "" : " ") + name + ':' + positionText(location.at("range").at("start"));
    }
    return text;
}

std::string column(const Json& items, const char* pointer)
{
    std::string text;
    for (const Json& item : items) {
        const Json& value = rpc::lookUp(item, pointer);
        text += (text.empty() ? "" : " ") + (value.is_string() ? value.get<std::string>() : value.dump());
    }
    return text;
}

std::string rangeText(const Json& range)
{
    return positionText(range.at("start")) + '-' + positionText(range.at("end"));
}

} // namespace ontoscope::test

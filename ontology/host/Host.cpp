#include "ontology/host/Host.h"

#include "ontology/host/Entities.h"
#include "ontology/languages/Language.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <expected>
#include <istream>
#include <limits>
#include <ostream>

namespace ontoscope::host {
namespace {

using Reply = nlohmann::ordered_json;
using Request = nlohmann::json;
/// A result, or the code of an error.
using Answer = std::expected<Reply, std::string_view>;

std::string failure(const Reply& id, std::string_view code)
{
    return Reply { { "version", 1 }, { "id", id }, { "error", { { "code", code } } } }.dump();
}

bool hasOnlyKeys(const Request& object, std::initializer_list<std::string_view> keys)
{
    return object.is_object() && static_cast<std::size_t>(std::ranges::count_if(keys, [&](std::string_view key) {
        return object.contains(key);
    })) == object.size();
}

/// Null if the key is absent.
const Request& valueOf(const Request& object, std::string_view key)
{
    static const Request absent;
    const auto found = object.find(key);
    return found != object.end() ? *found : absent;
}

std::optional<Request> parseEnvelope(std::string_view line)
{
    std::size_t keyCount = 0;
    const auto countKeys = [&](int depth, Request::parse_event_t event, const Request&) {
        keyCount += depth == 1 && event == Request::parse_event_t::key ? 1 : 0;
        return true;
    };
    Request request = Request::parse(line, countKeys, false);
    const auto isCounter = [&](std::string_view key) {
        const Request& value = valueOf(request, key);
        return value.is_number_unsigned() && value.get<std::uint64_t>() <= std::numeric_limits<std::uint32_t>::max();
    };
    // The parser takes a NUL for the end of its input.
    if (line.contains('\0') || !hasOnlyKeys(request, { "version", "id", "method", "params" })
        || keyCount != request.size() || !isCounter("version") || !isCounter("id")
        || !valueOf(request, "method").is_string())
        return std::nullopt;
    return std::optional<Request>(std::in_place, std::move(request));
}

Reply listLanguages()
{
    Reply list = Reply::array();
    for (const Language* language : languages())
        list.push_back({ { "id", language->id }, { "displayName", language->displayName },
            { "extensions", language->extensions }, { "source", sourceName(*language) } });
    return { { "languages", list } };
}

const Language* languageOfFile(const std::string& fileName, std::string_view source)
{
    // A name without a dot is its own extension.
    const auto matching
        = languagesFor(fileName.contains('.') || !languagesFor(fileName).empty() ? fileName : '.' + fileName);
    const auto recognised = std::ranges::find_if(matching,
        [&](const Language* language) { return language->recognises != nullptr && language->recognises(source); });
    if (recognised != matching.end())
        return *recognised;
    return matching.empty() ? nullptr : matching.front();
}

Answer extract(const Request& params)
{
    const Request& fileName = valueOf(params, "filename");
    const Request& id = valueOf(params, "language");
    if (!hasOnlyKeys(params, { "filename", "source", "language" }) || !fileName.is_string()
        || !valueOf(params, "source").is_string() || !(id.is_string() || id.is_null()))
        return std::unexpected("invalid-params");
    const auto& source = valueOf(params, "source").get_ref<const std::string&>();
    if (source.size() > maximumSourceSize)
        return std::unexpected("source-limit");
    const Language* language
        = id.is_string() ? findLanguage(id.get<std::string>()) : languageOfFile(fileName.get<std::string>(), source);
    if (language == nullptr)
        return std::unexpected("language-not-found");
    try {
        return Reply { { "language", language->id }, { "source", sourceName(*language) },
            { "entities", extractEntities(*language, source) } };
    } catch (const std::runtime_error&) {
        return std::unexpected("grammar-unavailable");
    } catch (const std::exception&) {
        return std::unexpected("parse-failed");
    }
}

Answer answer(const Request& request, std::int64_t processId)
{
    const Request& method = valueOf(request, "method");
    if (valueOf(request, "version") != 1 || valueOf(request, "id") == 0)
        return std::unexpected("unsupported-envelope");
    if (method == "host.describe")
        return Reply { { "protocol", "ontology-rust-0.1.0+jsonl-v1" }, { "pid", processId },
            { "platforms", Reply::array({ "stdio" }) } };
    if (method == "languages.list")
        return listLanguages();
    if (method == "ontology.extract")
        return extract(valueOf(request, "params"));
    return std::unexpected("unknown-method");
}

std::string replyTo(std::string_view line, std::int64_t processId)
{
    const std::optional<Request> request = parseEnvelope(line);
    if (!request)
        return failure(nullptr, "invalid-request");
    const auto id = valueOf(*request, "id").get<std::uint32_t>();
    Answer result = answer(*request, processId);
    if (!result)
        return failure(id, result.error());
    std::string reply
        = Reply { { "version", 1 }, { "id", id }, { "pid", processId }, { "result", std::move(*result) } }.dump(
            -1, ' ', false, Reply::error_handler_t::replace);
    return reply.size() <= maximumReplySize ? std::move(reply) : failure(id, "response-limit");
}

} // namespace

void serve(std::istream& input, std::ostream& output, std::int64_t processId)
{
    std::string frame(maximumFrameSize, '\0');
    while (output && input.peek() != std::istream::traits_type::eof()) {
        if (!input.getline(frame.data(), std::ssize(frame)).good()) {
            output << failure(nullptr, "frame-limit-or-truncated") << '\n' << std::flush;
            return;
        }
        const std::string_view line(frame.data(), static_cast<std::size_t>(input.gcount()) - 1);
        output << replyTo(line, processId) << '\n' << std::flush;
    }
}

} // namespace ontoscope::host

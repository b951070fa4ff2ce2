#include "lsp/rpc/Message.h"

#include <algorithm>
#include <utility>

namespace ontoscope::rpc {
namespace {

/// The parser's own callback could tell, but with one it takes quadratic time over a list of objects.
bool isTooDeep(const Json& value, int depth = 0)
{
    const auto isChildTooDeep = [depth](const Json& child) { return isTooDeep(child, depth + 1); };
    return depth > maxJsonDepth || (value.is_structured() && std::any_of(value.begin(), value.end(), isChildTooDeep));
}

std::expected<Json, std::string> parse(std::string_view text)
{
    Json value = Json::parse(text, nullptr, false);
    if (isTooDeep(value))
        return std::unexpected("The message is nested more than " + std::to_string(maxJsonDepth) + " levels deep");
    if (value.is_discarded())
        return std::unexpected("The message is not JSON");
    return value;
}

bool isId(const Json& value)
{
    return value.is_string() || value.is_number_integer();
}

Result decodeResult(Json& message)
{
    Json& error = message["error"];
    if (error.is_null())
        return std::move(message["result"]);
    const Json& code = lookUp(error, "/code");
    const Json& text = lookUp(error, "/message");
    if (!code.is_number_integer() || !text.is_string())
        return failure(ErrorCode::InternalError, "The peer sent a malformed error: " + serialize(error));
    return std::unexpected(Error { code.get<ErrorCode>(), text.get<std::string>(), std::move(error["data"]) });
}

void addCall(Json& object, std::string method, Json params)
{
    object["method"] = std::move(method);
    if (!params.is_null())
        object["params"] = std::move(params);
}

void addResult(Json& object, Result result)
{
    if (result) {
        object["result"] = std::move(*result);
        return;
    }
    Error& error = result.error();
    object["error"] = { { "code", std::to_underlying(error.code) }, { "message", std::move(error.message) } };
    if (!error.data.is_null())
        object["error"]["data"] = std::move(error.data);
}

} // namespace

std::expected<Message, Response> decodeMessage(std::string_view text)
{
    auto parsed = parse(text);
    if (!parsed)
        return std::unexpected(Response { nullptr, failure(ErrorCode::ParseError, parsed.error()) });

    Json& message = *parsed;
    const Json id = isId(lookUp(message, "/id")) ? message["id"] : Json();
    const auto invalid = [&id](const char* reason) {
        return std::unexpected(Response { id, failure(ErrorCode::InvalidRequest, reason) });
    };
    if (!message.is_object())
        return invalid("A message must be one JSON object");
    if (message["jsonrpc"] != "2.0")
        return invalid("\"jsonrpc\" must be \"2.0\"");
    if (!message.contains("method") && (message.contains("result") || message.contains("error")))
        return Response { id, decodeResult(message) };
    if (!message["method"].is_string())
        return invalid("\"method\" must be a string");

    auto method = message["method"].get<std::string>();
    if (!message.contains("id"))
        return Notification { std::move(method), std::move(message["params"]) };
    if (id.is_null())
        return invalid("\"id\" must be a string or an integer");
    if (!message["params"].is_null() && !message["params"].is_structured())
        return invalid("\"params\" must be an object or an array");
    return Request { id, std::move(method), std::move(message["params"]) };
}

std::string encodeMessage(Message message)
{
    Json object = { { "jsonrpc", "2.0" } };
    if (auto* request = std::get_if<Request>(&message)) {
        object["id"] = std::move(request->id);
        addCall(object, std::move(request->method), std::move(request->params));
    } else if (auto* notification = std::get_if<Notification>(&message)) {
        addCall(object, std::move(notification->method), std::move(notification->params));
    } else {
        auto& response = std::get<Response>(message);
        object["id"] = std::move(response.id);
        addResult(object, std::move(response.result));
    }
    return serialize(object);
}

} // namespace ontoscope::rpc

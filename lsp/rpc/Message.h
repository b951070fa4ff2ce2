#pragma once

#include "lsp/rpc/Json.h"
#include "ontology/model/Limits.h"

#include <expected>
#include <string>
#include <string_view>
#include <variant>

namespace ontoscope::rpc {

/// JSON-RPC's codes, then LSP's. A peer may send others.
enum class ErrorCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    InternalError = -32603,
    ServerNotInitialized = -32002,
    RequestCancelled = -32800,
    ContentModified = -32801,
    ServerCancelled = -32802,
    RequestFailed = -32803,
};

struct Error {
    ErrorCode code;
    std::string message;
    Json data; ///< Left out if null.
};

using Result = std::expected<Json, Error>;

inline std::unexpected<Error> failure(ErrorCode code, std::string message)
{
    return std::unexpected(Error { code, std::move(message) });
}

struct Request {
    Json id; ///< A string or an integer.
    std::string method;
    Json params; ///< Null if absent.
};

struct Notification {
    std::string method;
    Json params;
};

struct Response {
    Json id; ///< Null if the request's id could not be read.
    Result result;
};

using Message = std::variant<Request, Notification, Response>;

/// Copying and printing JSON recurse, so deeper messages are refused as not JSON.
constexpr int maxJsonDepth = limits::jsonNesting;

/// Reads one JSON-RPC 2.0 message, or gives the response that the sender of a bad one is owed. Batches are refused.
std::expected<Message, Response> decodeMessage(std::string_view text);

/// One line of JSON, without framing.
std::string encodeMessage(Message message);

} // namespace ontoscope::rpc

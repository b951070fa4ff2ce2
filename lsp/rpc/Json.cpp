#include "lsp/rpc/Json.h"

namespace ontoscope::rpc {

std::string serialize(const Json& value)
{
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

const Json& lookUp(const Json& value, const char* pointer)
{
    static const Json none;
    const Json::json_pointer path(pointer);
    return value.contains(path) ? value.at(path) : none;
}

std::string textAt(const Json& value, const char* pointer)
{
    const Json& found = lookUp(value, pointer);
    return found.is_string() ? found.get<std::string>() : std::string();
}

} // namespace ontoscope::rpc

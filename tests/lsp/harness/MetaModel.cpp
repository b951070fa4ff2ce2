#include "tests/lsp/harness/MetaModel.h"

#include "tests/support/TestPaths.h"

#include <QProcess>

#include <cstdlib>
#include <fstream>

namespace ontoscope::test {
namespace {

using rpc::Json;
using rpc::lookUp;

Json loadModel()
{
    if (const char* path = std::getenv("ONTOSCOPE_LSP_META_MODEL"))
        return Json::parse(std::ifstream(path));
    const QString packages = qEnvironmentVariable("ONTOSCOPE_NODE_MODULES");
    if (packages.isEmpty())
        return {};
    QProcess node;
    node.start("node", { sourceDirectory() + "/tests/lsp/data/meta-model.cjs", packages });
    if (!node.waitForFinished(-1) || node.exitCode() != 0)
        throw std::runtime_error("Cannot derive the protocol's model: " + node.readAllStandardError().toStdString());
    return Json::parse(node.readAllStandardOutput().toStdString());
}

const Json& configuredModel()
{
    static const Json model = loadModel();
    return model;
}

bool isOfBaseType(const Json& value, const Json& name)
{
    if (name == "null")
        return value.is_null();
    if (name == "boolean")
        return value.is_boolean();
    if (name == "decimal")
        return value.is_number();
    if (name == "integer" || name == "uinteger")
        return value.is_number_integer() && value <= INT32_MAX && value >= (name == "integer" ? INT32_MIN : 0);
    return value.is_string();
}

std::string unless(bool holds, const std::string& path, const std::string& expectation)
{
    return holds ? "" : path + " is not " + expectation;
}

} // namespace

MetaModel::MetaModel()
    : MetaModel(configuredModel())
{
}

MetaModel::MetaModel(const Json& model)
    : m_model(model)
{
}

void MetaModel::noteSent(const Json& message)
{
    if (message.contains("id") && message.contains("method"))
        m_methodsById[message["id"]] = message["method"];
}

std::string MetaModel::faultIn(const Json& received) const
{
    if (m_model.is_null() || received.contains("error"))
        return {};
    if (received.contains("result")) {
        const auto method = m_methodsById.find(received["id"]);
        const Json* request = method == m_methodsById.end() ? nullptr : find("requests", "method", method->second);
        return request ? check(received["result"], request->at("result"), "result") : "";
    }
    const Json* call = find(received.contains("id") ? "requests" : "notifications", "method", received["method"]);
    if (!call || call->at("messageDirection") == "clientToServer")
        return "A server may not send this method";
    if (!call->contains("params"))
        return unless(!received.contains("params"), "params", "absent");
    return check(lookUp(received, "/params"), call->at("params"), "params");
}

const Json* MetaModel::find(const char* section, const char* key, const Json& name) const
{
    for (const Json& entry : m_model.at(section)) {
        if (entry.at(key) == name)
            return &entry;
    }
    return nullptr;
}

std::string MetaModel::check(const Json& value, const Json& type, const std::string& path) const
{
    const Json& kind = type.at("kind");
    if (kind == "base")
        return unless(isOfBaseType(value, type["name"]), path, type["name"]);
    if (kind == "reference")
        return checkReference(value, type["name"], path);
    if (kind == "literal")
        return checkObject(value, type["value"], path);
    if (kind == "and")
        return checkObject(value, { { "extends", type["items"] }, { "properties", Json::array() } }, path);
    if (kind == "or") {
        std::string faults;
        for (const Json& option : type["items"]) {
            const std::string fault = check(value, option, path);
            if (fault.empty())
                return {};
            faults += (faults.empty() ? "" : ", and ") + fault;
        }
        return faults;
    }
    if (kind != "array" && kind != "tuple" && kind != "map")
        return unless(value == type["value"], path, type["value"].dump());

    if (!(kind == "map" ? value.is_object() : value.is_array())
        || (kind == "tuple" && value.size() != type["items"].size()))
        return unless(false, path, "a matching " + kind.get<std::string>());
    std::size_t index = 0;
    for (const auto& [key, item] : value.items()) {
        const Json& itemType = kind == "tuple" ? type["items"][index++] : type[kind == "map" ? "value" : "element"];
        if (std::string fault = check(item, itemType, path + '/' + key); !fault.empty())
            return fault;
    }
    return {};
}

std::string MetaModel::checkReference(const Json& value, const Json& name, const std::string& path) const
{
    if (const Json* structure = find("structures", "name", name))
        return checkObject(value, *structure, path);
    if (const Json* alias = find("typeAliases", "name", name))
        return check(value, alias->at("type"), path);

    const Json* enumeration = find("enumerations", "name", name);
    if (!enumeration)
        return "The model lacks " + name.dump();
    if (enumeration->value("supportsCustomValues", false))
        return check(value, enumeration->at("type"), path);
    const auto isValue = [&value](const Json& entry) { return entry["value"] == value; };
    return unless(std::ranges::any_of(enumeration->at("values"), isValue), path, name);
}

std::string MetaModel::checkObject(const Json& value, const Json& structure, const std::string& path) const
{
    if (!value.is_object())
        return unless(false, path, "an object");
    Properties properties;
    collectProperties(structure, properties);
    for (const auto& [name, property] : properties) {
        if (!value.contains(name) && !property->value("optional", false))
            return unless(false, path + '/' + name, "present");
    }
    for (const auto& [name, item] : value.items()) {
        if (!properties.contains(name))
            return unless(false, path + '/' + name, "in the protocol");
        if (std::string fault = check(item, properties[name]->at("type"), path + '/' + name); !fault.empty())
            return fault;
    }
    return {};
}

void MetaModel::collectProperties(const Json& structure, Properties& properties) const
{
    for (const Json& property : structure.at("properties"))
        properties.emplace(property["name"], &property);
    for (const char* relation : { "/extends", "/mixins" }) {
        for (const Json& base : lookUp(structure, relation))
            collectProperties(*find("structures", "name", base["name"]), properties);
    }
}

} // namespace ontoscope::test

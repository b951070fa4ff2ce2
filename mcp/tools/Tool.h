#pragma once

#include "lsp/rpc/Json.h"

#include <span>

namespace ontoscope::mcp {

using rpc::Json;

class Call;
struct Parameter;
using Parameters = std::vector<Parameter>;

struct Parameter {
    enum class Type : std::uint8_t { String, Integer, Boolean, Object, Strings, Objects, Array };

    const char* name;
    Type type;
    const char* description;
    bool isRequired = false;
    std::vector<std::string_view> choices; ///< Of a string; empty for any.
    int minimum = 1; ///< Of an integer.
    Parameters fields; ///< Of each item of Objects.

    Parameter required() const;
};

/// What a tool does beside answering. It decides the annotations, and which calls may overlap.
enum class Effect : std::uint8_t {
    Reads,
    ChangesServer, ///< Only the server's own state.
    Writes,
    Runs, ///< Starts a program of the project's.
};

/// One row of the table from which tools are listed, checked, called and documented.
struct Tool {
    const char* name;
    const char* title;
    const char* description;
    Parameters parameters;
    /// Gives the payload; a string is sent as plain text. It throws to fail.
    Json (*run)(Call& call);
    const char* hint; ///< The next step, unless the call sets another.
    Effect effect = Effect::Reads;
};

using Tools = std::vector<Tool>;

struct ToolGroup {
    const char* title;
    Tools (*make)();
};

std::span<const ToolGroup> toolGroups();
std::span<const Tool> tools();
const Tool* findTool(std::string_view name);
bool isCoreTool(const Tool& tool);
/// As `tools/list` shows it.
Json describeTool(const Tool& tool);
/// Throws ToolError. A null counts as absent.
void checkArguments(const Parameters& parameters, const Json& arguments);

// The parts of the table, each defined in the file of that name.
Tools analysisTools();
Tools editingTools();
Tools impactTools();
Tools navigationTools();
Tools simulationTools();
Tools taskTools();
Tools typingTools();
Tools workspaceTools();

Parameters operator+(Parameters left, const Parameters& right);

/// Makers of parameters, and those that many tools share.
namespace takes {

Parameter text(const char* name, const char* description);
Parameter choice(const char* name, const char* description, std::vector<std::string_view> choices);
Parameter integer(const char* name, const char* description, int minimum = 1);
Parameter flag(const char* name, const char* description);
Parameter texts(const char* name, const char* description);
Parameter objects(const char* name, const char* description, Parameters fields);

Parameter filePath();
Parameter languageId();
Parameter etag();
/// A line and column, or a pattern.
Parameters caret();
/// A file and a caret.
Parameters position();
/// A file and a range.
Parameters range();
Parameters paging();

} // namespace takes

} // namespace ontoscope::mcp

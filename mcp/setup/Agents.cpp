#include "mcp/setup/Agents.h"

#include "engine/files/Disk.h"
#include "engine/files/NativePath.h"
#include "ontology/rules/Paths.h"

#include <QDir>
#include <QStandardPaths>

#include <array>

namespace ontoscope::mcp {
namespace {

QString applicationSettingsFolder()
{
#if defined(Q_OS_WIN)
    return qEnvironmentVariable("APPDATA");
#elif defined(Q_OS_MACOS)
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
#else
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
#endif
}

} // namespace

std::span<const Agent> agents()
{
    constexpr std::string_view cline
        = "%/Code/User/globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json";
    constexpr std::string_view windsurf = "~/.codeium/windsurf/mcp_config.json";
    constexpr std::string_view desktop = "%/Claude/claude_desktop_config.json";
    static constexpr auto table = std::to_array<Agent>({
        { "claude-code", "Claude Code", "~/.claude", { ".mcp.json", "CLAUDE.md", ".claude/skills" },
            { "~/.claude.json", "~/.claude/CLAUDE.md", "~/.claude/skills" } },
        { "claude-desktop", "Claude Desktop", "%/Claude", { desktop }, { desktop } },
        { "cline", "Cline", "%/Code/User/globalStorage/saoudrizwan.claude-dev", { cline, ".clinerules" }, { cline } },
        { "codex", "Codex", "~/.codex", { ".codex/config.toml", "AGENTS.md", ".agents/skills" },
            { "~/.codex/config.toml", "~/.codex/AGENTS.md", "~/.agents/skills" }, "mcp_servers" },
        { "cursor", "Cursor", "~/.cursor", { ".cursor/mcp.json", ".cursor/rules/ontoscope.mdc", ".cursor/skills" },
            { "~/.cursor/mcp.json", {}, "~/.cursor/skills" } },
        { "gemini", "Gemini CLI", "~/.gemini", { ".gemini/settings.json", "GEMINI.md", ".gemini/skills" },
            { "~/.gemini/settings.json", "~/.gemini/GEMINI.md", "~/.gemini/skills" } },
        { "vscode", "VS Code", "%/Code/User",
            { ".vscode/mcp.json", ".github/copilot-instructions.md", ".github/skills" }, { "%/Code/User/mcp.json" },
            "servers" },
        { "windsurf", "Windsurf", "~/.codeium/windsurf", { windsurf, ".windsurfrules" },
            { windsurf, "~/.windsurfrules" } },
    });
    return table;
}

std::string agentPath(std::string_view path, const std::string& project)
{
    const std::string spelt = path.starts_with("~/") ? paths::join(QDir::homePath().toStdString(), path.substr(2))
        : path.starts_with("%/") ? paths::join(applicationSettingsFolder().toStdString(), path.substr(2))
                                 : paths::join(project, path);
    return enginePath(std::filesystem::weakly_canonical(nativePath(spelt)));
}

bool isInstalled(const Agent& agent)
{
    return existsOnDisk(agentPath(agent.sign, {}));
}

} // namespace ontoscope::mcp

#include "engine/files/Disk.h"
#include "engine/tasks/Tasks.h"
#include "ontology/rules/Paths.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>

namespace ontoscope {
namespace {

using Words = std::vector<std::string>;

constexpr std::chrono::seconds moduleProbeTimeout(20);

struct TaskRequest {
    TaskKind kind;
    std::string folder;
    std::string target; ///< Below the folder, after "./" so that it is never an option; or empty.
    bool isFile;

    bool isBuild() const { return kind == TaskKind::Build; }
    bool has(std::string_view name) const { return existsOnDisk(paths::join(folder, name)); }
    Words withTarget(Words words) const
    {
        if (!target.empty())
            words.push_back(target);
        return words;
    }
};

Task commandOf(Words words, bool checksTypes = true)
{
    return { .command = { .arguments = std::move(words) }, .checksTypes = checksTypes };
}

/// The project's own copy of a program, in a folder such as `node_modules/.bin` here or above, else its bare name.
std::string localProgram(const std::string& start, std::initializer_list<const char*> places, const std::string& name)
{
    for (std::string_view folder = start; !folder.empty(); folder = paths::folderOf(folder)) {
        for (const char* place : places) {
            if (std::string found = findProgram(paths::join(paths::join(folder, place), name)); !found.empty())
                return found;
        }
        if (existsOnDisk(paths::join(folder, ".git")))
            break;
    }
    return name;
}

std::string pythonFor(const std::string& folder)
{
    const std::string own
        = localProgram(folder, { ".venv/bin", "venv/bin", ".venv/Scripts", "venv/Scripts" }, "python");
    return own == "python" && !findProgram("python3").empty() ? "python3" : own;
}

Task goTask(const TaskRequest& request)
{
    const std::string folder = request.target.empty() ? "." : request.target;
    const std::string packages = request.isFile ? folder.substr(0, folder.rfind('/')) : folder + "/...";
#ifdef Q_OS_WIN
    const char* nowhere = "NUL";
#else
    const char* nowhere = "/dev/null";
#endif
    return commandOf(request.isBuild() ? Words { "go", "build", "-o", nowhere, packages }
                                       : Words { "go", "test", "-fullpath", packages });
}

Task cargoTask(const TaskRequest& request)
{
    Words words = { "cargo", request.isBuild() ? "build" : "test", "--message-format=short" };
    if (!request.isBuild())
        words.emplace_back("--no-fail-fast");
    std::string crate = request.target;
    while (crate.size() > 1 && !request.has(crate + "/Cargo.toml"))
        crate.resize(crate.rfind('/'));
    if (crate.size() > 1)
        words.insert(words.end(), { "--manifest-path", crate + "/Cargo.toml" });
    if (!request.isBuild() && request.isFile && paths::folderOf(request.target) == crate + "/tests")
        words.push_back("--test=" + std::string(paths::stemOf(request.target)));
    return commandOf(words);
}

Task pythonTask(const TaskRequest& request)
{
    const std::string python = pythonFor(request.folder);
    const auto isInstalled = [&](const std::string& module) {
        const std::string probe = "import importlib.util, sys; sys.exit(not importlib.util.find_spec(sys.argv[1]))";
        return runProcess({ { python, "-c", probe, module }, request.folder }, { moduleProbeTimeout }).succeeded();
    };
    const std::string target = request.target.empty() ? "." : request.target;
    if (request.isBuild() && isInstalled("mypy"))
        return commandOf({ python, "-m", "mypy", "--show-column-numbers", "--no-pretty", target });
    if (request.isBuild()) {
        // Forced, since compiled files are judged by a time stamp in whole seconds.
        Task task = commandOf(
            { python, "-m", "compileall", "-q", "-f", "-x", R"([/\\](\.\w+|venv|node_modules)[/\\])", target }, false);
        task.command.environment["PYTHONPYCACHEPREFIX"]
            = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toStdString()
            + "/ontoscope/python";
        return task;
    }
    Task task = isInstalled("pytest") ? commandOf(request.withTarget({ python, "-m", "pytest", "-q", "--tb=short" }))
        : request.isFile              ? commandOf({ python, "-m", "unittest", target.substr(2) })
        : request.target.empty() && request.has("tests") && !request.has("tests/__init__.py")
        ? commandOf({ python, "-m", "unittest", "discover", "-s", "tests" })
        : commandOf({ python, "-m", "unittest", "discover", "-s", target });
    task.command.environment["PYTHONDONTWRITEBYTECODE"] = "1";
    return task;
}

Task nodeTask(const TaskRequest& request)
{
    if (!request.isBuild())
        return commandOf(request.withTarget({ "npm", "test", "--silent", "--" }));
    const std::string own = request.target + "/tsconfig.json";
    const std::string project = !request.target.empty() && request.has(own) ? own
        : request.has("tsconfig.json")                                      ? "tsconfig.json"
                                                                            : "jsconfig.json";
    if (!request.has(project))
        return commandOf({ "npm", "run", "build", "--silent" }, false);
    const std::string compiler = localProgram(request.folder, { "node_modules/.bin" }, "tsc");
    return commandOf({ compiler, "--noEmit", "--pretty", "false", "-p", project });
}

Task nativeTask(const TaskRequest& request)
{
    if (!request.has("CMakeLists.txt"))
        return commandOf(request.isBuild() ? Words { "make" } : Words { "make", "test" });
    return commandOf(request.isBuild() ? Words { "cmake", "--build", "build" }
                                       : Words { "ctest", "--test-dir", "build", "--output-on-failure" });
}

Task jvmTask(const TaskRequest& request)
{
    if (request.has("pom.xml"))
        return commandOf(
            { request.has("mvnw") ? "./mvnw" : "mvn", "-B", "-q", request.isBuild() ? "compile" : "test" });
    return commandOf({ request.has("gradlew") ? "./gradlew" : "gradle", "--console=plain",
        request.isBuild() ? "assemble" : "test" });
}

Task dotnetTask(const TaskRequest& request)
{
    return commandOf({ "dotnet", request.isBuild() ? "build" : "test", "--nologo" });
}

Task swiftTask(const TaskRequest& request)
{
    return commandOf({ "swift", request.isBuild() ? "build" : "test" });
}

struct Toolchain {
    std::vector<std::string_view> languages;
    QStringList manifests;
    Task (*plan)(const TaskRequest&);
};

/// Manifests that sit beside those of other languages come late.
const std::vector<Toolchain>& toolchains()
{
    static const std::vector<Toolchain> table = {
        { { "go" }, { "go.mod", "go.work" }, goTask },
        { { "rust" }, { "Cargo.toml" }, cargoTask },
        { { "python" }, { "pyproject.toml", "setup.py", "setup.cfg", "requirements.txt" }, pythonTask },
        { { "java", "kotlin" }, { "pom.xml", "build.gradle", "build.gradle.kts" }, jvmTask },
        { { "csharp" }, { "*.sln", "*.csproj" }, dotnetTask },
        { { "swift" }, { "Package.swift" }, swiftTask },
        { { "typescript", "tsx", "javascript", "vue", "svelte" }, { "tsconfig.json", "package.json" }, nodeTask },
        { { "cpp", "c" }, { "CMakeLists.txt", "Makefile" }, nativeTask },
        { { "python" }, { "*.py" }, pythonTask },
    };
    return table;
}

std::expected<ProcessCommand, std::string> readyToRun(ProcessCommand command, const std::string& folder)
{
    if (findProgram(command.arguments.front(), folder).empty())
        return std::unexpected(command.arguments.front() + " is not installed, or not on PATH");
    command.folder = folder;
    command.mergesErrors = true;
    command.environment.insert({ { "NO_COLOR", "1" }, { "CI", "1" } });
    return command;
}

} // namespace

std::vector<std::string_view> taskLanguages()
{
    std::vector<std::string_view> all;
    for (const Toolchain& toolchain : toolchains()) {
        std::ranges::copy_if(toolchain.languages, std::back_inserter(all),
            [&all](std::string_view language) { return !std::ranges::contains(all, language); });
    }
    return all;
}

std::expected<Task, std::string> planTask(
    TaskKind kind, const std::string& folder, std::string_view language, const std::string& target)
{
    const QDir listing(QString::fromStdString(folder));
    const auto toolchain = std::ranges::find_if(toolchains(), [&](const Toolchain& each) {
        return language.empty() ? !listing.entryList(each.manifests, QDir::Files).isEmpty()
                                : std::ranges::contains(each.languages, language);
    });
    if (toolchain == toolchains().end())
        return std::unexpected(
            folder + " has no manifest of a known build tool; name the project's folder or its language");
    if (!target.empty() && !(paths::isInside(target, folder) && existsOnDisk(target)))
        return std::unexpected(target + " is no file or folder in " + folder);

    const std::string below = target.size() > folder.size() ? '.' + target.substr(folder.size()) : "";
    Task task = toolchain->plan({ kind, folder, below, !below.empty() && !isFolder(target) });
    return readyToRun(task.command, folder).transform([&](ProcessCommand command) {
        return Task { kind, toolchain->languages.front(), std::move(command), task.checksTypes };
    });
}

std::expected<ProcessCommand, std::string> planDocumentation(
    const std::string& folder, std::string_view language, const std::string& symbol)
{
    // pydoc runs a file if it is given a path, and either tool would take a leading dash for an option.
    static const QRegularExpression dotted(R"(\A\w+(\.\w+)*\z)");
    static const QRegularExpression imported(R"(\A\w[\w-]*([./]\w[\w-]*)*\z)");
    if (language != "go" && language != "python")
        return std::unexpected("only Go and Python have a tool that prints documentation");
    if (!(language == "go" ? imported : dotted).match(QString::fromStdString(symbol)).hasMatch())
        return std::unexpected("it is not a dotted name");
    return readyToRun(
        { language == "go" ? Words { "go", "doc", symbol } : Words { pythonFor(folder), "-B", "-m", "pydoc", symbol } },
        folder);
}

} // namespace ontoscope

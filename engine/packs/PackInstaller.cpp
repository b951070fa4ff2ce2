#include "engine/packs/PackInstaller.h"

#include "engine/files/Disk.h"
#include "engine/packs/Packs.h"
#include "engine/system/Process.h"
#include "ontology/rules/Paths.h"

#include <QDir>
#include <QProcess>
#include <QSaveFile>
#include <QTemporaryDir>

#include <algorithm>
#include <format>
#include <list>

namespace ontoscope {
namespace {

using Done = std::expected<void, std::string>;

Done runCompiler(const char* variable, const char* usual, const std::vector<std::string>& arguments,
    const PackRequest& request, const std::string& folder)
{
    ProcessCommand command { .folder = folder, .mergesErrors = true };
    for (const QString& word : QProcess::splitCommand(qEnvironmentVariable(variable)))
        command.arguments.push_back(word.toStdString());
    if (command.arguments.empty())
        command.arguments = { usual };
    if (findProgram(command.arguments.front()).empty())
        return std::unexpected(std::format(
            "the compiler '{}' was not found; install one, or name it in {}", command.arguments.front(), variable));
    command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
    const ProcessResult result
        = runProcess(command, { .timeout = std::chrono::minutes(20), .outputBytes = 4000, .stop = request.stop });
    if (!result.succeeded())
        return std::unexpected("it does not compile:\n" + result.output + result.errors);
    return {};
}

Done compileGrammar(const GrammarEntry& grammar, const std::string& library, const PackRequest& request)
{
    const std::string sources = grammar.folder + "/src";
    const std::string folder(paths::folderOf(library));
    if (!existsOnDisk(sources + "/parser.c"))
        return std::unexpected(sources + "/parser.c is missing; 'tree-sitter generate' writes it");
    std::vector<std::string> arguments { "-O2", "-DNDEBUG", "-fPIC", "-w", "-I" + sources };
    const auto with = [&arguments](std::vector<std::string> more) {
        more.insert(more.begin(), arguments.begin(), arguments.end());
        return more;
    };
    if (existsOnDisk(sources + "/scanner.cc") && !existsOnDisk(sources + "/scanner.c")) {
        Done done
            = runCompiler("CC", "cc", with({ "-c", sources + "/parser.c", "-o", "parser.o" }), request, folder)
                  .and_then([&] {
                      return runCompiler("CXX", "c++",
                          with({ "-shared", "parser.o", sources + "/scanner.cc", "-o", library }), request, folder);
                  });
        QFile::remove(QString::fromStdString(folder + "/parser.o"));
        return done;
    }
    if (existsOnDisk(sources + "/scanner.c"))
        arguments.push_back(sources + "/scanner.c");
    return runCompiler("CC", "cc", with({ "-shared", sources + "/parser.c", "-o", library }), request, folder);
}

Done savePackFile(const std::string& path, const std::expected<std::string, std::string>& text)
{
    if (!text)
        return std::unexpected(text.error());
    QSaveFile file(QString::fromStdString(path));
    if (!text->empty()
        && (!file.open(QIODevice::WriteOnly) || file.write(text->data(), std::ssize(*text)) < 0 || !file.commit()))
        return std::unexpected(path + " could not be written: " + file.errorString().toStdString());
    return {};
}

/// Makes the pack in a folder of its own, and loads it from there.
Done stagePack(GrammarEntry grammar, const std::string& stage, const PackRequest& request)
{
    // A program that has loaded an earlier library would be given that again for the same path.
    grammar.library = std::format(
        "{}/{}-{}{}", stage, grammar.name, stage.substr(stage.rfind('-') + 1), nativeGrammarLoader().suffix());
    const Done made
        = compileGrammar(grammar, grammar.library, request)
              .and_then([&] { return savePackFile(stage + "/tags.scm", readQueries(grammar.tags)); })
              .and_then([&] { return savePackFile(stage + "/locals.scm", readQueries(grammar.locals)); })
              .and_then([&] { return savePackFile(paths::join(stage, grammarManifestName), packManifest(grammar)); });
    if (!made)
        return std::unexpected("the grammar '" + grammar.name + "' cannot be added: " + made.error());
    if (const InstalledPack trial(grammar, nativeGrammarLoader()); !trial.problem().empty())
        return std::unexpected(trial.problem());
    return {};
}

Done replaceFolder(const QString& target, const QString& stage)
{
    const QString earlier = stage + "-earlier";
    const bool replaces = QDir().rename(target, earlier);
    if (!QDir().rename(stage, target)) {
        QDir().rename(earlier, target);
        return std::unexpected(target.toStdString() + " could not be replaced");
    }
    if (replaces)
        QDir(earlier).removeRecursively();
    return {};
}

/// Why a grammar is not added, or nothing. Drops the file types that built-in languages have.
std::string obstacleTo(GrammarEntry& grammar, std::vector<std::string>& notes)
{
    if (const Language* namesake = findLanguage(grammar.name); namesake != nullptr && namesake->pack == nullptr)
        return "'" + grammar.name + "' is built in";
    std::erase_if(grammar.fileTypes, [&](const std::string& type) {
        const std::vector<const Language*> rivals = languagesFor('.' + type);
        const bool isTaken = !rivals.empty() && rivals.front()->pack == nullptr;
        if (isTaken)
            notes.push_back(std::format("'.{}' stays with {}", type, rivals.front()->displayName));
        return isTaken;
    });
    if (grammar.fileTypes.empty())
        return std::format(
            "'{0}' names no file types of its own; give them: --grammar {0} --extension EXTENSION", grammar.name);
    return {};
}

std::expected<std::vector<GrammarEntry>, std::string> chosenGrammars(
    const PackRequest& request, std::vector<std::string>& notes)
{
    auto all = readGrammarEntries(request.folder);
    if (!all)
        return all;
    std::string names;
    for (const GrammarEntry& grammar : *all)
        names += (names.empty() ? "" : ", ") + grammar.name;
    for (const std::string& name : request.grammars) {
        if (!std::ranges::contains(*all, name, &GrammarEntry::name))
            return std::unexpected(std::format("{} has no grammar '{}', only {}", request.folder, name, names));
    }
    if (!request.grammars.empty())
        std::erase_if(
            *all, [&](const GrammarEntry& grammar) { return !std::ranges::contains(request.grammars, grammar.name); });
    if (!request.fileTypes.empty() && all->size() > 1)
        return std::unexpected("extensions are for one grammar; choose with --grammar among " + names);

    std::vector<GrammarEntry> chosen;
    for (GrammarEntry& grammar : *all) {
        if (!request.fileTypes.empty())
            grammar.fileTypes.clear();
        for (const std::string& type : request.fileTypes)
            grammar.fileTypes.push_back(type.substr(type.starts_with('.') ? 1 : 0));
        grammar.isData |= request.isData;
        if (std::string obstacle = obstacleTo(grammar, notes); !obstacle.empty())
            notes.push_back(std::move(obstacle));
        else
            chosen.push_back(std::move(grammar));
    }
    if (chosen.empty())
        return std::unexpected(
            notes.size() > 1 && request.grammars.empty() ? notes.back() + "\nIts grammars are " + names : notes.back());
    return chosen;
}

} // namespace

std::expected<AddedPacks, std::string> addPacks(const PackRequest& request)
{
    if (!isFolder(request.folder))
        return std::unexpected(request.folder + " is not a folder");
    AddedPacks added;
    const auto grammars = chosenGrammars(request, added.notes);
    if (!grammars)
        return std::unexpected(grammars.error());

    const QString home = QString::fromStdString(userPackFolder());
    QDir().mkpath(home);
    std::list<QTemporaryDir> stages; // Beside the folder of packs, so that a rename installs one.
    for (const GrammarEntry& grammar : *grammars) {
        const QTemporaryDir& stage = stages.emplace_back(home + "-new-XXXXXX");
        if (!stage.isValid())
            return std::unexpected(userPackFolder() + " cannot be written to: " + stage.errorString().toStdString());
        if (const Done staged = stagePack(grammar, stage.path().toStdString(), request); !staged)
            return std::unexpected(staged.error());
    }
    Done installed;
    for (const GrammarEntry& grammar : *grammars) {
        installed = installed.and_then(
            [&] { return replaceFolder(home + '/' + QString::fromStdString(grammar.name), stages.front().path()); });
        stages.pop_front();
        added.ids.push_back(grammar.name);
    }
    findPacks();
    return installed.transform([&] { return added; });
}

std::expected<void, std::string> removePack(const std::string& id)
{
    const QDir home(QString::fromStdString(userPackFolder()));
    const QString name = QString::fromStdString(id);
    if (!home.entryList(QDir::Dirs | QDir::NoDotAndDotDot).contains(name))
        return std::unexpected("'" + id + "' is no pack in " + userPackFolder());
    // A link is removed, and not what it leads to.
    const QString folder = home.filePath(name);
    const bool isRemoved = QFileInfo(folder).isSymLink() ? QFile::remove(folder) : QDir(folder).removeRecursively();
    findPacks();
    if (!isRemoved)
        return std::unexpected(folder.toStdString() + " could not be removed");
    return {};
}

} // namespace ontoscope

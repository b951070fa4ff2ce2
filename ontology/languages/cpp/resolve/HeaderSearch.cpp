#include "ontology/languages/cpp/resolve/HeaderSearch.h"

#include "ontology/languages/Language.h"
#include "ontology/languages/cpp/CppFlags.h"
#include "ontology/rules/Paths.h"

#include <algorithm>

namespace ontoscope::cpp {
namespace {

bool listsWord(std::string_view list, std::string_view word)
{
    for (std::size_t at = list.find(word); !word.empty() && at != std::string_view::npos;
        at = list.find(word, at + 1)) {
        if (at > 0 && list[at - 1] == ' ' && list.substr(at + word.size()).starts_with(' '))
            return true;
    }
    return false;
}

/// A project's file of such a name is a stand-in for another platform, or just a namesake.
bool isSystemHeader(std::string_view name)
{
    constexpr std::string_view stems
        = " assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal stdalign stdarg "
          "stdatomic stdbit stdbool stddef stdint stdio stdlib stdnoreturn string tgmath threads time uchar wchar "
          "wctype "
          "aio alloca byteswap dirent dlfcn elf endian err error fcntl features fnmatch getopt glob grp iconv io "
          "langinfo "
          "libgen libintl link malloc memory netdb paths poll process pthread pwd regex sched search semaphore spawn "
          "strings syslog termios unistd utime windows winsock2 ";
    if (name.starts_with("sys/") || name.starts_with("arpa/") || name.starts_with("netinet/"))
        return true;
    return !name.contains('/')
        && (!name.contains('.') || (name.ends_with(".h") && listsWord(stems, paths::stemOf(name))));
}

/// Above zero for a path that a default build would use, and below for another platform's or a test's.
int favour(std::string_view path)
{
    constexpr std::string_view usual = " include linux unix posix x86 x86_64 amd64 x64 generic default ";
    constexpr std::string_view unusual
        = " win win32 windows msvc darwin mac macos osx ios android wasm test tests testing "
          "mock mocks stub stubs fake fakes example examples tools compat "
          "alpha arc arm arm64 aarch64 ia64 loongarch m68k mips parisc powerpc ppc riscv s390 sh sparc um xtensa ";
    int score = 0;
    for (path = paths::folderOf(path); !path.empty(); path = paths::folderOf(path))
        score += (listsWord(usual, paths::fileNameOf(path)) ? 1 : 0)
            - (listsWord(unusual, paths::fileNameOf(path)) ? 2 : 0);
    return score;
}

} // namespace

bool isCFamily(const FileHead& file)
{
    return file.language != nullptr && file.language->family == "c";
}

bool isTranslationUnit(std::string_view path)
{
    const std::string_view extension = path.substr(path.rfind('.') + 1);
    return extension.starts_with('c') || extension.starts_with('C');
}

HeaderSearch::HeaderSearch(const ProjectFiles& project)
    : m_project(project)
{
    for (const FileId id : project.files()) {
        if (const FileHead& file = project.head(id); isCFamily(file) && file.origin != Origin::Stub)
            m_tables->filesByName[paths::fileNameOf(file.path)].push_back(id);
    }
    for (const auto& [path, text] : project.manifests()) {
        if (isCompilationDatabase(paths::fileNameOf(path)))
            m_tables->databases.emplace_back(path, readCompileCommands(path, text));
    }
}

HeaderSearch::HeaderSearch(const HeaderSearch& source, const ProjectFiles& edited)
    : m_project(edited)
    , m_tables(source.m_tables)
{
}

bool HeaderSearch::forcesIncludes() const
{
    return std::ranges::any_of(m_tables->databases, [](const auto& database) {
        const auto forces = [](const IncludeOptions& options) { return !options.forcedIncludes.empty(); };
        return forces(database.second->defaults) || std::ranges::any_of(database.second->distinctOptions, forces);
    });
}

/// From the database that lists the file, else from the nearest one that is above it or in a build folder beside it.
const IncludeOptions* HeaderSearch::optionsFor(const std::string& path) const
{
    const IncludeOptions* nearest = nullptr;
    int nearestDepth = -1;
    for (const auto& [place, commands] : m_tables->databases) {
        const IncludeOptions& options = commands->optionsFor(path);
        if (&options != &commands->defaults)
            return &options;
        const std::string_view folder = paths::folderOf(place);
        const bool covers = paths::isInside(path, place.ends_with(".json") ? paths::folderOf(folder) : folder);
        if (const int depth = paths::sharedDepth(path, place); covers && depth > nearestDepth) {
            nearest = &options;
            nearestDepth = depth;
        }
    }
    return nearest;
}

FileId HeaderSearch::findIn(std::string_view folder, std::string_view name, FileId from) const
{
    const FileId found = m_project.findFile(paths::join(folder, name));
    return found != from && isCFamily(m_project.head(found)) ? found : FileId::None;
}

FileId HeaderSearch::findBySuffix(std::string_view name, FileId from) const
{
    while (name.starts_with("../") || name.starts_with("./"))
        name.remove_prefix(name.find('/') + 1);
    const auto namesakes = m_tables->filesByName.find(paths::fileNameOf(name));
    if (namesakes == m_tables->filesByName.end())
        return FileId::None;
    const std::string& includer = m_project.head(from).path;
    const auto rank = [&](FileId id) {
        const std::string_view path = m_project.head(id).path;
        const std::string_view base = path.substr(0, path.size() - name.size());
        // A folder above the includer, or its `include`, is likelier to be searched than one to the side.
        const std::string_view home = base.substr(0, base.size() - (base.ends_with("/include/") ? 8 : 0));
        return std::tuple(paths::sharedDepth(includer, std::string(base) + 'x'), includer.starts_with(home),
            favour(base), -std::ranges::count(path, '/'));
    };
    FileId best = FileId::None;
    for (const FileId id : namesakes->second) {
        const std::string_view path = m_project.head(id).path;
        const bool matches = id != from && path.size() > name.size() && path.ends_with(name)
            && path[path.size() - name.size() - 1] == '/';
        if (matches && (best == FileId::None || rank(id) > rank(best)))
            best = id;
    }
    // Linux generates the `asm` headers that an architecture lacks, as wrappers of generic ones.
    const bool isForeign = best == FileId::None || (!std::get<1>(rank(best)) && std::get<2>(rank(best)) < 0);
    return isForeign && name.starts_with("asm/") ? findBySuffix("asm-generic" + std::string(name.substr(3)), from)
                                                 : best;
}

ModuleTarget HeaderSearch::find(ExprRef include) const
{
    const SourceFile& file = m_project.file(include.file);
    const bool isAngled = file.facts[include.id].flags.has(angled);
    std::string name(file.facts.nameOf(include.id).text);
    std::ranges::replace(name, '\\', '/');

    FileId found = FileId::None;
    const auto search
        = [&](std::string_view folder) { found = found != FileId::None ? found : findIn(folder, name, include.file); };
    if (m_tables->filesByName.contains(paths::fileNameOf(name))) {
        if (!isAngled)
            search(paths::folderOf(file.path));
        if (const IncludeOptions* options = optionsFor(file.path))
            std::ranges::for_each(options->folders, search);
        std::ranges::for_each(m_project.sourceRoots(), search);
        if (found == FileId::None && (!isAngled || !isSystemHeader(name)))
            found = findBySuffix(name, include.file);
        // A C library's own headers.
        for (const std::string& root : m_project.roots())
            search(root + "/include");
    }
    if (found != FileId::None)
        return ModuleTarget::ofFile(found);
    // What Qt generates from a file adds nothing that the file itself uses.
    return { isAngled || isSystemHeader(name) || name.ends_with(".moc") || name.starts_with("moc_")
            ? ModuleTarget::Kind::External
            : ModuleTarget::Kind::Unknown };
}

std::vector<FileId> HeaderSearch::forcedIncludes(FileId file) const
{
    std::vector<FileId> found;
    if (const IncludeOptions* options = optionsFor(m_project.head(file).path)) {
        for (const std::string& path : options->forcedIncludes)
            found.push_back(findIn("/", path, file));
    }
    std::erase(found, FileId::None);
    return found;
}

std::vector<std::string> HeaderSearch::probablePaths(ExprRef include) const
{
    const SourceFile& file = m_project.file(include.file);
    const std::string_view name = file.facts.nameOf(include.id).text;
    if (isSystemHeader(name))
        return {};
    std::vector<std::string> probable { paths::join(paths::folderOf(file.path), name) };
    for (const std::string& root : m_project.roots()) {
        for (const char* folder : { "", "/include", "/build", "/build/include" })
            probable.push_back(paths::join(root + folder, name));
        if (const IncludeOptions* options = optionsFor(file.path)) {
            for (const std::string& folder : options->folders) {
                if (paths::isInside(folder, root))
                    probable.push_back(paths::join(folder, name));
            }
        }
    }
    return probable;
}

std::vector<ManifestProblem> HeaderSearch::problems() const
{
    std::vector<ManifestProblem> problems;
    for (const auto& [path, commands] : m_tables->databases) {
        if (!commands->problem.empty())
            problems.push_back({ std::string(path), commands->problem });
    }
    return problems;
}

} // namespace ontoscope::cpp

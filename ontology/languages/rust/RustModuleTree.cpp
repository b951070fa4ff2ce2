#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/languages/rust/RustConfiguration.h"
#include "ontology/languages/rust/RustMarks.h"
#include "ontology/languages/rust/RustModules.h"
#include "ontology/rules/Paths.h"

#include <algorithm>

// Gives each file its place.
namespace ontoscope::rust {
namespace {

bool ownsItsFolder(std::string_view path)
{
    const std::string_view name = paths::fileNameOf(path);
    return name == "mod.rs" || name == "lib.rs" || name == "main.rs";
}

DeclId declarationWith(const FileFacts& facts, ExprId specifier)
{
    for (const DeclId id : facts.declaredIn(facts[specifier].scope, facts[specifier].name)) {
        if (facts[id].value == specifier)
            return id;
    }
    return DeclId::None;
}

} // namespace

Modules::Modules(const ProjectFiles& project)
    : m_project(project)
    , m_packages(readPackages(project.manifests(), m_problems))
{
    linkPackages();
    std::vector<FileId> files;
    for (const FileId file : project.files()) {
        if (project.head(file).language == &rustLanguage() && project.head(file).origin != Origin::Stub)
            files.push_back(file);
    }
    // A file that several crates include belongs to the first: libraries, then other targets.
    for (const Package& package : m_packages)
        addCrate(project.findFile(package.libraryPath), true);
    for (const FileId file : files) {
        if (isTarget(project.head(file).path))
            addCrate(file, true);
    }
    for (const std::string_view name : { "lib.rs", "main.rs" }) {
        for (const FileId file : files) {
            if (paths::fileNameOf(project.head(file).path) == name)
                addCrate(file, false);
        }
    }
    // Files that declare modules go first, so that those modules are no strays.
    const auto rank = [&](FileId file) {
        const std::string folder = besideItself(project.head(file).path);
        const bool declaresFiles = std::ranges::any_of(facts(file).modules(), [&](ExprId id) {
            return facts(file)[id].kind == ExprKind::Module && facts(file)[id].flags.has(moduleFile);
        });
        return std::pair(std::ranges::count(folder, '/'), !declaresFiles);
    };
    std::erase_if(files, [this](FileId file) { return m_places.contains(file); });
    std::ranges::stable_sort(files, {}, rank);
    for (const FileId file : files)
        addStray(file);
}

std::string Modules::besideItself(std::string_view path)
{
    return paths::join(paths::folderOf(path), ownsItsFolder(path) ? "." : paths::stemOf(path));
}

void Modules::linkPackages()
{
    m_reachable.resize(m_packages.size());
    for (std::size_t start = 0; start < m_packages.size(); ++start) {
        std::vector<std::size_t>& found = m_reachable[start];
        std::vector<bool> isSeen(m_packages.size());
        found.push_back(start);
        isSeen[start] = true;
        for (std::size_t next = 0; next < found.size(); ++next) {
            for (const Dependency& dependency : m_packages[found[next]].dependencies) {
                const std::size_t other = packageAt(dependency.folder);
                if (other != noPackage && !isSeen[other]) {
                    isSeen[other] = true;
                    found.push_back(other);
                }
            }
        }
        std::ranges::sort(found);
    }
}

std::size_t Modules::packageAt(std::string_view folder) const
{
    const auto found = std::ranges::lower_bound(m_packages, folder, {}, &Package::folder);
    return found != m_packages.end() && found->folder == folder ? static_cast<std::size_t>(found - m_packages.begin())
                                                                : noPackage;
}

std::size_t Modules::packageAround(std::string_view path) const
{
    std::size_t package = noPackage;
    for (auto folder = paths::folderOf(path); !folder.empty() && package == noPackage; folder = paths::folderOf(folder))
        package = packageAt(folder);
    return package;
}

bool Modules::isTarget(std::string_view path) const
{
    const std::size_t index = packageAround(path);
    if (index == noPackage)
        return false;
    const Package& package = m_packages[index];
    const std::string_view relative = path.substr(package.folder.size() + 1);
    if (relative == "src/main.rs" || std::ranges::contains(package.targetPaths, path))
        return true;
    const auto holdsTargets
        = [&package](std::string_view folder) { return std::ranges::contains(package.targetFolders, folder); };
    const std::string_view folder = paths::folderOf(relative);
    return holdsTargets(folder) || (paths::fileNameOf(path) == "main.rs" && holdsTargets(paths::folderOf(folder)));
}

void Modules::addCrate(FileId root, bool isAnchored)
{
    if (root == FileId::None || m_places.contains(root))
        return;
    const std::string& path = m_project.head(root).path;
    Place place;
    place.root = root;
    place.package = packageAround(path);
    place.folder = paths::folderOf(path);
    place.isAnchored = isAnchored;
    const bool isMain = place.package != noPackage
        && (path == m_packages[place.package].libraryPath || path.ends_with("/src/main.rs"));
    if (isMain)
        place.name = m_packages[place.package].libraryName;
    else if (!ownsItsFolder(path))
        place.name = paths::stemOf(path);
    addTree(root, std::move(place));
}

/// No declaration that we can read leads to it, so it goes where its path suggests.
void Modules::addStray(FileId file)
{
    if (m_places.contains(file))
        return;
    const std::string& path = m_project.head(file).path;
    const std::string own = besideItself(path);
    const std::string above(paths::folderOf(own));
    for (const char* ending : { ".rs", "/mod.rs", "/lib.rs", "/main.rs" }) {
        const FileId parent = m_project.findFile(above + ending);
        if (!m_places.contains(parent) || m_places[parent].package != packageAround(path))
            continue;
        Place place = m_places[parent];
        place.parent = { parent, DeclId::File };
        place.declaration = {};
        place.folder = own;
        place.name += (place.name.empty() ? "" : ".") + std::string(paths::fileNameOf(own));
        place.isAnchored = false;
        place.isIncluded = false;
        addTree(file, std::move(place));
        return;
    }
    addCrate(file, false);
}

void Modules::addTree(FileId file, Place place)
{
    m_places.emplace(file, std::move(place));
    std::vector<FileId> pending { file };
    while (!pending.empty()) {
        const FileId current = pending.back();
        pending.pop_back();
        readNotes(current);
        collectDeclarations(current);
        const std::size_t siblings = pending.size();
        for (const ExprId id : facts(current).modules()) {
            const FileId child = findFile({ current, id });
            if (child == FileId::None || m_places.contains(child))
                continue;
            m_places.emplace(child, childPlace({ current, id }, child));
            pending.insert(pending.begin() + static_cast<std::ptrdiff_t>(siblings), child);
        }
    }
}

Modules::Place Modules::childPlace(ExprRef specifier, FileId child) const
{
    const FileFacts& outer = facts(specifier.file);
    const Expr& expr = outer[specifier.id];
    const std::string& path = m_project.head(child).path;
    Place place = placeOf(specifier.file);
    place.parent = moduleAround({ specifier.file, expr.scope });
    place.isIncluded = expr.flags.has(includedFile);
    place.declaration = { specifier.file, declarationWith(outer, specifier.id) };
    place.isInactive = isInactive(place.declaration, outer[place.declaration.id]);
    const bool hasOwnPath = place.isIncluded || expr.operand != ExprId::None;
    place.folder = hasOwnPath ? std::string(paths::folderOf(path)) : besideItself(path);
    std::string inner;
    for (DeclId id = place.declaration.id; id != DeclId::None; id = outer[id].parent)
        inner.insert(0, "." + std::string(outer.nameOf(id).text));
    place.name += place.name.empty() && !inner.empty() ? inner.substr(1) : inner;
    return place;
}

/// The folder that holds the files of the modules declared in a scope.
std::string Modules::folderAt(ScopeRef scope) const
{
    const FileFacts& source = facts(scope.file);
    std::vector<ScopeId> inlineModules;
    for (ScopeId id = scope.id; id != ScopeId::None; id = source[id].parent) {
        if (source[id].kind == ScopeKind::Module)
            inlineModules.insert(inlineModules.begin(), id);
    }
    std::string folder = placeOf(scope.file).folder;
    const ExprItems modules = source.modules();
    for (const ScopeId module : inlineModules) {
        const auto attribute = std::ranges::find_if(
            modules, [&](ExprId id) { return source[id].scope == module && source[id].flags.has(moduleFolder); });
        if (attribute == modules.end()) {
            folder = paths::join(folder, source.nameOf(source[module].owner).text);
            continue;
        }
        if (module == inlineModules.front())
            folder = paths::folderOf(m_project.head(scope.file).path);
        folder = paths::join(folder, source.nameOf(*attribute).text);
    }
    return folder;
}

std::vector<std::string> Modules::probablePaths(ExprRef specifier) const
{
    const FileFacts& source = facts(specifier.file);
    const Expr& expr = source[specifier.id];
    const std::string_view beside = paths::folderOf(m_project.head(specifier.file).path);
    const std::string name(source[expr.name].text);
    if (expr.flags.has(includedFile))
        return { paths::join(beside, name) };
    if (!expr.flags.has(moduleFile))
        return {};
    const std::string folder = folderAt({ specifier.file, expr.scope });
    if (expr.operand == ExprId::None)
        return { paths::join(folder, name + ".rs"), paths::join(folder, name + "/mod.rs") };
    const bool isInline = moduleAround({ specifier.file, expr.scope }).id != DeclId::File;
    return { paths::join(isInline ? folder : beside, source.nameOf(expr.operand).text) };
}

FileId Modules::findFile(ExprRef specifier) const
{
    for (const std::string& path : probablePaths(specifier)) {
        const FileId file = m_project.findFile(path);
        if (file != FileId::None && m_project.head(file).language == &rustLanguage())
            return file;
    }
    return FileId::None;
}

void Modules::readNotes(FileId file)
{
    const FileFacts& source = facts(file);
    const std::size_t package = placeOf(file).package;
    for (const ExprId note : source[source[DeclId::File].bases]) {
        if (source[note].kind == ExprKind::Null) {
            m_macroArguments.insert(source.nameOf(note).hash);
        } else if (package != noPackage) {
            bool& holds = m_conditions.try_emplace({ file, source[note].declaration() }, true).first->second;
            holds = holds && holdsByDefault(source.nameOf(note).text, &m_packages[package].features);
        }
    }
}

void Modules::collectDeclarations(FileId file)
{
    const FileFacts& source = facts(file);
    const auto root = std::to_underlying(placeOf(file).root);
    if (source[ScopeId::File].isOpen)
        m_openCrates.insert(placeOf(file).root);

    for (const DeclId id : source.decls()) {
        const Decl& decl = source[id];
        const DeclId holder = source[decl.scope].owner;
        if (decl.has(inTemplate) && decl.kind < DeclKind::Variable)
            m_templates[source.nameOf(id).hash].push_back({ file, id });
        if (decl.kind == DeclKind::Macro)
            m_macros[mixHash(root, source.nameOf(id).hash)].push_back({ file, id });
        if (decl.kind == DeclKind::Method && source[holder].kind == DeclKind::Trait)
            m_traitsWithMethod[source.nameOf(id).hash].push_back(source.nameOf(holder));
        if (decl.kind == DeclKind::Extension && decl.bases != ListId::None) {
            const ExprId trait = source[decl.bases].front();
            const Name name = source.nameOf(source[trait].kind == ExprKind::Apply ? source[trait].operand : trait);
            m_implsOfTrait[name.hash].push_back({ file, id });
        }
    }
}

} // namespace ontoscope::rust

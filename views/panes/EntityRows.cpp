#include "views/panes/EntityRows.h"

#include "engine/queries/SearchIndex.h"
#include "views/graph/Wording.h"
#include "views/style/Widgets.h"

namespace ontoscope::views {

namespace {

constexpr std::size_t matchesOpenedAtOnce = 300;

using Symbols = std::vector<Symbol>;

QString keyOfFile(FileId file)
{
    return QString::number(std::to_underlying(file)) + ':';
}

/// By DeclId. They are made of names, so that they outlast edits.
QStringList keysInFile(const Snapshot& snapshot, FileId file)
{
    const FileFacts& facts = snapshot.file(file).facts;
    QStringList keys(facts.decls().count, keyOfFile(file));
    std::map<std::string, int> namesakes;
    for (const DeclId id : facts.decls()) {
        if (id == DeclId::File || !facts[id].isEntity())
            continue;
        const std::string path = writtenPath(facts, id);
        keys[std::to_underlying(id)] += toQt(path) + '~' + QString::number(namesakes[path]++);
    }
    return keys;
}

/// A type that is only announced here is listed where it is defined.
bool isListed(const FileFacts& facts, DeclId id)
{
    return id != DeclId::File && facts[id].isEntity() && !(isType(facts[id].kind) && facts[id].has(DeclFlag::Forward));
}

QString kindKey(DeclKind kind, std::string_view folder = {})
{
    return toQt(kindName(kind)) + (folder.empty() ? "" : ":") + toQt(folder);
}

/// The nearest entity around a declaration, else its file.
DeclId listedUnder(const FileFacts& facts, DeclId id)
{
    do
        id = facts[id].parent;
    while (id > DeclId::File && !facts[id].isEntity());
    return std::max(id, DeclId::File);
}

Row leafRow(const Snapshot& snapshot, Symbol symbol, const QString& key)
{
    Row row = symbolRow(snapshot, symbol);
    row.key = key;
    const FileFacts& facts = snapshot.file(symbol.file).facts;
    const DeclId parent = listedUnder(facts, symbol.id);
    row.detail = toQt((parent == DeclId::File ? facts.nameOf(facts[symbol.id].owner) : facts.nameOf(parent)).text);
    return row;
}

struct Outline {
    std::map<DeclId, std::vector<DeclId>> children;
    QStringList keys;
};

Rows outlineRows(const SnapshotPtr& snapshot, const std::shared_ptr<const Outline>& outline, Symbol parent)
{
    Rows rows;
    if (!outline->children.contains(parent.id))
        return rows;
    for (const DeclId id : outline->children.at(parent.id)) {
        const Symbol symbol { parent.file, id };
        Row& row = rows.emplace_back(leafRow(*snapshot, symbol, outline->keys.at(std::to_underlying(id))));
        if (parent.id != DeclId::File)
            row.detail.clear();
        if (outline->children.contains(id))
            row.children = [=] { return outlineRows(snapshot, outline, symbol); };
    }
    return rows;
}

Rows fileRows(const SnapshotPtr& snapshot, FileId file)
{
    const FileFacts& facts = snapshot->file(file).facts;
    const auto outline = std::make_shared<Outline>();
    outline->keys = keysInFile(*snapshot, file);
    for (const DeclId id : facts.decls()) {
        if (isListed(facts, id))
            outline->children[listedUnder(facts, id)].push_back(id);
    }
    return outlineRows(snapshot, outline, { file, DeclId::File });
}

struct Folder {
    std::map<std::string, Folder> folders;
    std::vector<FileId> files;
};

Rows folderRows(const SnapshotPtr& snapshot, const std::shared_ptr<const Folder>& folder, const std::string& path)
{
    Rows rows;
    for (const auto& [name, inner] : folder->folders) {
        const std::string innerPath = path.empty() ? name : path + "/" + name;
        rows.push_back({ .key = toQt(innerPath) + "/",
            .glyph = { "folder" },
            .text = toQt(name),
            .destination = { .folder = graph::FolderScope { innerPath, inner.files.empty() } },
            .startsOpen = folder->folders.size() == 1,
            .children = [snapshot, shared = std::shared_ptr<const Folder>(folder, &inner), innerPath] {
                return folderRows(snapshot, shared, innerPath);
            } });
    }
    for (const FileId file : folder->files) {
        Row& row = rows.emplace_back(leafRow(*snapshot, { file, DeclId::File }, keyOfFile(file)));
        row.children = [snapshot, file] { return fileRows(snapshot, file); };
    }
    return rows;
}

Rows byFolder(const SnapshotPtr& snapshot)
{
    const auto top = std::make_shared<Folder>();
    for (const FileId file : snapshot->projectFiles()) {
        const std::string path = graph::shownPath(*snapshot, snapshot->head(file).path);
        Folder* folder = top.get();
        for (std::size_t start = 0, end = 0; (end = path.find('/', start)) != std::string::npos; start = end + 1)
            folder = &folder->folders[path.substr(start, end - start)];
        folder->files.push_back(file);
    }
    return folderRows(snapshot, top, {});
}

/// Lists the symbols below a row when it is opened.
void holdSymbols(Row& row, const SnapshotPtr& snapshot, Symbols symbols)
{
    row.trailing = number(symbols.size());
    row.children = [snapshot, shared = std::make_shared<const Symbols>(std::move(symbols))] {
        Rows rows;
        FileId file {};
        QStringList keys;
        for (const Symbol symbol : *shared) {
            if (std::exchange(file, symbol.file) != symbol.file)
                keys = keysInFile(*snapshot, file);
            rows.push_back(leafRow(*snapshot, symbol, keys.at(std::to_underlying(symbol.id))));
        }
        return rows;
    };
}

Symbols matching(const Snapshot& snapshot, const QString& filter, const std::stop_token& stop)
{
    Symbols found;
    for (const FileId file : snapshot.projectFiles()) {
        const FileFacts& facts = snapshot.file(file).facts;
        for (const DeclId id : facts.decls()) {
            if (isListed(facts, id)
                && (filter.isEmpty() || toQt(facts.nameOf(id).text).contains(filter, Qt::CaseInsensitive)))
                found.push_back({ file, id });
        }
        if (stop.stop_requested())
            break;
    }
    return found;
}

Rows matchesByFile(const SnapshotPtr& snapshot, const Symbols& symbols)
{
    Rows rows;
    for (auto first = symbols.begin(); first != symbols.end();) {
        const auto last = std::find_if(first, symbols.end(), [&](Symbol symbol) { return symbol.file != first->file; });
        Row& row = rows.emplace_back(pathRow(graph::shownPath(*snapshot, snapshot->head(first->file).path)));
        row.key = keyOfFile(first->file);
        row.startsOpen = std::cmp_less(last - symbols.begin(), matchesOpenedAtOnce);
        holdSymbols(row, snapshot, { first, last });
        first = last;
    }
    return rows;
}

std::string folderOf(const Snapshot& snapshot, FileId file)
{
    const std::string path = graph::shownPath(snapshot, snapshot.head(file).path);
    const std::string_view folder = graph::parentFolder(path);
    return folder.empty() ? "." : std::string(folder);
}

Rows byKind(const SnapshotPtr& snapshot, const Symbols& symbols)
{
    std::map<DeclKind, std::map<std::string, Symbols>> kinds;
    std::string folder;
    FileId file {};
    for (const Symbol symbol : symbols) {
        if (std::exchange(file, symbol.file) != symbol.file)
            folder = folderOf(*snapshot, file);
        kinds[snapshot->decl(symbol).kind][folder].push_back(symbol);
    }
    const bool opensAll = symbols.size() < matchesOpenedAtOnce;
    Rows rows;
    for (auto& [kind, folders] : kinds) {
        Rows inner;
        std::size_t count = 0;
        for (auto& [path, inside] : folders) {
            count += inside.size();
            inner.push_back(
                { .key = kindKey(kind, path), .glyph = { "folder" }, .text = toQt(path), .startsOpen = opensAll });
            holdSymbols(inner.back(), snapshot, std::move(inside));
        }
        Row& row = rows.emplace_back(headingRow(kindKey(kind), Wording::kind(kind), std::move(inner)));
        row.glyph = glyphOf(kind);
        row.trailing = number(count);
        row.startsOpen = opensAll;
    }
    return rows;
}

} // namespace

Rows entityRows(const SnapshotPtr& snapshot, Grouping grouping, const QString& filter, const std::stop_token& stop)
{
    if (grouping == Grouping::ByKind)
        return byKind(snapshot, matching(*snapshot, filter, stop));
    return filter.isEmpty() ? byFolder(snapshot) : matchesByFile(snapshot, matching(*snapshot, filter, stop));
}

QStringList keysOf(const Snapshot& snapshot, Grouping grouping, Symbol symbol)
{
    const std::string folder = folderOf(snapshot, symbol.file);
    const DeclKind kind = snapshot.decl(symbol).kind;
    const QStringList inFile = keysInFile(snapshot, symbol.file);
    const auto keyOf = [&](Symbol of) { return inFile.at(std::to_underlying(of.id)); };
    if (grouping == Grouping::ByKind)
        return { kindKey(kind), kindKey(kind, folder), keyOf(symbol) };
    QStringList keys { keyOf(symbol) };
    while (symbol.id != DeclId::File) {
        symbol.id = listedUnder(snapshot.file(symbol.file).facts, symbol.id);
        keys.prepend(keyOf(symbol));
    }
    return keysOf(folder) + keys;
}

QStringList keysOf(std::string_view folder)
{
    QStringList keys;
    for (; !folder.empty(); folder = graph::parentFolder(folder))
        keys.prepend(toQt(folder) + "/");
    return keys;
}

} // namespace ontoscope::views

#include "engine/editing/FileMoves.h"

#include "engine/editing/Specifiers.h"
#include "engine/editing/Trial.h"
#include "ontology/languages/Language.h"
#include "ontology/rules/Paths.h"

#include <algorithm>

namespace ontoscope {
namespace {

/// A specifier that the moves break, and the spellings that are left to try.
struct Repair {
    Location specifier;
    std::string target; ///< The new path.
    std::vector<std::string> spellings;
};

/// True if the file declares the name itself, as in `import * as shapes` or `mod shapes;`.
bool choosesName(const FileFacts& facts, Name name)
{
    for (const DeclId id : facts.decls()) {
        const bool namesModule = facts[id].kind == DeclKind::Import || facts[id].kind == DeclKind::Module;
        if (namesModule && facts.nameOf(id) == name && hasOwnToken(facts, id))
            return true;
    }
    return false;
}

class MovePlanner {
public:
    MovePlanner(Resolver& resolver, std::span<const FileMove> moves)
        : m_resolver(resolver)
        , m_before(resolver.snapshot())
        , m_moves(moves)
        , m_after(withMoves())
    {
    }

    std::vector<TextEdit> plan()
    {
        std::vector<Repair> repairs;
        for (const FileId file : m_before.projectFiles()) {
            for (const Specifier& specifier : specifiersIn(m_before.file(file))) {
                if (std::optional<Repair> repair = repairFor(file, specifier.range))
                    repairs.push_back(std::move(*repair));
            }
        }
        while (!repairs.empty())
            tryNextSpellings(repairs);
        for (const FileMove& move : m_moves)
            renameMentions(move);
        return std::move(m_edits);
    }

private:
    std::string moved(const std::string& path) const
    {
        for (const FileMove& move : m_moves) {
            if (paths::isInside(path, move.from))
                return move.to + path.substr(move.from.size());
        }
        return path;
    }

    FileId fileAfter(FileId file) const { return m_after.snapshot().findFile(moved(m_before.file(file).path)); }

    SnapshotPtr withMoves() const
    {
        SnapshotChanges changes;
        for (const FileId id : m_before.projectFiles()) {
            const SourceFile& file = m_before.file(id);
            if (moved(file.path) == file.path)
                continue;
            changes.removedFiles.push_back(file.path);
            changes.files.push_back(
                std::make_shared<SourceFile>(moved(file.path), file.language, file.origin, file.text, file.facts));
        }
        for (const auto& [path, text] : m_before.manifests()) {
            if (moved(path) != path) {
                changes.manifests[path] = std::nullopt;
                changes.manifests[moved(path)] = text;
            }
        }
        return m_before.fork(std::move(changes));
    }

    static bool leadsTo(Resolver& resolver, FileId file, std::uint32_t offset, const std::string& path)
    {
        return resolver.snapshot().file(specifiedFile(resolver, file, offset)).path == path;
    }

    std::optional<Repair> repairFor(FileId file, Range range)
    {
        const SourceFile& source = m_before.file(file);
        const std::string& target = m_before.file(specifiedFile(m_resolver, file, range.start)).path;
        const bool isAffected = moved(target) != target || moved(source.path) != source.path;
        if (target.empty() || !isAffected || leadsTo(m_after, fileAfter(file), range.start, moved(target)))
            return std::nullopt;

        const std::string_view written = source.text.text(range);
        const bool isPath = isQuoted(source.text, range.start);
        Repair repair { { file, range }, moved(target) };
        repair.spellings = respellings(isPath ? std::string(written) : dottedToPath(written), target, repair.target,
            paths::folderOf(moved(source.path)));
        if (!isPath)
            std::ranges::transform(repair.spellings, repair.spellings.begin(), pathToDotted);
        return repair;
    }

    /// One fork tries a spelling for every specifier.
    void tryNextSpellings(std::vector<Repair>& repairs)
    {
        std::vector<TextEdit> edits;
        edits.reserve(repairs.size());
        for (const Repair& repair : repairs)
            edits.push_back({ fileAfter(repair.specifier.file), repair.specifier.range, repair.spellings.front() });
        const Trial trial(m_after.snapshot(), edits);
        Resolver edited(trial.snapshot());

        for (Repair& repair : repairs) {
            const auto [file, range] = repair.specifier;
            if (leadsTo(edited, fileAfter(file), trial.moved(fileAfter(file), range).start, repair.target)) {
                m_edits.push_back({ file, range, repair.spellings.front() });
                repair.spellings.clear();
            } else {
                repair.spellings.erase(repair.spellings.begin());
            }
        }
        std::erase_if(repairs, [](const Repair& repair) { return repair.spellings.empty(); });
    }

    bool isEdited(FileId file, Range range) const
    {
        return std::ranges::any_of(
            m_edits, [&](const TextEdit& edit) { return edit.file == file && edit.range.contains(range.start); });
    }

    /// Where a module is known by its file's name (`from pkg import shapes`, `shapes.area()`), the name follows.
    void renameMentions(const FileMove& move)
    {
        const Name oldName(paths::stemOf(move.from));
        if (paths::folderOf(move.from) != paths::folderOf(move.to) || oldName.text == paths::stemOf(move.to))
            return;
        for (const FileId file : m_before.projectFiles()) {
            if (choosesName(m_before.file(file).facts, oldName))
                continue;
            for (const Range range : mentionsOf(move, oldName, file)) {
                if (!isEdited(file, range))
                    m_edits.push_back({ file, range, std::string(paths::stemOf(move.to)) });
            }
        }
    }

    std::vector<Range> mentionsOf(const FileMove& move, Name name, FileId file) const
    {
        const FileFacts& facts = m_before.file(file).facts;
        std::vector<Range> mentions;
        if (facts.find(name) == NameId::None)
            return mentions;
        for (const ExprId id : facts.exprs()) {
            if (!facts[id].isUse() || facts[id].kind == ExprKind::Module || facts.nameOf(id) != name)
                continue;
            const TypeRef type = m_resolver.semantics().evaluate({ file, id });
            if (type->is(TypeKind::Module) && type->symbol.id == DeclId::File
                && paths::isInside(m_before.file(type->symbol.file).path, move.from))
                mentions.push_back(facts.rangeOf(id));
        }
        return mentions;
    }

    Resolver& m_resolver;
    const Snapshot& m_before;
    std::span<const FileMove> m_moves;
    Resolver m_after;
    std::vector<TextEdit> m_edits;
};

} // namespace

std::vector<TextEdit> editsForMoves(Resolver& resolver, std::span<const FileMove> moves)
{
    return MovePlanner(resolver, moves).plan();
}

} // namespace ontoscope

#include "engine/graph/GitDiff.h"

#include "ontology/languages/Language.h"
#include "ontology/rules/Paths.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <git2.h>

namespace ontoscope::graph {

namespace {

/// Owns a libgit2 object, which a call writes through out().
template<typename Object, void (*release)(Object*)>
class Owned {
public:
    Owned() = default;
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;
    ~Owned() { release(m_object); }

    Object** out() { return &m_object; }
    operator Object*() const { return m_object; }

private:
    Object* m_object = nullptr;
};

using Revision = Owned<git_object, git_object_free>;
using Tree = Owned<git_tree, git_tree_free>;

struct Library {
    Library() { git_libgit2_init(); }
    ~Library() { git_libgit2_shutdown(); }
};

std::unexpected<DiffError> lastError()
{
    return std::unexpected(DiffError { DiffError::Kind::Other, std::string("Git: ") + git_error_last()->message });
}

bool findTree(git_repository* repository, const std::string& revision, Tree& tree)
{
    Revision object;
    Revision peeled;
    return git_revparse_single(object.out(), repository, revision.c_str()) == 0
        && git_object_peel(peeled.out(), object, GIT_OBJECT_TREE) == 0
        && git_tree_lookup(tree.out(), repository, git_object_id(peeled)) == 0;
}

/// Leaves `after` null where it is the working tree.
bool findTrees(git_repository* repository, const std::string& revision, Tree& before, Tree& after)
{
    git_revspec range {};
    // It may find the start before it fails.
    const int failure = git_revparse(&range, repository, revision.c_str());
    Revision from;
    Revision to;
    *from.out() = range.from;
    *to.out() = range.to;
    if (failure != 0)
        return false;
    git_oid start = *git_object_id(from);
    if ((range.flags & GIT_REVSPEC_MERGE_BASE) != 0
        && git_merge_base(&start, repository, git_object_id(from), git_object_id(to)) != 0)
        return false;
    return findTree(repository, git_oid_tostr_s(&start), before)
        && (range.to == nullptr || findTree(repository, git_oid_tostr_s(git_object_id(to)), after));
}

int compare(git_diff** diff, git_repository* repository, git_tree* before, git_tree* after, Compared compared)
{
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_INCLUDE_UNTRACKED | GIT_DIFF_RECURSE_UNTRACKED_DIRS | GIT_DIFF_IGNORE_SUBMODULES;
    if (compared == Compared::Staged)
        return git_diff_tree_to_index(diff, repository, before, nullptr, &options);
    if (compared == Compared::Unstaged)
        return git_diff_index_to_workdir(diff, repository, nullptr, &options);
    return after != nullptr ? git_diff_tree_to_tree(diff, repository, before, after, &options)
                            : git_diff_tree_to_workdir_with_index(diff, repository, before, &options);
}

std::string blobText(git_repository* repository, const git_diff_file& file)
{
    Owned<git_blob, git_blob_free> blob;
    if (git_oid_is_zero(&file.id) != 0 || git_blob_lookup(blob.out(), repository, &file.id) != 0)
        return {};
    return { static_cast<const char*>(git_blob_rawcontent(blob)), static_cast<std::size_t>(git_blob_rawsize(blob)) };
}

std::string diskText(const std::string& path)
{
    QFile file(QString::fromStdString(path));
    return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

std::string realPath(const std::string& path)
{
    return QFileInfo(QString::fromStdString(path)).canonicalFilePath().toStdString();
}

} // namespace

std::expected<std::vector<ChangedFile>, DiffError> changedFiles(
    const std::string& folder, const std::string& revision, Compared compared)
{
    const Library library;
    Owned<git_repository, git_repository_free> repository;
    const int opened = git_repository_open_ext(repository.out(), folder.c_str(), 0, nullptr);
    if (opened == GIT_ENOTFOUND || (opened == 0 && git_repository_workdir(repository) == nullptr))
        return std::unexpected(DiffError { DiffError::Kind::NoRepository, folder + " is not in a git repository." });
    if (opened != 0)
        return lastError();

    Tree before;
    Tree after;
    if (!findTrees(repository, revision, before, after)) {
        if (git_repository_head_unborn(repository) == 1)
            return std::unexpected(DiffError { DiffError::Kind::NoCommits, "The repository has no commits yet." });
        return std::unexpected(
            DiffError { DiffError::Kind::UnknownRevision, "The repository has no revision \"" + revision + "\"." });
    }

    Owned<git_diff, git_diff_free> diff;
    if (compare(diff.out(), repository, before, after, compared) != 0)
        return lastError();
    const bool isStored = compared == Compared::Staged || (compared == Compared::Revision && after != nullptr);

    const std::string top = realPath(git_repository_workdir(repository));
    const std::string root = realPath(folder);
    std::vector<ChangedFile> files;
    for (std::size_t index = 0; index < git_diff_num_deltas(diff); ++index) {
        const git_diff_delta& delta = *git_diff_get_delta(diff, index);
        const std::string real = paths::join(top, delta.new_file.path);
        const bool isLink = delta.new_file.mode == GIT_FILEMODE_LINK || delta.old_file.mode == GIT_FILEMODE_LINK;
        if (isLink || !paths::isInside(real, root) || !isSourceName(real))
            continue;
        files.push_back({ folder + real.substr(root.size()), blobText(repository, delta.old_file),
            isStored ? blobText(repository, delta.new_file) : diskText(real) });
    }
    return files;
}

std::vector<Hunk> hunksBetween(std::string_view before, std::string_view after)
{
    // Starting the library takes far longer than comparing two files.
    static const Library library;
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.context_lines = 0;
    options.flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_INDENT_HEURISTIC;
    const auto add = [](const git_diff_delta*, const git_diff_hunk* hunk, void* found) {
        // Git counts from one, and names an empty run by the line before it.
        const auto start = [](int line, int count) { return static_cast<std::uint32_t>(count == 0 ? line : line - 1); };
        static_cast<std::vector<Hunk>*>(found)->push_back(
            { start(hunk->old_start, hunk->old_lines), static_cast<std::uint32_t>(hunk->old_lines),
                start(hunk->new_start, hunk->new_lines), static_cast<std::uint32_t>(hunk->new_lines) });
        return 0;
    };
    std::vector<Hunk> hunks;
    git_diff_buffers(before.data(), before.size(), nullptr, after.data(), after.size(), nullptr, &options, nullptr,
        nullptr, add, nullptr, &hunks);
    return hunks;
}

std::uint32_t lineAfter(std::span<const Hunk> hunks, std::uint32_t line)
{
    const auto next = std::ranges::upper_bound(hunks, line, {}, &Hunk::oldStart);
    if (next == hunks.begin())
        return line;
    const Hunk& hunk = *std::prev(next);
    const std::uint32_t into = line - hunk.oldStart;
    if (into < hunk.oldCount)
        return hunk.newStart + std::min(into, std::max(hunk.newCount, 1U) - 1);
    return hunk.newStart + hunk.newCount + (into - hunk.oldCount);
}

} // namespace ontoscope::graph

#include "engine/changes/Commit.h"

#include "engine/files/NativePath.h"

#include <QFile>
#include <QFileInfo>
#include <QUuid>

#include <algorithm>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace ontoscope {
namespace {

namespace fs = std::filesystem;

/// Prepares each file beside its place, with a copy of what is there, so that the change and its undoing are renames.
class Transaction {
public:
    Transaction() = default;
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    ~Transaction()
    {
        std::error_code error;
        for (const Step& step : m_steps) {
            fs::remove(step.prepared, error);
            if (step.isMade && !m_isComplete && !undo(step))
                continue; // The copy is all that is left of the old text.
            fs::remove(step.copy, error);
        }
        if (!m_isComplete)
            std::for_each(m_folders.rbegin(), m_folders.rend(), [&](const fs::path& made) { fs::remove(made, error); });
    }

    void prepare(const std::string& path, const ChangeSet::Entry& entry)
    {
        Step& step = m_steps.emplace_back(nativePath(path));
        if (entry.stored) {
            if ((fs::status(step.target).permissions() & fs::perms::owner_write) == fs::perms::none)
                throw ChangeError(path + " is read-only");
            step.copy = spareNameBeside(step.target);
            fs::copy_file(step.target, step.copy);
        }
        if (!entry.content)
            return;
        const auto bytes = patchStored(entry.content->bytes, entry.content->hunks);
        if (!bytes)
            throw ChangeError(path + " cannot be edited: " + bytes.error());
        makeFolder(step.target.parent_path());
        step.prepared = spareNameBeside(step.target);
        QFile file(step.prepared);
        const bool isOpen = file.open(QIODevice::WriteOnly | QIODevice::NewOnly);
        if (isOpen && !entry.content->origin.empty())
            takeAccessFrom(QFileInfo(QString::fromStdString(entry.content->origin)), file);
        if (!isOpen || file.write(bytes->data(), std::ssize(*bytes)) != std::ssize(*bytes) || !file.flush())
            throw ChangeError(path + " cannot be written: " + file.errorString().toStdString());
    }

    void complete()
    {
        // If the process is killed in between, a moved file is then in both places, and never in neither.
        std::ranges::stable_partition(m_steps, [](const Step& step) { return !step.prepared.empty(); });
        for (Step& step : m_steps) {
            if (step.prepared.empty())
                fs::remove(step.target);
            else
                fs::rename(step.prepared, step.target);
            step.isMade = true;
        }
        m_isComplete = true;
    }

private:
    struct Step {
        fs::path target;
        fs::path prepared; ///< Empty for a deletion.
        fs::path copy; ///< Empty for a new file.
        bool isMade = false;
    };

    static fs::path spareNameBeside(const fs::path& target)
    {
        return target.parent_path() / (".ontoscope-" + QUuid::createUuid().toString(QUuid::Id128).toStdString());
    }

    static void takeAccessFrom(const QFileInfo& origin, QFile& file)
    {
#ifdef Q_OS_UNIX
        // Only a privileged process may give a file away; for any other, the owner is right already.
        std::ignore = fchown(file.handle(), origin.ownerId(), origin.groupId());
#endif
        fs::permissions(file.filesystemFileName(), fs::status(origin.filesystemFilePath()).permissions());
    }

    static bool undo(const Step& step)
    {
        std::error_code error;
        if (step.copy.empty())
            fs::remove(step.target, error);
        else
            fs::rename(step.copy, step.target, error);
        return !error;
    }

    void makeFolder(const fs::path& folder)
    {
        fs::path reached;
        for (const fs::path& part : folder) {
            reached /= part;
            if (!fs::is_directory(reached) && fs::create_directory(reached))
                m_folders.push_back(reached);
        }
    }

    std::vector<Step> m_steps;
    std::vector<fs::path> m_folders; ///< Those that were made, outermost first.
    bool m_isComplete = false;
};

void refuseIfStale(const ChangeSet& changes)
{
    if (const std::vector<std::string> stale = changes.stalePaths(); !stale.empty())
        throw ChangeError(stale.front() + " has changed since it was read");
}

} // namespace

void commitChanges(const ChangeSet& changes)
{
    try {
        refuseIfStale(changes);
        Transaction transaction;
        for (const std::string& path : changes.changedPaths())
            transaction.prepare(path, changes.entries().at(path));
        refuseIfStale(changes);
        transaction.complete();
    } catch (const std::runtime_error& error) {
        throw ChangeError(std::string("Nothing was written: ") + error.what());
    }
}

} // namespace ontoscope

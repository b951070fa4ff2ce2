#include "app/commands/CacheTransfer.h"

#include "engine/cache/CacheArchive.h"

#include <format>

namespace ontoscope::commands {

int runExportCache(const ProjectOptions& project, const std::string& archive)
{
    const auto counts = exportCache(*openProject(project), archive);
    if (!counts)
        throw Failure(counts.error());
    printLine(std::format("Exported {} in {}", counted(counts->files, "file"), counted(counts->bytes, "byte")));
    return exitSuccess;
}

int runImportCache(const std::string& archive)
{
    const auto counts = importCache(archive);
    if (!counts)
        throw Failure(counts.error());
    printLine("Imported " + counted(counts->files, "file"));
    if (counts->rejected == 0)
        return exitSuccess;
    printNote("Left out " + counted(counts->rejected, "damaged file") + "; the next index reads those afresh");
    return exitFindings;
}

} // namespace ontoscope::commands

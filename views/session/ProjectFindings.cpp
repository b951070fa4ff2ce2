#include "views/session/ProjectFindings.h"

#include "engine/invalidation/Invalidation.h"

#include <algorithm>

namespace ontoscope::views {

ProjectFindings checkSyntaxOf(const SnapshotPtr& snapshot, const std::stop_token& stop)
{
    std::vector<Diagnostic> all = manifestDiagnostics(*snapshot);
    for (const FileId file : snapshot->projectFiles()) {
        if (!stop.stop_requested())
            std::ranges::move(syntaxDiagnostics(*snapshot, file), std::back_inserter(all));
    }
    std::ranges::stable_sort(all, {}, &Diagnostic::path);
    return { snapshot, std::move(all) };
}

ProjectFindings checkProject(
    const SnapshotPtr& snapshot, const ProjectFindings& earlier, const ResolutionOptions& options)
{
    if (!earlier.snapshot)
        return { snapshot, projectDiagnostics(snapshot, options) };
    const Invalidation invalidation(*earlier.snapshot, *snapshot);
    std::vector<Diagnostic> all = manifestDiagnostics(*snapshot);
    std::ranges::copy_if(earlier.diagnostics, std::back_inserter(all), [&](const Diagnostic& found) {
        const FileId file = found.location.file;
        return file != FileId::None && file == snapshot->findFile(found.path) && !invalidation.isAffected(file);
    });
    const std::vector<FileId>& files = invalidation.affectedFiles();
    std::vector<std::vector<Diagnostic>> byFile(files.size());
    forEachFile(snapshot, files, options,
        [&](Resolver& resolver, std::size_t index) { byFile[index] = fileDiagnostics(resolver, files[index]); });
    for (std::vector<Diagnostic>& found : byFile)
        std::ranges::move(found, std::back_inserter(all));
    std::ranges::stable_sort(all, {}, &Diagnostic::path);
    return { snapshot, std::move(all) };
}

} // namespace ontoscope::views

#include "mcp/state/Roots.h"

#include "engine/files/Disk.h"
#include "engine/files/NativePath.h"
#include "mcp/state/ToolError.h"
#include "ontology/rules/Paths.h"

#include <QDir>

namespace ontoscope::mcp {
namespace {

std::string realPathOf(const std::string& path)
{
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::path real = fs::weakly_canonical(nativePath(path), error);
    if (error)
        throw ToolError(path + " cannot be reached: " + error.message());
    // Only a link to nothing is left unresolved, and writing through it could create a file anywhere.
    for (fs::path part = real; part.has_relative_path(); part = part.parent_path()) {
        if (fs::is_symlink(part, error))
            throw ToolError(enginePath(part) + " is a broken link");
    }
    return enginePath(real);
}

} // namespace

std::string pathFrom(const std::string& argument, const std::string& base)
{
    const QString path = QString::fromStdString(pathOfFileUri(argument).value_or(argument));
    if (path.isEmpty() || path.contains(QChar::Null))
        throw ToolError("A path is empty or malformed; give an absolute one, or one relative to the workspace root");
    return absolutePath(QDir(QString::fromStdString(base)).filePath(path).toStdString());
}

std::string confined(const std::string& path, std::span<const std::string> roots)
{
    const std::string real = realPathOf(path);
    for (const std::string& root : roots) {
        if (const std::string realRoot = realPathOf(root); paths::isInside(real, realRoot))
            return absolutePath(root + '/' + real.substr(realRoot.size()));
    }
    return {};
}

} // namespace ontoscope::mcp

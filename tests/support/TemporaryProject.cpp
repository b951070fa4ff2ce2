#include "tests/support/TemporaryProject.h"

#include <stdexcept>

namespace ontoscope::test {

TemporaryProject::TemporaryProject(Files files)
    : m_root(QDir(m_folder.path()).canonicalPath())
{
    for (const auto& [relative, bytes] : files)
        write(relative, bytes);
}

std::string TemporaryProject::path(std::string_view relative) const
{
    return root() + '/' + std::string(relative);
}

void TemporaryProject::write(std::string_view relative, const QByteArray& bytes) const
{
    QFile file(QString::fromStdString(path(relative)));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("Cannot write " + path(relative));
}

} // namespace ontoscope::test

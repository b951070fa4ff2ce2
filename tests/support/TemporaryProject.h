#pragma once

#include <QTemporaryDir>

#include <string>

namespace ontoscope::test {

/// A folder on disk that is removed with this object.
class TemporaryProject {
public:
    using Files = std::initializer_list<std::pair<const char*, QByteArray>>;

    explicit TemporaryProject(Files files = {});

    /// Absolute, with links resolved.
    std::string root() const { return m_root.toStdString(); }
    std::string path(std::string_view relative) const;
    /// Creates the folders on the way.
    void write(std::string_view relative, const QByteArray& bytes) const;

private:
    QTemporaryDir m_folder;
    QString m_root;
};

} // namespace ontoscope::test

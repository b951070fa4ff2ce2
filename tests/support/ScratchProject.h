#pragma once

#include <QTemporaryDir>

namespace ontoscope::test {

/// A project in a temporary folder, which can become a git repository. Its functions throw if they fail.
class ScratchProject {
public:
    using Files = std::initializer_list<std::pair<QString, QByteArray>>;

    explicit ScratchProject(Files files = {});

    QString path(const QString& relative = {}) const;
    void write(const QString& relative, const QByteArray& content) const;
    void initRepository() const;
    /// Commits everything, in a new repository if need be.
    void commit() const;

private:
    void git(const QStringList& arguments) const;

    QTemporaryDir m_folder;
};

} // namespace ontoscope::test

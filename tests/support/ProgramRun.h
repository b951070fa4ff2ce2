#pragma once

#include "tests/support/TemporaryProject.h"

#include <QJsonObject>

namespace ontoscope::test {

struct ProgramRun {
    int status;
    QString output;
    QString errors;

    QJsonObject json() const;
};

/// Runs this build's `ontoscope` in the project's folder. It throws if that crashes or hangs.
ProgramRun run(const TemporaryProject& project, const QStringList& arguments, const QByteArray& input = {});

} // namespace ontoscope::test

#pragma once

#include "tests/support/TemporaryProject.h"

#include <QProcessEnvironment>

namespace ontoscope::test {

/// While it lives, the user's home is an empty folder, PATH is its `bin`, and no variable leads to an installed tool.
class MockHome : public TemporaryProject {
public:
    MockHome();
    MockHome(const MockHome&) = delete;
    MockHome& operator=(const MockHome&) = delete;
    ~MockHome();

private:
    QProcessEnvironment m_earlier = QProcessEnvironment::systemEnvironment();
};

} // namespace ontoscope::test

#pragma once

#include <QString>

namespace ontoscope::test {

/// The root of the checkout.
QString sourceDirectory();

/// The `ontoscope` program of this build.
QString binaryPath();

/// The npm packages of the bundled packs' grammars.
QString grammarPackages();

} // namespace ontoscope::test

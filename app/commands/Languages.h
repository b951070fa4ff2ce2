#pragma once

#include "engine/packs/PackInstaller.h"

namespace ontoscope::commands {

int runLanguages(bool json);
int runAddLanguage(PackRequest request);
int runRemoveLanguage(const std::string& id);

} // namespace ontoscope::commands

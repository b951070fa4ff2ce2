#pragma once

#include "ontology/languages/Language.h"

namespace ontoscope::swift {

std::span<const Keyword> keywords();

} // namespace ontoscope::swift

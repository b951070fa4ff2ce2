#pragma once

#include "ontology/rules/Libraries.h"

namespace ontoscope::java {

/// The archive of the JDK's sources, as its `folder`.
Library findJdk(const LibraryFiles& files);

/// What the builds name, each with its jar of sources in Maven's or Gradle's cache as its `folder`.
struct Artifacts {
    std::vector<Library> direct;
    std::vector<Library> indirect; ///< Only those that were found.
};
Artifacts findArtifacts(const LibraryFiles& files);

} // namespace ontoscope::java

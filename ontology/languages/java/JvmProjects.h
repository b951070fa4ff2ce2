#pragma once

#include "ontology/rules/ModuleMap.h"

#include <set>

namespace ontoscope::java {

/// A folder with a Maven or Gradle build file.
struct Project {
    std::string folder;
    std::string problem; ///< Why its pom.xml cannot be read, if it cannot.
    std::size_t build = 0; ///< The project at the top of its reactor or Gradle build.
    /// Its build is a program, or uses properties, so it may depend on any project of that build.
    bool hasHiddenDependencies = false;
    /// A generator, or the compiler of another language, adds classes to its packages.
    bool hasHiddenClasses = false;
    std::set<std::size_t> dependencies; ///< Transitive, by index.
};

bool isBuildFile(std::string_view fileName);

/// Sorted by folder, so that a project comes before those inside it.
std::vector<Project> readProjects(const ProjectFiles& files);

} // namespace ontoscope::java

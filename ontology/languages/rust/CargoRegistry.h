#pragma once

#include "ontology/languages/rust/CargoManifest.h"
#include "ontology/rules/Libraries.h"
#include "ontology/rules/Remembered.h"

namespace ontoscope::rust {

/// Finds the sources of crates: vendored, in Cargo's home, or with the toolchain. Any thread may call it.
class CargoRegistry {
public:
    explicit CargoRegistry(const LibraryFiles& files);

    /// The folder that holds `core`, `alloc` and `std`; empty without rust-src.
    const std::string& standardFolder() const { return m_standard; }
    /// The folders of the project's manifests.
    const std::vector<std::string>& projects() const { return m_projects; }
    /// One without a folder if there is none.
    const Package& packageIn(const std::string& folder) const;
    const Package& packageAround(std::string_view path) const;
    /// In the version that a lock file has, or else the newest that fits; empty if it is not installed.
    std::string folderOf(const Package& user, const Dependency& dependency) const;
    bool holds(std::string_view path) const;

private:
    struct Locked {
        std::string name;
        std::string version;
        std::string source;
        std::vector<std::string> dependencies;
    };

    std::string findStandardLibrary(const std::string& project) const;
    void addSourcesAbove(const std::string& project);
    const std::vector<Locked>& lockIn(const std::string& folder) const;
    const Locked* findLocked(const Package& user, const std::string& name) const;
    std::string checkoutOf(const Locked& locked) const;

    const LibraryFiles& m_files;
    std::string m_home;
    std::string m_standard;
    std::vector<std::string> m_projects;
    std::vector<std::string> m_lockFolders;
    std::vector<std::string> m_sources; ///< Folders of crates.
    Remembered<std::string, Package> m_packages;
    Remembered<std::string, std::vector<Locked>> m_locks;
};

} // namespace ontoscope::rust

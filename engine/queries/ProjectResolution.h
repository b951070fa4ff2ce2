#pragma once

#include "engine/resolve/Resolver.h"

#include <stop_token>

namespace ontoscope {

struct CertaintyCounts {
    std::size_t exact = 0;
    std::size_t candidates = 0;
    std::size_t external = 0;
    std::size_t unknown = 0;

    bool operator==(const CertaintyCounts&) const = default;
};

/// Uses of one entity by another, in one role.
struct Edge {
    Symbol from; ///< The entity around the uses; the file at worst.
    Symbol to; ///< Canonical, and never a local or in a stub.
    Role role {};
    Certainty certainty {}; ///< Exact or Candidates.
    std::uint32_t count = 0;
};

struct ProjectResolution {
    std::size_t files = 0;
    std::size_t lines = 0;
    std::size_t bytes = 0;
    std::size_t entities = 0;
    CertaintyCounts references;
    /// Of all entities and resolved uses. It does not depend on threads, or on where the roots are.
    std::uint64_t digest = 0;
    std::vector<Edge> edges; ///< If asked for; grouped by the file of `from`, in the order of paths.
};

struct ResolutionOptions {
    unsigned jobs = 0; ///< Zero uses every core.
    bool collectEdges = false;
    std::stop_token stop; ///< Once requested, the answer is cut short.
    /// Optional; called from the workers, one at a time.
    std::function<void(std::size_t done, std::size_t total)> onProgress;
};

/// Resolves every use in the project's files, and waits for it.
ProjectResolution resolveProject(const SnapshotPtr& snapshot, const ResolutionOptions& options = {});

/// Calls `visit` for each of the files on worker threads, each with a Resolver of its own, and waits for it.
void forEachFile(const SnapshotPtr& snapshot, std::span<const FileId> files, const ResolutionOptions& options,
    const std::function<void(Resolver& resolver, std::size_t index)>& visit);

} // namespace ontoscope

#pragma once

#include "engine/graph/Diagram.h"

namespace ontoscope::graph {

/// A folder as shownPath() spells it, with or without the folders in it.
struct FolderScope {
    std::string path;
    bool isDeep = true;

    bool contains(std::string_view folder) const { return isDeep ? isInFolder(folder, path) : folder == path; }
    bool operator==(const FolderScope&) const = default;
};

/// One hop from an entity: its users, what it uses, its bases and its subtypes. Members count for their type or file.
Diagram neighbourhood(const ProjectGraph& graph, EntityId subject, const Tidying& tidying);
/// The folders that depend on a folder, and those that it depends on.
Diagram neighbourhood(const ProjectGraph& graph, const FolderScope& subject, const Tidying& tidying);

/// The sites outside a folder that use something in it.
std::vector<SiteId> usesOf(const ProjectGraph& graph, const FolderScope& folder);
/// The uses of an entity and, for a type or a file, the uses of its members from outside it.
std::vector<SiteId> usesOf(const ProjectGraph& graph, EntityId id);

} // namespace ontoscope::graph

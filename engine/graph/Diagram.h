#pragma once

#include "engine/graph/ProjectGraph.h"

#include <set>

namespace ontoscope::graph {

enum class Side : std::uint8_t { Centre, Users, Uses, Bases, Subtypes };
enum class Mark : std::uint8_t { None, InCycle, Added, Changed, Deleted, Affected, Test };

/// A member shown inside a box.
struct Pill {
    EntityId entity {};
    bool isActive = false;
};

struct Box {
    enum class Kind : std::uint8_t {
        Entity,
        Folder, ///< With everything below it.
        Package, ///< The files directly in a folder.
        Externals,
        // These stand for `folded` other boxes.
        FolderBundle,
        TestBundle,
        RestBundle,
    };

    Kind kind {};
    Side side {};
    Mark mark {};
    /// The same in every diagram of this subject; listing it in Tidying::unfolded opens the box.
    std::string key;
    std::string title; ///< Empty where the kind says it all.
    std::string subtitle;
    EntityId entity {};
    std::string folder;
    std::vector<Pill> pills;
    std::size_t folded = 0; ///< How much unfolding would add.
    bool isUnfolded = false;
    bool isActive = false;
    int group = -1;
    int level = -1; ///< In a map, its row from the bottom.

    bool isBundle() const { return kind >= Kind::FolderBundle; }
};

struct Port {
    static constexpr int header = -1;
    static constexpr int foldedPills = -2;

    int box = 0;
    int pill = header;

    auto operator<=>(const Port&) const = default;
};

struct Link {
    Port from;
    Port to;
    EdgeKind kind {}; ///< The most telling among the sites.
    bool isCandidate = false; ///< No site is exact.
    bool isHeld = false; ///< From a variable to a function that is named where the variable is assigned.
    bool closesCycle = false;
    bool isUpstream = false; ///< Points against the diagram's flow.
    std::vector<SiteId> sites;
};

/// An unfolded folder, drawn around its boxes.
struct Group {
    std::string key;
    std::string folder;
    int parent = -1;
};

/// What to draw, without any geometry.
struct Diagram {
    enum class Layout : std::uint8_t { AroundCentre, Rightward, Downward };

    Layout layout {};
    std::vector<Box> boxes; ///< Around a centre, the first is the centre.
    std::vector<Link> links;
    std::vector<Group> groups; ///< Parents come first.
    std::size_t filteredOut = 0; ///< Neighbours left out by Tidying.
    std::size_t boxesLeftOut = 0; ///< By the node limit.
    std::size_t linksLeftOut = 0; ///< The weakest, in a map.
};

/// The reader's choices of what to leave out and what to open.
struct Tidying {
    bool showTests = true;
    bool showGenerated = true;
    bool showExternals = true;
    bool showCandidates = true;
    std::set<std::string> hidden; ///< Anchors of entities, and paths of folders.
    std::set<std::string> unfolded;

    bool operator==(const Tidying&) const = default;
};

/// Applies a Tidying to one graph.
class Filter {
public:
    Filter(const ProjectGraph& graph, const Tidying& tidying);

    bool shows(EntityId id) const;
    /// Whether to follow the site to one of its ends.
    bool shows(const Site& site, EntityId end) const
    {
        return (m_tidying.showCandidates || !site.isCandidate) && shows(end);
    }

private:
    const ProjectGraph& m_graph;
    const Tidying& m_tidying;
    std::vector<EntityId> m_hiddenEntities;
    std::vector<bool> m_hiddenFiles;
};

Link makeLink(const ProjectGraph& graph, Port from, Port to, std::vector<SiteId> sites);
/// A box for one entity, with its owner or its folder as the subtitle.
Box entityBox(const ProjectGraph& graph, EntityId id);

} // namespace ontoscope::graph

#pragma once

#include "ontology/languages/cpp/resolve/DefaultBuild.h"
#include "ontology/rules/Libraries.h"
#include "ontology/rules/Semantics.h"

namespace ontoscope::cpp {

/// A name is in sight through what a file includes. What has linkage is within reach without that, though farther
/// away, so that a prototype finds its definition; the rules keep it out of ordinary lookups.
class Modules : public ModuleMap {
public:
    explicit Modules(const ProjectFiles& project);
    Modules(const Modules& source, const ProjectFiles& edited);

    std::unique_ptr<ModuleMap> rebound(const ProjectFiles& edited) const override
    {
        return std::make_unique<Modules>(*this, edited);
    }

    ModuleTarget findModule(ExprRef specifier) const override { return m_search.find(specifier); }
    int reach(FileId from, Symbol target) const override;
    void dropUnnameable(FileId from, std::vector<Symbol>& members) const override;
    bool isInactive(Symbol symbol, const Decl& decl) const override
    {
        return isLibraryFile(symbol.file) ? decl.has(DeclFlag::Inactive)
                                          : isInactiveAt(symbol.file, decl.nameRange.start);
    }
    std::vector<ExprRef> sharedWildcards(FileId file) const override;
    bool hasProbablePaths() const override { return true; }
    std::vector<std::string> probablePaths(ExprRef specifier) const override
    {
        return m_search.probablePaths(specifier);
    }
    std::optional<Insertion> importOf(FileId from, Symbol target) const override;
    std::vector<ManifestProblem> problems() const override { return m_search.problems(); }

    const IncludeGraph::Closure& closureOf(FileId file) const { return m_graph.closureOf(file); }
    bool isInactiveAt(FileId file, std::uint32_t offset) const
    {
        return !isLibraryFile(file) && m_build.isInactive(file, offset);
    }
    bool isIncluded(FileId file) const { return !m_graph.includersOf(file).empty(); }
    /// A library's file is met only through what includes it.
    bool includes(FileId from, FileId target) const
    {
        return from == target || isLibraryFile(target) || closureOf(from).contains(target);
    }
    /// Whether something that includes `file` includes `target` too: a header may lean on what comes before it.
    bool isIncludedWith(FileId file, FileId target) const;
    const IncludeOptions* optionsFor(const std::string& path) const { return m_search.optionsFor(path); }

private:
    const ProjectFiles& m_project;
    HeaderSearch m_search;
    IncludeGraph m_graph;
    DefaultBuild m_build;
    FileSet m_stubs;
};

std::unique_ptr<LibraryMap> makeLibraryMap(const LibraryFiles& files);

/// The file must be C or C++.
inline const Modules& modulesOf(Semantics& semantics, FileId file)
{
    return static_cast<const Modules&>(semantics.moduleMap(file));
}

} // namespace ontoscope::cpp

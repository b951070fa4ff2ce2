#pragma once

#include "engine/workspace/Snapshot.h"
#include "ontology/model/Limits.h"
#include "ontology/rules/Semantics.h"

namespace ontoscope {

class Evaluator;

enum class Certainty : std::uint8_t {
    Exact, ///< Follows from the language's rules.
    Candidates, ///< The receiver's or an argument's type is not known; these declarations fit.
    External, ///< Defined outside the workspace.
    Unknown,
};

std::string_view certaintyName(Certainty certainty);

struct Resolution {
    Certainty certainty = Certainty::Unknown;
    /// Canonical symbols, best first. Exact has several when the receiver is a union. External may name a stub,
    /// or a declaration in a library.
    /// A module file is its DeclId::File.
    std::vector<Symbol> targets;
    /// A construction names both a type and a constructor: this is the one that `targets` leaves out.
    Symbol alsoNames;
    /// Every place that could declare the name was seen, and none does.
    bool isAbsent = false;
};

/// How a call's arguments meet a function's parameters.
struct CallMatch {
    TypeRef function = nullptr;
    std::vector<Symbol> parameters;
    std::vector<Symbol> parameterOfArgument; ///< None for an argument that no parameter takes.
    bool countFits = true;
};

/// Answers what names mean in one snapshot, and remembers its work. Cheap to make. One thread uses one instance;
/// answers do not depend on what was asked before.
///
/// A use is first resolved without libraries. They are read only to improve on an answer that is not exact, so they
/// can neither change an exact one nor cause an error.
class Resolver {
public:
    /// More namesakes than this are no help, and count as unknown.
    static constexpr std::size_t maximumCandidates = limits::candidates;

    explicit Resolver(SnapshotPtr snapshot);
    Resolver(const Resolver&) = delete;
    Resolver& operator=(const Resolver&) = delete;
    ~Resolver();

    const Snapshot& snapshot() const;
    const SnapshotPtr& sharedSnapshot() const;
    /// Types and lookups.
    Semantics& semantics();
    /// One that reads no library.
    Resolver& withoutLibraries();

    Resolution resolve(ExprRef use);
    /// For those who ask about the project's entities alone: it reads a library only where one of them may come back
    /// out of it, and so may not name an external target.
    Resolution resolveInProject(ExprRef use);
    /// The source that a library's stub file describes.
    std::vector<Symbol> originalsOf(Symbol symbol);

    /// All declarations of the entity (prototypes, parts, accessors), the definition first.
    std::vector<Symbol> declarationsOf(Symbol symbol);
    /// The first of them, which stands for the entity.
    Symbol canonical(Symbol symbol);

    /// The written bases of a type, those that extensions add included.
    std::vector<Symbol> directBases(Symbol type);
    /// The types that name it as a base; for a structural interface, those that have its methods.
    std::vector<Symbol> directSubtypes(Symbol type);
    /// The members of supertypes that a member overrides or implements, nearest first.
    std::vector<Symbol> overridden(Symbol member);
    /// All subtypes of a type, or all members that override a member.
    std::vector<Symbol> implementations(Symbol symbol);

    /// Everything that `from` could name after a dot on this receiver, or as a bare name.
    std::vector<Hit> membersOf(ExprRef from, TypeRef receiver);
    std::vector<Hit> namesInScope(ExprRef from, const std::function<bool(Name)>& isWanted = {});
    /// Each function that a Call could mean, the best first.
    std::vector<CallMatch> matchCall(ExprRef call);

private:
    Resolver(SnapshotPtr snapshot, bool followsLibraries);

    bool hasLibraries(FileId file) const;
    Resolution improved(ExprRef use, Resolution own);

    std::unique_ptr<Evaluator> m_evaluator;
    std::unique_ptr<Resolver> m_withoutLibraries; ///< Null if this one reads none.
};

} // namespace ontoscope

#pragma once

#include "engine/resolve/Catalogue.h"

namespace ontoscope {

class Evaluator;

/// What a member evaluates to when it is reached through a receiver.
TypeRef memberValue(Evaluator& evaluator, Symbol member, Bindings bindings, TypeRef receiver, bool isBound);
TypeRef moduleValue(Evaluator& evaluator, const ModuleTarget& target);
/// One value for all that a lookup found: an overload set, or the best hit.
TypeRef valueOfHits(Evaluator& evaluator, std::span<const Hit> hits);

/// One search for a name, through scopes, modules or types.
class Search {
public:
    /// The rules know the types of our stubs, so those come first. To show a declaration, the search passes on to
    /// the real one, if that is installed.
    enum class Stubs : std::uint8_t { Take, Pass };

    Search(Evaluator& evaluator, ExprRef from, Name name, Spaces spaces, Stubs stubs = Stubs::Take);

    /// Outwards from the scope of the expression.
    Lookup inScopes();
    Lookup inReceiver(TypeRef receiver);
    /// Among what an instance inherits, in its own order of lookup.
    Lookup inSupertypes(TypeRef instance);
    /// Among the functions that only extend the receiver.
    Lookup inExtensions(TypeRef receiver);

private:
    // Each step returns whether the search is over, and else notes what it could not see.
    bool scope(ScopeId id, bool isInnermostType);
    bool lexicalDeclarations(ScopeId id, bool (*accepts)(const Decl&));
    bool implicitSelf(ScopeId id, bool isInnermostType);
    bool wildcard(ExprRef source);
    bool module(TypeRef type);
    bool ownModuleMembers(TypeRef type);
    bool moduleScope(Symbol holder);
    /// `home` is the file that opens the namespace, if one is known.
    bool namespaceMembers(NamespaceKey key, FileId home = {});
    void projectNamespaceMembers(NamespaceKey key);
    bool receiver(TypeRef type);
    bool value(TypeRef type);
    /// Whether the language has answered for this type.
    bool computedMembers(TypeRef type);
    bool members(TypeRef instance, bool isStatic, std::size_t firstAncestor = 0);
    void ownMembers(TypeRef ancestor, TypeRef instance, bool isStatic);
    void attachedMembers(TypeRef ancestor, TypeRef instance, bool isStatic, bool extending);
    void addAttached(std::span<const Catalogue::Attached> attached, TypeRef ancestor, TypeRef instance, bool isStatic,
        bool extending);
    void originalMembers(std::span<const TypeRef> ancestors, TypeRef instance, bool isStatic);
    bool extensions(TypeRef type);
    /// Searches libraries if there is no hit, or only a stub's that will not do. That one stays if they have none.
    bool beyondStubs(const std::function<void()>& search);

    bool admits(Symbol symbol) const;
    void add(Symbol symbol);
    void addMember(Symbol symbol, const Bindings& bindings, TypeRef instance, bool isStatic);
    void addImport(Symbol symbol);
    void miss(Outcome outcome);
    bool isOver() const { return !m_hits.empty(); }
    Lookup finish();

    Evaluator& m_evaluator;
    ExprRef m_from;
    Name m_name;
    Spaces m_spaces;
    Stubs m_stubs;
    NameId m_localName {};
    std::vector<Hit> m_hits;
    Outcome m_whenMissing = Outcome::Absent;
    std::vector<TypeRef> m_seenModules;
    std::vector<Symbol> m_passedTypes;
};

} // namespace ontoscope

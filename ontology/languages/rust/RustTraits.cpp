#include "ontology/languages/rust/RustMarks.h"
#include "ontology/languages/rust/RustModules.h"
#include "ontology/languages/rust/RustRules.h"

#include <algorithm>
#include <array>

namespace ontoscope::rust {
namespace {

/// One member of one type, as the impls and traits in sight offer it.
class Selection {
public:
    Selection(Semantics& semantics, ExprRef use, TypeRef receiver, Lookup& lookup)
        : m_semantics(semantics)
        , m_use(use)
        , m_facts(semantics.facts(use.file))
        , m_expr(m_facts[use.id])
        , m_name(m_facts[m_expr.name])
        , m_isPath(receiver->is(TypeKind::Meta))
        , m_type(m_isPath ? receiver->items.front() : receiver)
        , m_lookup(lookup)
    {
    }

    void run()
    {
        if (!m_type->isKnown() || (m_lookup && !m_lookup.hits.front().symbol))
            return;
        if (const TypeRef trait = namedTrait())
            selectThrough(trait);
        else if (m_lookup)
            selectByScope();
        if (!m_lookup)
            findInPredicates();
        if (!m_lookup && m_expr.spaces.has(Space::Callable))
            findInLooseImpls();
        if (!m_lookup && m_expr.spaces.has(Space::Callable))
            findInLibraryTraits();
        if (!m_lookup) {
            judgeMiss();
            offerTemplates();
            return;
        }
        dropUnfitForeignImpls();
        if (m_expr.spaces == Space::Type && m_expr.isUse())
            nameTheTraitsType();
    }

private:
    Symbol holderOf(Symbol member) const
    {
        const FileFacts& facts = m_semantics.facts(member.file);
        return { member.file, facts[facts[member.id].scope].owner };
    }

    /// Null unless the impl is of a trait.
    TypeRef traitOfImpl(Symbol impl) const
    {
        const Decl& decl = m_semantics.decl(impl);
        if (decl.kind != DeclKind::Extension || decl.bases == ListId::None)
            return nullptr;
        return m_semantics.evaluateType({ impl.file, m_semantics.facts(impl.file)[decl.bases].front() });
    }

    TypeRef traitOf(const Hit& hit) const
    {
        const Symbol holder = holderOf(hit.symbol);
        return m_semantics.decl(holder).kind == DeclKind::Trait ? m_semantics.instance(holder) : traitOfImpl(holder);
    }

    static bool isSame(TypeRef one, TypeRef other)
    {
        return one != nullptr && other != nullptr && one->symbol == other->symbol && one->key == other->key;
    }

    Symbol enclosingImpl() const
    {
        ScopeId scope = m_expr.scope;
        while (scope != ScopeId::None && m_facts[scope].kind != ScopeKind::Type)
            scope = m_facts[scope].parent;
        return { m_use.file, m_facts[scope].owner };
    }

    void prefer(const auto& isBetter)
    {
        if (m_lookup.hits.size() > 1 && std::ranges::any_of(m_lookup.hits, isBetter))
            std::erase_if(m_lookup.hits, [&](const Hit& hit) { return !isBetter(hit); });
    }

    /// The call that the member is the callee of, or None.
    ExprId call() const
    {
        ExprId callee = m_use.id;
        if (const Expr& parent = m_facts[m_expr.parent]; parent.kind == ExprKind::Apply && parent.operand == callee)
            callee = m_expr.parent;
        const ExprId id = m_facts[callee].parent;
        return m_facts[id].kind == ExprKind::Call && m_facts[id].operand == callee ? id : ExprId::None;
    }

    TypeRef firstArgument() const
    {
        const auto arguments = m_facts[m_facts[call()].items()];
        return arguments.empty() ? m_semantics.unknown() : m_semantics.evaluate({ m_use.file, arguments.front() });
    }

    /// The trait in `<T as Trait>::name` and `Trait::name`; else null.
    TypeRef namedTrait() const
    {
        const Expr& operand = m_facts[m_expr.operand];
        if (operand.kind == ExprKind::Intrinsic && m_facts[operand.name] == operation::qualified)
            return m_semantics.evaluateType({ m_use.file, m_facts[operand.items()].front() });
        const bool isTrait = m_isPath && m_type->is(TypeKind::Instance) && !m_type->isSelf
            && m_semantics.decl(m_type->symbol).kind == DeclKind::Trait && operand.kind != ExprKind::TypeOf;
        return isTrait ? m_type : nullptr;
    }

    /// The type that `Trait::name(…)` is called for: that of the receiver, or the one expected.
    TypeRef impliedSelf() const
    {
        const Hit& declared = m_lookup.hits.front();
        if (!m_semantics.decl(declared.symbol).has(DeclFlag::Static))
            return m_semantics.withPointers(firstArgument(), 0);
        const bool givesSelf
            = m_semantics.evaluateType({ declared.symbol.file, m_semantics.decl(declared.symbol).type })->isSelf;
        return givesSelf ? m_semantics.expectedType({ m_use.file, call() }) : m_semantics.unknown();
    }

    void selectThrough(TypeRef trait)
    {
        const Lookup declared = m_semantics.lookupMember(m_use, m_semantics.meta(trait), m_name, m_expr.spaces);
        if (trait == m_type) {
            const TypeRef self = m_lookup && call() != ExprId::None ? impliedSelf() : m_semantics.unknown();
            if (!self->isKnown())
                return;
            m_type = self;
            m_lookup = m_semantics.lookupMember(m_use, m_semantics.meta(self), m_name, m_expr.spaces);
        }
        const TypeRef declaring = declared ? traitOf(declared.hits.front()) : trait;
        const Lookup byName = m_lookup;
        std::erase_if(m_lookup.hits, [&](const Hit& hit) { return !isSame(traitOf(hit), declaring); });
        prefer([&](const Hit& hit) { return traitOf(hit) == trait; });
        if (m_lookup)
            return;
        // The stubs let one trait's type stand for another's.
        const bool isSketch = byName && m_semantics.isStub(byName.hits.front().symbol) && m_expr.spaces == Space::Type;
        m_lookup = isSketch ? byName : declared;
        bindSelf();
    }

    void bindSelf()
    {
        for (Hit& hit : m_lookup.hits) {
            Type function = *hit.type;
            for (Binding& binding : function.bindings) {
                if (!binding.parameter)
                    binding.type = m_semantics.withPointers(m_type, 0);
            }
            hit.type = m_semantics.intern(std::move(function));
        }
    }

    bool isImportedAs(TypeRef trait, ScopeId scope) const
    {
        for (const DeclId id : m_facts.declaredIn(scope)) {
            const Decl& decl = m_facts[id];
            if (decl.kind == DeclKind::Import && m_facts[decl.value].name != decl.name
                && isSame(m_semantics.evaluateType({ m_use.file, decl.value }), trait))
                return true;
        }
        return false;
    }

    bool isInScope(TypeRef trait) const
    {
        if (trait == nullptr || !trait->symbol || isSame(traitOfImpl(enclosingImpl()), trait))
            return true;
        const Lookup named = m_semantics.lookupName(m_use, m_semantics.nameOf(trait->symbol), Space::Type);
        if (std::ranges::contains(named.hits, trait->symbol, &Hit::symbol))
            return true;
        for (ScopeId scope = m_expr.scope; scope != ScopeId::None; scope = m_facts[scope].parent) {
            if (isImportedAs(trait, scope))
                return true;
        }
        return false;
    }

    void selectByScope()
    {
        const Symbol here = enclosingImpl();
        if (m_expr.spaces == Space::Type)
            prefer([&](const Hit& hit) { return holderOf(hit.symbol) == here; });
        prefer([&](const Hit& hit) { return traitOf(hit) == nullptr; });

        prefer([&](const Hit& hit) { return isInScope(traitOf(hit)); });
        // `for &Type` and `for Type` may both be there.
        prefer([&](const Hit& hit) {
            const Symbol impl = holderOf(hit.symbol);
            const TypeRef owner = m_semantics.evaluateType({ impl.file, m_semantics.decl(impl).owner });
            return (owner->pointers > 0) == (m_type->pointers > 0);
        });
        // A derived `Debug` has no impl to rival that of `Display`.
        if (m_name == "fmt" && m_lookup.hits.size() == 1 && !isInScope(traitOf(m_lookup.hits.front()))) {
            const TypeRef debug = m_semantics.builtin(m_use.file, "std.fmt.Debug");
            if (isInScope(debug))
                m_lookup = m_semantics.lookupMember(m_use, debug, m_name, m_expr.spaces);
        }
    }

    /// An impl of a standard trait for a standard type is one among many that the stubs leave out.
    void dropUnfitForeignImpls()
    {
        if (m_type->symbol && !m_semantics.isStub(m_type->symbol))
            return;
        TypeRef foreign = nullptr;
        std::erase_if(m_lookup.hits, [&](const Hit& hit) {
            const TypeRef trait = m_semantics.isStub(hit.symbol) ? nullptr : traitOfImpl(holderOf(hit.symbol));
            const Symbol owner = trait != nullptr ? m_semantics.ownerOf(hit.symbol) : Symbol();
            if (trait == nullptr || (trait->symbol && !m_semantics.isStub(trait->symbol)) || owner != m_type->symbol)
                return false;
            const TypeRef argument = call() != ExprId::None ? firstArgument() : m_semantics.unknown();
            if (argument->symbol && argument->symbol == m_semantics.typeArgument(trait, 0)->symbol)
                return false;
            foreign = trait;
            return true;
        });
        if (m_lookup || foreign == nullptr)
            return;
        m_lookup
            = m_semantics.lookupMember(m_use, m_isPath ? m_semantics.meta(foreign) : foreign, m_name, m_expr.spaces);
        bindSelf();
    }

    /// `Self::Item` is the trait's name, whichever impl gives it a value.
    void nameTheTraitsType()
    {
        m_lookup.hits.resize(1);
        Hit& hit = m_lookup.hits.front();
        const TypeRef trait = traitOfImpl(holderOf(hit.symbol));
        if (trait == nullptr)
            return;
        if (const Lookup declared = m_semantics.lookupMember(m_use, m_semantics.meta(trait), m_name, Space::Type))
            hit.symbol = declared.hits.front().symbol;
    }

    bool meetsBounds(TypeRef parameter, TypeRef type) const
    {

        return std::ranges::all_of(m_semantics.supertypes(parameter), [&](TypeRef bound) {
            if (bound->symbol == parameter->symbol || !bound->is(TypeKind::Instance) || !type->is(TypeKind::Instance))
                return true;
            return m_semantics.fit(m_use.file, m_semantics.withPointers(type, 0), m_semantics.instance(bound->symbol))
                != Fit::No;
        });
    }

    bool covers(TypeRef owner, TypeRef type) const
    {
        if (owner->is(TypeKind::Instance) && m_semantics.decl(owner->symbol).kind == DeclKind::TypeParameter)
            return meetsBounds(owner, type);
        return owner->kind == type->kind && isSame(owner, type)
            && (!owner->is(TypeKind::Tuple) || owner->items.size() == type->items.size())
            && (!owner->is(TypeKind::External) || owner->key != NamespaceKey::None);
    }

    /// `where T::Item: Shape`
    void findInPredicates()
    {
        for (ScopeId scope = m_expr.scope; scope != ScopeId::None && !m_lookup; scope = m_facts[scope].parent) {
            if (m_facts[scope].kind != ScopeKind::Function && m_facts[scope].kind != ScopeKind::Type)
                continue;
            for (const DeclId id : m_facts.declaredIn(scope)) {
                const Decl& predicate = m_facts[id];
                if (predicate.kind == DeclKind::Label && predicate.type != ExprId::None
                    && predicate.range.end <= m_expr.offset
                    && isSame(m_semantics.evaluateType({ m_use.file, predicate.type }), m_type))
                    findInBounds(predicate.bases);
            }
        }
    }

    void findInBounds(ListId bounds)
    {
        for (const ExprId bound : m_facts[bounds]) {
            const TypeRef trait = m_semantics.evaluateType({ m_use.file, bound });
            Lookup found
                = m_semantics.lookupMember(m_use, m_isPath ? m_semantics.meta(trait) : trait, m_name, m_expr.spaces);
            if (!m_lookup && (found || found.outcome == Outcome::External)) {
                m_lookup = std::move(found);
                bindSelf();
            }
        }
    }

    /// The provided methods of traits whose impls name no declared type: `impl<T: Read> ReadExt for T {}`.
    void findInLooseImpls()
    {
        const Modules& modules = modulesOf(m_semantics, m_use.file);
        for (const Symbol impl : modules.implsOfTraitsWith(m_name)) {
            const TypeRef trait = traitOfImpl(impl);
            const TypeRef owner = m_semantics.evaluateType({ impl.file, m_semantics.decl(impl).owner });
            const TypeRef target = m_isPath ? nullptr : derefTarget(m_semantics, m_use.file, m_type);
            if (modules.reach(m_use.file, impl) == 0 || !trait->symbol
                || (!covers(owner, m_type) && (target == nullptr || !covers(owner, target)))
                || (!m_type->symbol && !isInScope(trait)))
                continue;
            Lookup found
                = m_semantics.lookupMember(m_use, m_isPath ? m_semantics.meta(trait) : trait, m_name, m_expr.spaces);
            if (found) {
                m_lookup = std::move(found);
                bindSelf();
                return;
            }
        }
    }

    /// A library's trait that is in scope may be implemented, in its own crate, for types of any other.
    void findInLibraryTraits()
    {
        const Modules& modules = modulesOf(m_semantics, m_use.file);
        for (const TypeRef trait : importedLibraryTraits()) {
            m_lookup.hits
                = m_semantics.lookupMember(m_use, m_isPath ? m_semantics.meta(trait) : trait, m_name, m_expr.spaces)
                      .hits;
            if (!m_lookup || holderOf(m_lookup.hits.front().symbol) != trait->symbol)
                continue;
            m_lookup.outcome = Outcome::Found;
            bindSelf();
            for (const Symbol method : modules.methodsBeside(trait->symbol, m_name)) {
                const Symbol impl = holderOf(method);
                if (isSame(traitOfImpl(impl), trait)
                    && covers(m_semantics.evaluateType({ impl.file, m_semantics.decl(impl).owner }), m_type))
                    m_lookup.hits.front().symbol = method;
            }
            return;
        }
        m_lookup.hits.clear();
    }

    std::vector<TypeRef> importedLibraryTraits() const
    {
        std::vector<TypeRef> traits;
        const auto addImportsOf = [&](ScopeRef scope) {
            const FileFacts& facts = m_semantics.facts(scope.file);
            for (const DeclId id : facts.declaredIn(scope.id)) {
                const TypeRef type = facts[id].kind == DeclKind::Import
                    ? m_semantics.evaluateType({ scope.file, facts[id].value })
                    : m_semantics.unknown();
                if (isLibraryFile(type->symbol.file) && m_semantics.decl(type->symbol).kind == DeclKind::Trait)
                    traits.push_back(type);
            }
        };
        for (ScopeId scope = m_semantics.followsLibraries() ? m_expr.scope : ScopeId::None; scope != ScopeId::None;
            scope = m_facts[scope].parent) {
            addImportsOf({ m_use.file, scope });
            for (const ExprId glob : m_facts[m_facts[scope].wildcards]) {
                if (const TypeRef source = m_semantics.evaluate({ m_use.file, glob });
                    source->is(TypeKind::Module) && source->symbol)
                    addImportsOf({ source->symbol.file, m_semantics.decl(source->symbol).inner });
            }
        }
        return traits;
    }

    /// A dependency's trait may give any type methods.
    bool seesForeignTraits() const
    {
        const auto isForeign = [&](ExprId path) {
            ExprId head = path;
            while (m_facts[head].operand != ExprId::None)
                head = m_facts[head].operand;
            const Name crate = m_facts.nameOf(head);
            const TypeRef value = m_semantics.evaluate({ m_use.file, path });
            return (!value->isKnown() || value->is(TypeKind::External)) && crate != "std" && crate != "core"
                && crate != "alloc";
        };
        for (ScopeId scope = m_expr.scope; scope != ScopeId::None; scope = m_facts[scope].parent) {
            // What a glob of the project brings may itself be imported.
            if (m_facts[scope].wildcards != ListId::None
                && modulesOf(m_semantics, m_use.file).hasDependencies(m_use.file))
                return true;
            for (const DeclId id : m_facts.declaredIn(scope)) {
                const std::string_view name = m_facts.nameOf(id).text;
                if (m_facts[id].kind == DeclKind::Import && !name.empty() && name.front() < 'a'
                    && isForeign(m_facts[id].value))
                    return true;
            }
        }
        return false;
    }

    void judgeMiss()
    {
        const bool isField = m_expr.flags.has(afterDot) && !m_expr.spaces.has(Space::Callable);
        if (isField) {
            // No trait adds a field.
            const bool isOwn = m_type->is(TypeKind::Instance)
                && m_semantics.decl(m_type->symbol).kind == DeclKind::Struct && !m_semantics.isStub(m_type->symbol)
                && !m_semantics.decl(m_type->symbol).has(DeclFlag::Open);
            if (m_lookup.outcome == Outcome::External && isOwn
                && derefTarget(m_semantics, m_use.file, m_type) == nullptr)
                m_lookup.outcome = Outcome::Absent;
        }
        // A type parameter has only what its bounds give it.
        const bool isGeneric = m_type->is(TypeKind::Projection)
            || (m_type->symbol && m_semantics.decl(m_type->symbol).kind == DeclKind::TypeParameter);
        const auto isForeign = [](TypeRef bound) { return bound->is(TypeKind::External); };
        if (isGeneric && std::ranges::any_of(m_semantics.supertypes(m_type), isForeign))
            m_lookup.outcome = Outcome::External;
        if (m_lookup.outcome != Outcome::Absent)
            return;
        static constexpr auto everywhere = std::to_array<Name>({ "as_mut", "as_ref", "borrow", "borrow_mut", "clone",
            "clone_into", "deref", "deref_mut", "into_future", "type_id", "Error", "Owned" });
        const Modules& modules = modulesOf(m_semantics, m_use.file);
        if (!isField && std::ranges::contains(everywhere, m_name))
            m_lookup.outcome = Outcome::External;
        else if (modules.mayBeGenerated(m_semantics.nameOf(m_type->symbol), m_name)
            || (!isField && seesForeignTraits()))
            m_lookup.outcome = Outcome::NotFound;
    }

    /// A macro of another file may have given the type this member.
    void offerTemplates()
    {
        const Modules& modules = modulesOf(m_semantics, m_use.file);
        if (!m_type->symbol || m_semantics.isStub(m_type->symbol) || m_lookup.outcome == Outcome::Absent)
            return;
        for (const Symbol member : modules.templatesNamed(m_name)) {
            const TypeRef trait = traitOfImpl(holderOf(member));
            const bool isForeign = trait != nullptr && (!trait->symbol || m_semantics.isStub(trait->symbol));
            if (m_semantics.decl(holderOf(member)).kind == DeclKind::Extension
                && m_semantics.decl(member).spaces.has(m_expr.spaces) && !isForeign
                && modules.reach(m_use.file, member) > 0)
                m_lookup.hits.push_back({ member, m_semantics.unknown() });
        }
        if (m_lookup) {
            m_lookup.outcome = Outcome::Found;
            m_lookup.isUncertain = true;
        }
    }

    Semantics& m_semantics;
    ExprRef m_use;
    const FileFacts& m_facts;
    const Expr& m_expr;
    Name m_name;
    bool m_isPath;
    TypeRef m_type;
    Lookup& m_lookup;
};

} // namespace

void adjustAssociated(Semantics& semantics, ExprRef use, TypeRef receiver, Lookup& lookup)
{
    Selection(semantics, use, receiver, lookup).run();
}

} // namespace ontoscope::rust

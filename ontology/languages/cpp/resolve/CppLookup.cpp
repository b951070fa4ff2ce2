#include "ontology/languages/cpp/CppFlags.h"
#include "ontology/languages/cpp/resolve/Absence.h"
#include "ontology/languages/cpp/resolve/CppModules.h"
#include "ontology/languages/cpp/resolve/CppRules.h"
#include "ontology/languages/cpp/resolve/MacroDeclarations.h"
#include "ontology/languages/cpp/resolve/SystemNames.h"

#include <algorithm>

namespace ontoscope::cpp {
namespace {

/// Corrects what the evaluator has found for one use.
class LookupCorrection {
public:
    LookupCorrection(Semantics& semantics, ExprRef use, Lookup& lookup)
        : m_semantics(semantics)
        , m_use(use)
        , m_facts(semantics.facts(use.file))
        , m_expr(m_facts[use.id])
        , m_name(m_facts.nameOf(use.id))
        , m_lookup(lookup)
    {
    }

    void run(bool isCpp)
    {
        if (m_expr.kind == ExprKind::Name && findMemberNamedInMacro())
            return;
        if (isCpp && m_expr.kind == ExprKind::Name && m_expr.spaces.has(Space::Type))
            preferTypeMadeInClass();
        if (!m_lookup && m_expr.kind != ExprKind::Name)
            findMissingMember();
        if (isCpp && m_expr.kind == ExprKind::Name && m_expr.role == Role::Call && m_expr.spaces != Space::Macro)
            addByArguments();
        if (!m_lookup && m_expr.kind == ExprKind::Name && !(isCpp && takeBaseByName()))
            findMissingName(isCpp);
        if (m_lookup.hits.size() > 1) {
            preferMacros();
            dropRepeatedAliases();
            dropTooFewTemplateParameters();
            preferByQualifiers();
        }
        // A project that adds to the standard namespace does not own it.
        if (m_lookup && m_name == "std" && !m_semantics.isExternal(m_lookup.hits.front().symbol)
            && declOf(m_lookup.hits.front()).kind == DeclKind::Namespace)
            m_lookup = { Outcome::External, { { { m_use.file }, m_lookup.hits.front().type } } };
        if (m_lookup.outcome == Outcome::Absent
            && modulesOf(m_semantics, m_use.file).isInactiveAt(m_use.file, m_expr.offset))
            m_lookup.outcome = Outcome::NotFound;
    }

private:
    const Decl& declOf(const Hit& hit) const { return m_semantics.decl(hit.symbol); }
    TypeRef namespaceType(NamespaceKey key) const
    {
        return m_semantics.intern({ .kind = TypeKind::Module, .key = key });
    }

    bool take(Lookup found)
    {
        if (!found)
            return false;
        m_lookup = std::move(found);
        return true;
    }

    /// In `container_of(pointer, struct item, link)`, the last argument is a member of one of the others.
    bool findMemberNamedInMacro()
    {
        if (m_facts[m_expr.parent].kind != ExprKind::Call
            || (m_lookup && declOf(m_lookup.hits.front()).has(partOfMacro)))
            return false;
        if (!isUsedAsMember(m_semantics, m_use))
            return false;
        for (const TypeKind kind : { TypeKind::Meta, TypeKind::Instance }) {
            for (const ExprId item : m_facts[m_facts[m_expr.parent].items()]) {
                if (item >= m_use.id)
                    break;
                const TypeRef other = m_semantics.evaluate({ m_use.file, item });
                if (other->is(kind) && take(m_semantics.lookupMember(m_use, other, m_name, Space::Value)))
                    return true;
            }
        }
        m_lookup = {};
        return true;
    }

    /// In a class, another file's macro may make a type of its argument, which hides the namesakes outside.
    void preferTypeMadeInClass()
    {
        const auto namesIt = [this](ExprId argument) { return m_facts[argument].name == m_expr.name; };
        for (ScopeId id = m_expr.scope; id != ScopeId::None && m_lookup; id = m_facts[id].parent) {
            if (m_lookup.hits.front().symbol.file == m_use.file && declOf(m_lookup.hits.front()).scope == id)
                return;
            for (const ExprId invocation :
                m_facts[m_facts[id].kind == ScopeKind::Type ? m_facts[id].reexports : ListId::None]) {
                MacroDeclarations made(m_semantics, m_name, Space::Type);
                if (m_facts[invocation].kind == ExprKind::Call && m_expr.parent != invocation
                    && std::ranges::any_of(m_facts[m_facts[invocation].items()], namesIt)
                    && made.search({ m_use.file, invocation })) {
                    m_lookup = { Outcome::Found, made.hits() };
                    return;
                }
            }
        }
    }

    /// Unnamed structs and unions are not counted as members, so a list that initialises one is misplaced.
    void findKeyInOuterList()
    {
        ExprId list = m_expr.parent;
        while (m_facts[list].operand == ExprId::None && m_facts[m_facts[list].parent].kind == ExprKind::Record) {
            list = m_facts[list].parent;
            m_lookup.outcome = Outcome::NotFound;
            if (take(m_semantics.lookupMember(m_use, m_semantics.evaluate({ m_use.file, list }), m_name, Space::Value)))
                return;
        }
    }

    void findMissingMember()
    {
        if (m_expr.kind == ExprKind::Key)
            findKeyInOuterList();
        if (m_expr.flags.has(initialises)
            && (take(m_semantics.lookupName(m_use, m_name, Space::Type)) || takeBaseByName()))
            return;
        const TypeRef receiver = m_expr.kind == ExprKind::Member ? m_semantics.evaluate({ m_use.file, m_expr.operand })
                                                                 : m_semantics.unknown();
        if (receiver->is(TypeKind::Module)) {
            if (!takeThroughDirectives(receiver->key))
                takeUnseen(receiver);
        } else if (receiver->is(TypeKind::Meta) && m_semantics.nameOf(receiver->items.front()->symbol) == m_name) {
            // A class's own name is one of its members: `using Base::Base`.
            m_lookup = { Outcome::Found, { { receiver->items.front()->symbol, receiver } } };
        } else if (m_lookup.outcome == Outcome::Absent && !take(m_semantics.lookupName(m_use, m_name, Space::Macro))
            && mayHaveMore(receiver)) {
            m_lookup.outcome = Outcome::NotFound;
        }
    }

    /// A class inherits the names of its bases, whatever namespace they are in.
    bool takeBaseByName()
    {
        if (m_expr.flags.has(ExprFlag::InHeader))
            return false;
        for (const TypeRef base : m_semantics.supertypes(m_semantics.selfAt({ m_use.file, m_expr.scope }))) {
            if (base->is(TypeKind::Instance) && m_semantics.nameOf(base->symbol) == m_name)
                return take({ Outcome::Found, { { base->symbol, m_semantics.meta(base) } } });
        }
        return false;
    }

    /// A namespace has the members of those that any of its blocks uses.
    bool takeThroughDirectives(NamespaceKey key)
    {
        return std::ranges::any_of(
            modulesOf(m_semantics, m_use.file).closureOf(m_use.file).wildcards, [&](ExprRef source) {
                return (source.file != m_use.file || source.id < m_use.id)
                    && m_semantics.namespaceOf({ source.file, m_semantics.expr(source).scope }) == key
                    && take(m_semantics.lookupMember(m_use, m_semantics.evaluate(source), m_name, m_expr.spaces));
            });
    }

    /// A template may be specialised, and a type may have another definition in another build.
    bool mayHaveMore(TypeRef receiver) const
    {
        const TypeRef type = receiver->is(TypeKind::Meta) ? receiver->items.front() : receiver;
        if (!type->is(TypeKind::Instance))
            return m_expr.kind == ExprKind::Member;
        if (!receiver->is(TypeKind::Meta) && m_expr.flags.has(throughArrow) == (type->pointers == 0))
            return true;
        const auto isDefinition = [this](Symbol symbol) {
            const Decl& decl = m_semantics.decl(symbol);
            return (isType(decl.kind) || decl.kind == DeclKind::TypeAlias) && !decl.has(DeclFlag::Forward);
        };
        return std::ranges::any_of(m_semantics.supertypes(type), [&](TypeRef ancestor) {
            return !ancestor->bindings.empty()
                || std::ranges::count_if(
                       m_semantics.project().declarationsNamed(m_semantics.nameOf(ancestor->symbol)), isDefinition)
                > 1;
        });
    }

    /// Argument-dependent lookup.
    void addByArguments()
    {
        const auto isFree = [this](const Hit& hit) { return declOf(hit).kind == DeclKind::Function; };
        const ExprId parent
            = m_facts[m_expr.parent].kind == ExprKind::Apply ? m_facts[m_expr.parent].parent : m_expr.parent;
        if (!std::ranges::all_of(m_lookup.hits, isFree) || m_facts[parent].kind != ExprKind::Call)
            return;
        std::vector<NamespaceKey> keys;
        for (const ExprId item : m_facts[m_facts[parent].items()]) {
            // The type of a braced list follows from the function.
            if (m_facts[item].kind != ExprKind::Record || m_facts[item].operand != ExprId::None)
                addNamespacesOf(m_semantics.evaluate({ m_use.file, item }), keys, true);
        }
        for (const NamespaceKey key : keys) {
            for (const Hit& hit : m_semantics.lookupMember(m_use, namespaceType(key), m_name, Space::Callable).hits) {
                if (isFree(hit) && !std::ranges::contains(m_lookup.hits, hit.symbol, &Hit::symbol))
                    m_lookup.hits.push_back(hit);
            }
        }
        if (m_lookup)
            m_lookup.outcome = Outcome::Found;
    }

    void addNamespacesOf(TypeRef type, std::vector<NamespaceKey>& keys, bool withRelatives) const
    {
        if (!type->is(TypeKind::Instance))
            return;
        const FileFacts& home = m_semantics.facts(type->symbol.file);
        ScopeId scope = home[type->symbol.id].scope;
        while (home[scope].kind == ScopeKind::Type)
            scope = home[scope].parent;
        const NamespaceKey key = m_semantics.namespaceOf({ type->symbol.file, scope });
        if (key != NamespaceKey::None && key != NamespaceKey::Global && !std::ranges::contains(keys, key))
            keys.push_back(key);
        if (!withRelatives)
            return;
        for (const Binding& binding : type->bindings)
            addNamespacesOf(binding.type, keys, false);
        if (home[type->symbol.id].bases != ListId::None) {
            for (const TypeRef ancestor : m_semantics.supertypes(type))
                addNamespacesOf(ancestor, keys, false);
        }
    }

    void findMissingName(bool isCpp)
    {
        // C++ may name the structs of a C header without their keyword.
        if (isCpp && m_expr.spaces.has(Space::Type) && take(m_semantics.lookupName(m_use, m_name, Space::Tag)))
            return;
        // The grammar sometimes reads `vector<Item> items` as two comparisons.
        if (isCpp && m_expr.spaces.has(Space::Value) && !m_expr.spaces.has(Space::Type)
            && take(m_semantics.lookupName(m_use, m_name, Space::Type)))
            return;
        for (ScopeId id = m_expr.scope; id != ScopeId::None; id = m_facts[id].parent) {
            // A class in an inactive arm is one entity with its active namesake, but may have other members.
            const Symbol own { m_use.file, *m_facts.declaredIn(id, m_expr.name) };
            if (own && m_facts[id].kind == ScopeKind::Type && m_facts[own.id].spaces.has(m_expr.spaces)
                && take({ Outcome::Found, { { own, m_semantics.valueOf(own) } } }))
                return;
            if (MacroDeclarations local(m_semantics, m_name, m_expr.spaces); m_facts[id].kind == ScopeKind::Block
                && isStandIn(m_facts[own.id]) && local.search(invocationOf(m_semantics, own))
                && take({ Outcome::Found, local.hits() }))
                return;
            const NamespaceKey key = m_semantics.namespaceOf({ m_use.file, id });
            if (key != NamespaceKey::None && takeUnseen(namespaceType(key)))
                return;
        }
        const IncludeGraph::Closure& closure = modulesOf(m_semantics, m_use.file).closureOf(m_use.file);
        if (closure.hasHiddenNames && m_expr.spaces != Space::Macro && findPastedName())
            return;
        if (closure.hasExternalHeader && isSystemName(m_name))
            m_lookup.outcome = Outcome::External;
        if (m_lookup.outcome != Outcome::External)
            m_lookup.outcome = meaningOfMiss(closure);
    }

    Outcome meaningOfMiss(const IncludeGraph::Closure& closure) const
    {
        if (m_lookup.outcome == Outcome::Absent && isProvenAbsent(m_semantics, m_use))
            return Outcome::Absent;
        const bool isSure = m_lookup.outcome == Outcome::Absent && !closure.hasLostHeader;
        if (!m_expr.flags.has(ExprFlag::Tentative) && closure.hasExternalHeader
            && (isSure || m_semantics.project().declarationsNamed(m_name).empty()) && !isInOpenScope())
            return Outcome::External;
        return m_name.text.starts_with("__builtin") ? Outcome::External : Outcome::NotFound;
    }

    /// Whether a macro may have declared locals around the use.
    bool isInOpenScope() const
    {
        for (ScopeId id = m_expr.scope; m_facts[id].kind == ScopeKind::Block; id = m_facts[id].parent) {
            if (m_facts[id].isOpen)
                return true;
        }
        return false;
    }

    /// `FLAGS_verbose` may be declared by a macro that was given `verbose`.
    bool findPastedName()
    {
        const std::string_view text = m_name.text;
        const Modules& modules = modulesOf(m_semantics, m_use.file);
        for (std::size_t joint = text.find('_'); joint != std::string_view::npos; joint = text.find('_', joint + 1)) {
            for (const std::string_view part : { text.substr(joint + 1), text.substr(0, joint) }) {
                for (const Symbol symbol : m_semantics.project().declarationsNamed(part)) {
                    if (!modules.includes(m_use.file, symbol.file) || !isStandIn(m_semantics.decl(symbol))
                        || m_semantics.decl(symbol).kind != DeclKind::Variable)
                        continue;
                    MacroDeclarations declarations(m_semantics, m_name, m_expr.spaces);
                    if (declarations.search(invocationOf(m_semantics, symbol)))
                        return take({ Outcome::Found, declarations.hits() });
                }
            }
        }
        return false;
    }

    /// Looks past what the file includes, and keeps what the compiler may have been shown in some other way.
    bool takeUnseen(TypeRef space)
    {
        Lookup found = m_semantics.lookupMember({ m_use.file }, space, m_name, m_expr.spaces);
        std::erase_if(found.hits, [this](const Hit& hit) { return !mayBeSeen(hit.symbol); });
        return take(std::move(found));
    }

    bool mayBeSeen(Symbol symbol) const
    {
        const Modules& modules = modulesOf(m_semantics, m_use.file);
        const Decl& decl = m_semantics.decl(symbol);
        if (modules.closureOf(m_use.file).hasExternalHeader && isSystemName(m_name))
            return false;
        // It was in sight, and refused.
        if (modules.includes(m_use.file, symbol.file))
            return decl.kind == DeclKind::Macro && decl.inner != ScopeId::None && decl.shape == 0
                && m_expr.role != Role::Call && m_expr.flags.has(ExprFlag::Tentative) && symbol.file != m_use.file;
        if (modules.isIncludedWith(m_use.file, symbol.file))
            return true;
        const IncludeGraph::Closure& closure = modules.closureOf(m_use.file);
        if (isTranslationUnit(m_semantics.project().head(symbol.file).path))
            return m_expr.role == Role::Call && isFunction(decl.kind) && !closure.hasExternalHeader
                && !closure.hasLostHeader;
        const bool isConfiguration = m_expr.spaces == Space::Macro && m_expr.role != Role::Call;
        return !isConfiguration
            && (closure.hasLostHeader || !closure.hasExternalHeader || m_expr.spaces.has(Space::Tag))
            && (!m_expr.flags.has(ExprFlag::Tentative) || !isData(decl.kind));
    }

    /// A macro replaces a name before anything else can see it; of several definitions, the last one holds.
    void preferMacros()
    {
        std::vector<Hit>& hits = m_lookup.hits;
        const auto isMacro = [this](const Hit& hit) { return declOf(hit).kind == DeclKind::Macro; };
        const auto first = std::ranges::find_if(hits, isMacro);
        if (first == hits.end())
            return;
        const bool isOnlyPassed
            = declOf(*first).inner != ScopeId::None && m_expr.role != Role::Call && m_expr.spaces != Space::Macro;
        if (isOnlyPassed && !std::ranges::all_of(hits, isMacro)) {
            std::erase_if(hits, isMacro);
            return;
        }
        const Symbol chosen = first->symbol;
        const std::uint32_t shape = declOf(*first).shape;
        std::erase_if(hits, [&](const Hit& hit) {
            return !isMacro(hit) || (hit.symbol.file == chosen.file && declOf(hit).shape != shape);
        });
    }

    /// Two headers may both give one type one name.
    void dropRepeatedAliases()
    {
        const Hit first = m_lookup.hits.front();
        std::erase_if(m_lookup.hits, [&](const Hit& hit) {
            return declOf(hit).kind == DeclKind::TypeAlias && hit.symbol != first.symbol && hit.type == first.type;
        });
    }

    void dropTooFewTemplateParameters()
    {
        const Expr& parent = m_facts[m_expr.parent];
        if (parent.kind != ExprKind::Apply || parent.operand != m_use.id)
            return;
        const auto hasTooFew = [&](const Hit& hit) {
            const FileFacts& home = m_semantics.facts(hit.symbol.file);
            std::size_t count = 0;
            for (const DeclId id : home.declaredIn(home[hit.symbol.id].inner)) {
                if (home[id].kind == DeclKind::TypeParameter)
                    count += home[id].has(DeclFlag::Variadic) ? m_facts[parent.items()].size() : 1;
            }
            return count < m_facts[parent.items()].size();
        };
        if (!std::ranges::all_of(m_lookup.hits, hasTooFew))
            std::erase_if(m_lookup.hits, hasTooFew);
    }

    /// Puts first the overloads that suit a constant object or a temporary argument, since types carry neither.
    void preferByQualifiers()
    {
        std::vector<Hit>& hits = m_lookup.hits;
        const ExprId parent
            = m_facts[m_expr.parent].kind == ExprKind::Apply ? m_facts[m_expr.parent].parent : m_expr.parent;
        if (m_facts[parent].kind != ExprKind::Call || !isFunction(declOf(hits.front()).kind))
            return;
        const auto arguments = m_facts[m_facts[parent].items()];
        const bool isConst = m_expr.kind == ExprKind::Name ? isInConstMethod() : isConstObject(m_expr.operand);
        const auto mismatches = [&](const Hit& hit) {
            int count = declOf(hit).has(constMethod) != isConst ? 1 : 0;
            const std::vector<Symbol> parameters = m_semantics.parameters(hit.type);
            for (std::size_t index = 0; index < std::min(parameters.size(), arguments.size()); ++index) {
                const Decl& parameter = m_semantics.decl(parameters[index]);
                const bool isTemporary = isTemporaryValue(arguments[index]);
                count += parameter.has(rvalueReference) != isTemporary ? 2 : 0;
                count += !isTemporary && parameter.has(constObject) != isConstObject(arguments[index]) ? 1 : 0;
            }
            return count;
        };
        std::vector<std::pair<int, Hit>> ranked;
        for (const Hit& hit : hits)
            ranked.emplace_back(mismatches(hit), hit);
        std::ranges::stable_sort(ranked, {}, &std::pair<int, Hit>::first);
        std::ranges::transform(ranked, hits.begin(), &std::pair<int, Hit>::second);
    }

    bool isTemporaryValue(ExprId id) const
    {
        const ExprKind kind = m_facts[id].kind;
        return kind == ExprKind::Record || kind == ExprKind::InstanceOf
            || (kind == ExprKind::Call && !isConstObject(id));
    }

    bool isInConstMethod() const
    {
        for (ScopeId id = m_expr.scope; id != ScopeId::None; id = m_facts[id].parent) {
            if (const Decl& holder = m_facts[m_facts[id].owner]; holder.kind == DeclKind::Method)
                return holder.has(constMethod);
        }
        return false;
    }

    bool isConstObject(ExprId id) const
    {
        for (; id != ExprId::None; id = m_facts[id].operand) {
            const Expr& expr = m_facts[id];
            if (expr.kind == ExprKind::Self)
                return isInConstMethod();
            if (expr.kind != ExprKind::Name && expr.kind != ExprKind::Member)
                continue;
            const auto targets = m_semantics.targetsOf({ m_use.file, id });
            if (targets.empty())
                return false;
            const Decl& decl = m_semantics.decl(targets.front());
            // What a container gives is as constant as the container, and so is a field that is no pointer.
            const bool inherits = m_semantics.isStub(targets.front())
                || (decl.kind == DeclKind::Field && m_semantics.valueOf(targets.front())->pointers == 0
                    && !m_semantics.nameOf(m_semantics.valueOf(targets.front())->symbol).text.ends_with("_ptr"));
            if (decl.has(constObject) || !inherits)
                return decl.has(constObject);
            if (expr.kind == ExprKind::Name)
                return decl.kind == DeclKind::Field && isInConstMethod();
        }
        return false;
    }

    Semantics& m_semantics;
    ExprRef m_use;
    const FileFacts& m_facts;
    const Expr& m_expr;
    Name m_name;
    Lookup& m_lookup;
};

} // namespace

void CppRules::adjustLookup(Semantics& semantics, ExprRef use, Lookup& lookup) const
{
    if (!semantics.isStub({ use.file, DeclId::File }))
        LookupCorrection(semantics, use, lookup).run(traits.overloading);
}

} // namespace ontoscope::cpp

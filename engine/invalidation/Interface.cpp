#include "engine/invalidation/Interface.h"

#include "ontology/languages/Language.h"

#include <algorithm>

namespace ontoscope {
namespace {

/// Numbers the records of one table in the order in which they are first reached, which an edit elsewhere leaves alone.
template<typename Id>
class Reached {
public:
    explicit Reached(std::size_t count)
        : m_numbers(count)
    {
    }

    /// Zero for None.
    std::uint32_t numberOf(Id id)
    {
        std::uint32_t& number = m_numbers[std::to_underlying(id)];
        if (number == 0 && id != Id::None) {
            m_order.push_back(id);
            number = static_cast<std::uint32_t>(m_order.size());
        }
        return number;
    }

    /// None once each has been given.
    Id next() { return m_given < m_order.size() ? m_order[m_given++] : Id::None; }
    const std::vector<Id>& all() const { return m_order; }

private:
    std::vector<std::uint32_t> m_numbers;
    std::vector<Id> m_order;
    std::size_t m_given = 0;
};

class InterfaceHasher {
public:
    explicit InterfaceHasher(const SourceFile& file)
        : m_file(file)
        , m_facts(file.facts)
    {
    }

    FileInterface run()
    {
        const auto exposureOf = m_file.language->exposureOf;
        const Exposure exposure = exposureOf != nullptr ? exposureOf(m_facts, m_file.text.text()) : Exposure();
        addRoots(exposure);
        for (;;) {
            if (const DeclId decl = m_decls.next(); decl != DeclId::None)
                describe(m_facts[decl]);
            else if (const ScopeId scope = m_scopes.next(); scope != ScopeId::None)
                describe(scope);
            else if (const ExprId expr = m_exprs.next(); expr != ExprId::None)
                describe(expr);
            else
                break;
        }
        // Rules compare offsets, and ids, only with each other.
        addOrderOf(m_offsets);
        addOrderOf(m_decls.all());

        FileInterface interface { m_hash, m_decls.all() };
        for (const NameId name : exposure.names)
            interface.exposedNames.push_back(m_facts[name]);
        std::ranges::sort(interface.exposedNames, {}, &Name::hash);
        return interface;
    }

private:
    void add(std::uint64_t number) { m_hash = mixHash(m_hash, number); }
    void add(NameId name) { addAll(m_facts[name].hash, hashText(m_facts[name].text)); }
    void add(DeclId id) { add(m_decls.numberOf(id)); }
    void add(ScopeId id) { add(m_scopes.numberOf(id)); }
    void add(ExprId id) { add(m_exprs.numberOf(id)); }
    void add(ListId list) { addEach(m_facts[list]); }
    void addAll(auto... parts) { (add(parts), ...); }
    void addEach(std::span<const ExprId> ids)
    {
        add(ids.size());
        for (const ExprId id : ids)
            add(id);
    }
    void addText(Range range) { add(hashText(m_file.text.text(range))); }

    template<typename Item>
    void addOrderOf(const std::vector<Item>& items)
    {
        std::vector<Item> sorted = items;
        std::ranges::sort(sorted);
        for (const Item item : items)
            add(static_cast<std::uint64_t>(std::ranges::lower_bound(sorted, item) - sorted.begin()));
    }

    void addRoots(const Exposure& exposure)
    {
        for (const DeclId id : m_facts.decls()) {
            const Decl& decl = m_facts[id];
            const bool isOfSignature = decl.kind == DeclKind::Parameter || decl.kind == DeclKind::TypeParameter;
            const bool isHidden = decl.name == NameId::None && isFunction(decl.kind) && decl.expression != ExprId::None;
            if (!decl.has(DeclFlag::Local) && !isOfSignature && !isHidden)
                add(id);
        }
        addEach(m_facts.modules());
        addEach(exposure.expressions);
        for (const Range range : exposure.texts) {
            addText(range);
            m_offsets.push_back(range.start);
        }
        // Unread code may declare anything that it spells.
        if (m_file.hasProblems)
            addText({ 0, m_file.text.size() });
    }

    void describe(const Decl& decl)
    {
        addAll(std::to_underlying(decl.kind), std::to_underlying(decl.visibility), decl.spaces.bits(),
            decl.flags.bits(), decl.shape, decl.name, decl.scope, decl.inner, decl.parent, decl.type, decl.owner,
            decl.bases, decl.expression, decl.visibleFrom == 0, decl.doc.isEmpty());
        if (!isFunction(decl.kind) || decl.type == ExprId::None)
            add(decl.value);
        addText(decl.kind == DeclKind::Parameter || decl.kind == DeclKind::Macro ? decl.range : decl.nameRange);
        // Decorators and attributes are read from the text.
        if (isFunction(decl.kind) || isType(decl.kind))
            addText({ decl.range.start, std::max(decl.range.start, decl.nameRange.start) });
        m_offsets.insert(m_offsets.end(), { decl.visibleFrom, decl.range.start, decl.range.end, decl.nameRange.start });
    }

    void describe(ScopeId id)
    {
        const Scope& scope = m_facts[id];
        addAll(
            std::to_underlying(scope.kind), scope.isOpen, scope.parent, scope.owner, scope.wildcards, scope.reexports);
        const bool isBody = scope.kind == ScopeKind::Function || scope.kind == ScopeKind::Block;
        for (const DeclId member : m_facts.declaredIn(id)) {
            const DeclKind kind = m_facts[member].kind;
            if (!isBody || kind == DeclKind::Parameter || kind == DeclKind::TypeParameter)
                add(member);
        }
    }

    void describe(ExprId id)
    {
        const Expr& expr = m_facts[id];
        addAll(std::to_underlying(expr.kind), std::to_underlying(expr.role), expr.spaces.bits(), expr.flags.bits(),
            expr.name, expr.operand);
        if (expr.kind == ExprKind::Name || expr.kind == ExprKind::Member)
            add(expr.refinement());
        else if (expr.kind == ExprKind::Declaration)
            add(expr.declaration());
        else if (expr.kind == ExprKind::TupleItem)
            add(expr.tupleIndex());
        else
            add(expr.items());
        // One record serves all of a file's literals of a type, and has the place of whichever came first.
        if (isBuiltIn(id))
            return;
        addAll(expr.scope, expr.parent);
        if (expr.name != NameId::None)
            m_offsets.push_back(expr.offset);
        if (expr.isUse())
            add(m_file.text.text({ m_facts.rangeOf(id).end, m_facts.rangeOf(id).end + 1 }) == "(");
        for (ScopeId scope = expr.scope; expr.kind == ExprKind::Name && scope != ScopeId::None;
            scope = m_facts[scope].parent) {
            for (const DeclId namesake : m_facts.declaredIn(scope, expr.name))
                add(namesake);
        }
    }

    bool isBuiltIn(ExprId id) const
    {
        if (m_facts[id].kind == ExprKind::InstanceOf)
            id = m_facts[id].operand;
        while (m_facts[id].kind == ExprKind::Member && !m_facts[id].isUse() && m_facts[id].spaces == Space::Type)
            id = m_facts[id].operand;
        return m_facts[id].kind == ExprKind::Root;
    }

    const SourceFile& m_file;
    const FileFacts& m_facts;
    Reached<DeclId> m_decls { m_facts.decls().count };
    Reached<ScopeId> m_scopes { m_facts.scopes().count };
    Reached<ExprId> m_exprs { m_facts.exprs().count };
    std::vector<std::uint32_t> m_offsets;
    std::uint64_t m_hash = 0;
};

} // namespace

FileInterface interfaceOf(const SourceFile& file)
{
    return InterfaceHasher(file).run();
}

} // namespace ontoscope

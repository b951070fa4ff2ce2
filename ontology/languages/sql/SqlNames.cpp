#include "ontology/languages/sql/SqlLowering.h"

#include <algorithm>

namespace ontoscope::sql {

DeclId Lowering::declare(DeclKind kind, Index name, Index first, ScopeId scope)
{
    const Word spelling = word(name);
    const DeclId id = m_out.declare(kind, spelling, { m_tokens[first].range.start, m_tokens[name].range.end }, scope);
    Decl& decl = m_out[id];
    keepSpelling(id);
    decl.doc = m_tokens[first].doc;
    decl.visibleFrom = 0;
    if (isData(kind))
        decl.spaces = kind == DeclKind::Column ? Space::Value : Space::Value | Space::Tag;
    else
        decl.spaces = isFunction(kind) ? Space::Callable : Space::Type | Space::Tag;
    return id;
}

/// Names compare in lower case, and are shown as they were declared.
void Lowering::keepSpelling(DeclId id)
{
    const Range range = m_out[id].nameRange;
    m_out.respell(m_out[id].name, m_out.text().substr(range.start, range.size()));
}

/// What a statement creates outlives the routine or block that it is in.
DeclId Lowering::declareObject(DeclKind kind, Path name, Index first)
{
    const ExprId schema = schemaOf(name);
    const bool isTemporary = word(name.last).text.starts_with('#') && m_out.scope() != ScopeId::File;
    const DeclId id = declare(kind, name.last, first, isTemporary ? m_out.scope() : ScopeId::File);
    Decl& decl = m_out[id];
    decl.flags.set(DeclFlag::Local, isTemporary);
    decl.shape = schemaShape(m_out.facts().nameOf(schema));
    // Each is an entity of its own: a name can be dropped and created again, or overloaded.
    decl.visibleFrom = decl.nameRange.start;
    return id;
}

DeclId Lowering::declareImplied(const char* name, ExprId value)
{
    const DeclId id = m_out.declare(DeclKind::Variable, name, rangeFrom(m_at - 1));
    m_out[id].spaces = Space::Value | Space::Tag;
    m_out[id].visibleFrom = 0;
    m_out[id].value = value;
    return id;
}

void Lowering::finish(DeclId id, Index first)
{
    Decl& decl = m_out[id];
    const bool hasSignature = decl.signature.end != decl.range.end || decl.inner != ScopeId::None;
    decl.range.end = std::max(decl.range.end, rangeFrom(first).end);
    if (!hasSignature)
        decl.signature = decl.range;
    if (decl.inner != ScopeId::None)
        m_out[decl.inner].range = decl.range;
}

void Lowering::endSignature(DeclId id)
{
    m_out[id].signature.end = m_tokens[m_at - 1].range.end;
}

void Lowering::inherit(DeclId id, ExprId type)
{
    if (type == ExprId::None)
        return;
    const auto earlier = m_out.facts()[m_out[id].bases];
    ExprList bases(earlier.begin(), earlier.end());
    bases.push_back(type);
    m_out[id].bases = m_out.list(bases);
}

ExprId Lowering::schemaOf(Path name)
{
    if (!name.isQualified() || m_tokens[name.last - 1].hash != "."_word)
        return ExprId::None;
    const ExprId schema = m_out.name(word(name.last - 2), Space::Macro, Role::Type);
    if (schema != ExprId::None)
        m_out[schema].flags |= objectName;
    return schema;
}

ExprId Lowering::object(Path name, Spaces spaces, Role role)
{
    if (!name)
        return ExprId::None;
    const ExprId schema = schemaOf(name);
    const Word spelling = word(name.last);
    const ExprId id = m_out.name(spelling, spelling.text.starts_with('@') ? Space::Tag : spaces, role);
    if (id != ExprId::None) {
        m_out[id].operand = schema;
        m_out[id].flags |= objectName;
    }
    return id;
}

ExprId Lowering::table(Role role)
{
    accept("only"_word);
    return object(path(), Space::Type, role);
}

/// A column or variable: `name`, `table.name` or `schema.table.name`.
ExprId Lowering::reference(Path name, Role role)
{
    if (!name.isQualified()) {
        if (namesOutput(name.last))
            return m_out.member(rowOf(m_select->result), word(name.last));
        return m_out.name(word(name.last), Space::Value, role);
    }
    // `1..count` is a range.
    if (m_tokens[name.last - 1].hash != "."_word) {
        m_out.name(word(name.first));
        return m_out.name(word(name.last));
    }
    const ExprId row = object(name.qualifier(), Space::Tag, Role::Read);
    if (name.last - name.first == 2 && m_tokens[name.last].hash == "nextval"_word)
        return ExprId::None;
    return m_out.member(row, word(name.last), Space::Value, role);
}

/// ORDER BY means the alias first; GROUP BY and HAVING mean it unless a table has such a column.
bool Lowering::namesOutput(Index name)
{
    if (m_select == nullptr || m_select->aliases.empty())
        return false;
    const std::uint64_t clause = m_select->clause;
    const auto alias = std::ranges::find(m_select->aliases, hashText(word(name).text), &Alias::hash);
    if (alias == m_select->aliases.end())
        return false;
    if (clause == "order"_word)
        return !alias->hidesSource || m_tokens[name - 1].hash == "by"_word || m_tokens[name - 1].hash == ","_word;
    return !alias->hidesSource && (clause == "group"_word || clause == "having"_word || clause == "qualify"_word);
}

void Lowering::column(ExprId row, Role role)
{
    if (const Path name = path())
        m_out.member(row, word(name.last), Space::Value, role);
}

void Lowering::columnList(ExprId row, Role role)
{
    forEachPart([&] { column(row, role); });
}

ExprId Lowering::type()
{
    accept("setof"_word);
    const Path name = isFreeName() || is("set"_word) ? path() : Path();
    if (!name)
        return ExprId::None;
    if (acceptPair("%"_word, "type"_word))
        return m_out.make(ExprKind::TypeOf, reference(name, Role::Type));
    const bool isRow = acceptPair("%"_word, "rowtype"_word);
    const ExprId id = object(name, isRow ? Space::Type | Space::Tag : Space::Type, Role::Type);
    const auto takesZone = [this] {
        return peek(1).hash == "time"_word && acceptPair(is("with"_word) ? "with"_word : "without"_word, "time"_word);
    };
    while (accept("precision"_word, "varying"_word, "unsigned"_word, "zerofill"_word, "array"_word, "zone"_word)
        || takesZone() || (is("("_word, "["_word) && !startsQuery(1) && inGroup([] { }))) { }
    return id;
}

} // namespace ontoscope::sql

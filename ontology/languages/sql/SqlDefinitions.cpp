#include "ontology/languages/sql/SqlLowering.h"

namespace ontoscope::sql {

void Lowering::create()
{
    const Index first = m_at++;
    // Modifiers come first: OR REPLACE, TEMPORARY, UNIQUE, DEFINER = …
    constexpr Index longestPrefix = 16;
    for (; !atBoundary() && m_at < first + longestPrefix; advance()) {
        if (accept("table"_word))
            return createTable(first);
        if (accept("view"_word))
            return createView(first);
        if (accept("type"_word, "domain"_word))
            return createType(first);
        if (accept("index"_word))
            return createIndex(first);
        if (accept("function"_word, "aggregate"_word))
            return createRoutine(first, {});
        if (accept("procedure"_word, "proc"_word))
            return createRoutine(first, procedure);
        if (accept("trigger"_word))
            return createTrigger(first);
        if (accept("package"_word))
            return createPackage();
        if (accept("policy"_word, "rule"_word))
            return createOnTable();
        if (is("sequence"_word, "schema"_word))
            return createPlain(first);
        if (is("operator"_word, "cast"_word, "extension"_word, "database"_word, "role"_word, "user"_word, "method"_word,
                "publication"_word, "search"_word, "wrapper"_word, "language"_word, "transform"_word))
            break;
    }
    mentionRoutines();
}

/// In a statement that creates nothing with a name of ours, such as an operator or a cast.
void Lowering::mentionRoutines()
{
    while (!atBoundary() && !startsStatement()) {
        if (accept("function"_word, "procedure"_word, "sfunc"_word, "finalfunc"_word, "input"_word, "output"_word)) {
            if (!accept("="_word) && peek().kind == TokenKind::Value)
                advance();
            object(isFreeName() ? path() : Path(), Space::Callable, Role::Read);
        } else if (!inGroup([this] { mentionRoutines(); })) {
            advance();
        }
    }
}

void Lowering::createPlain(Index first)
{
    const bool isSchema = is("schema"_word);
    advance();
    skipExistenceTest();
    accept("authorization"_word);
    const Path name = path();
    if (!name)
        return;
    const DeclId id = declareObject(isSchema ? DeclKind::Namespace : DeclKind::Constant, name, first);
    m_out[id].spaces = isSchema ? Space::Macro : Space::Tag;
    m_out[id].flags.set(sequence, !isSchema);
    ownedBy();
    finish(id, first);
}

void Lowering::ownedBy()
{
    while (!atBoundary() && !startsStatement()) {
        if (!acceptPair("owned"_word, "by"_word))
            advance();
        else if (const Path column = path(); column.isQualified())
            reference(column, Role::Read);
    }
}

void Lowering::createTable(Index first)
{
    skipExistenceTest();
    const Path name = path();
    if (!name)
        return;
    const DeclId id = declareObject(DeclKind::Table, name, first);
    m_out.addScope(ScopeKind::Type, m_out[id].range, id);
    if (acceptPair("partition"_word, "of"_word) || accept("like"_word, "of"_word, "clone"_word))
        inherit(id, table(Role::Base));
    if (accept("using"_word))
        path();
    const auto inside = m_out.enterBlock(m_out[id].range);
    const ExprId row = rowOf(id);
    m_out.addWildcard(row);
    if (!startsQuery(1))
        forEachPart([&] { tableElement(id, ExprId::None); });
    while (!atBoundary() && !startsStatement()) {
        if (accept("inherits"_word)) {
            forEachPart([&] { inherit(id, table(Role::Base)); });
        } else if (is("select"_word) || (is("("_word) && startsQuery(1)) || accept("as"_word)) {
            const auto outside = m_out.enter(m_out[m_out.scope()].parent);
            query(m_out[m_out[id].inner].firstDecl == DeclId::None ? id : DeclId::None);
            break;
        } else if (accept("by"_word)) {
            accept("range"_word, "list"_word, "hash"_word);
            expression();
        } else {
            advance();
        }
    }
    finish(id, first);
    m_out[m_out.scope()].range = m_out[id].range;
}

bool Lowering::startsConstraint() const
{
    if (is("constraint"_word, "primary"_word, "foreign"_word, "unique"_word, "check"_word, "fulltext"_word,
            "spatial"_word))
        return true;
    if (is("exclude"_word, "period"_word))
        return peek(1).hash == "using"_word || peek(1).hash == "for"_word || peek(1).hash == "("_word;
    // `key varchar(10)` is a column.
    return is("key"_word, "index"_word)
        && (peek(1).hash == "("_word || (peek(2).hash == "("_word && isName(3) && peek(3).hash != "max"_word));
}

/// A column or a constraint, of a new table or of the one that `owner` names.
void Lowering::tableElement(DeclId table, ExprId owner)
{
    const Index first = m_at;
    if (table != DeclId::None && accept("like"_word)) {
        inherit(table, this->table(Role::Base));
        return;
    }
    if (startsConstraint() || !isName()) {
        constraints();
        return;
    }
    const DeclId id
        = declare(DeclKind::Column, m_at++, first, table != DeclId::None ? m_out[table].inner : ScopeId::File);
    m_out[id].owner = owner;
    m_out[id].flags.set(DeclFlag::Local, m_out[table].has(DeclFlag::Local));
    m_out[id].type = is("default"_word, "generated"_word) ? ExprId::None : type();
    constraints();
    finish(id, first);
}

void Lowering::constraints()
{
    while (!atBoundary() && !startsStatement()) {
        if (accept("references"_word)) {
            columnList(m_out.instanceOf(table(Role::Type)), Role::Read);
        } else if (accept("default"_word) || (peek(1).kind != TokenKind::Word && accept("as"_word))) {
            expression();
        } else if (accept("after"_word, "for"_word)) {
            if (const Path name = isFreeName() ? path() : Path())
                reference(name, Role::Read);
        } else if (accept("constraint"_word, "collate"_word)) {
            if (isFreeName())
                path();
        } else if (accept("identity"_word, "with"_word)) {
            inGroup([] { });
        } else if (!forEachPart([this] { expression(); })) {
            advance();
        }
    }
}

void Lowering::createView(Index first)
{
    skipExistenceTest();
    const Path name = path();
    if (!name)
        return;
    const DeclId id = declareObject(DeclKind::View, name, first);
    m_out.addScope(ScopeKind::Type, m_out[id].range, id);
    const bool namesColumns = is("("_word);
    declareColumns(id);
    endSignature(id);
    while (!atBoundary() && !accept("as"_word))
        advance();
    query(namesColumns ? DeclId::None : id);
    if (is("with"_word) && peek(2).hash != "as"_word)
        skipStatement();
    finish(id, first);
}

void Lowering::createType(Index first)
{
    const bool isDomain = m_tokens[m_at - 1].hash == "domain"_word;
    skipExistenceTest();
    const Path name = path();
    if (!name)
        return;
    const bool hasBody = accept("as"_word, "is"_word, "from"_word);
    const bool isEnum = accept("enum"_word);
    const bool hasColumns = !isDomain && !isEnum && hasBody && (accept("table"_word, "object"_word) || is("("_word));
    const DeclKind kind = isEnum               ? DeclKind::Enum
        : isDomain || (hasBody && !hasColumns) ? DeclKind::TypeAlias
                                               : DeclKind::Struct;
    const DeclId id = declareObject(kind, name, first);
    if (kind == DeclKind::TypeAlias) {
        m_out[id].type = type();
        const auto inside = m_out.enterBlock(m_out[id].range);
        declareImplied("value", m_out.instanceOf(m_out[id].type));
        constraints();
    } else if (isEnum || hasColumns) {
        const ScopeId inner = m_out.addScope(ScopeKind::Type, m_out[id].range, id);
        forEachPart([&] {
            if (hasColumns)
                tableElement(id, ExprId::None);
            else if (peek().kind == TokenKind::String)
                declare(DeclKind::EnumMember, m_at, m_at, inner);
        });
    } else {
        m_out[id].flags.set(DeclFlag::Forward, atBoundary());
        mentionRoutines();
    }
    finish(id, first);
}

void Lowering::createIndex(Index first)
{
    accept("concurrently"_word);
    skipExistenceTest();
    const Path name = is("on"_word) ? Path() : path();
    const DeclId id = name ? declareObject(DeclKind::Constant, name, first) : DeclId::None;
    while (!atBoundary() && !accept("on"_word))
        advance();
    {
        const auto inside = m_out.enterBlock(peek().range);
        m_out.addWildcard(m_out.instanceOf(table(Role::Type)));
        if (accept("using"_word))
            path();
        do {
            forEachPart([this] { expression(); });
        } while (accept("include"_word));
        while (!atBoundary() && !startsStatement() && !accept("where"_word))
            advance();
        expression();
        m_out[m_out.scope()].range = rangeFrom(first);
    }
    if (id == DeclId::None)
        return;
    m_out[id].spaces = Space::Tag;
    m_out[id].flags |= index;
    finish(id, first);
}

/// A policy or a rule.
void Lowering::createOnTable()
{
    const Index first = m_at;
    while (!atBoundary() && !accept("on"_word))
        advance();
    if (peek(1).hash == "to"_word && is("select"_word, "insert"_word, "update"_word, "delete"_word))
        m_at += 2;
    const auto inside = m_out.enterBlock(peek().range);
    const ExprId row = m_out.instanceOf(table(Role::Type));
    m_out.addWildcard(row);
    declareImplied("new", row);
    declareImplied("old", row);
    while (!atBoundary() && !is("do"_word)) {
        if (accept("using"_word, "check"_word, "where"_word))
            expression();
        else
            advance();
    }
    while (accept("do"_word, "also"_word, "instead"_word, "nothing"_word)) { }
    if (!inGroup([this] { statements(); }) && is("select"_word, "insert"_word, "update"_word, "delete"_word))
        query(DeclId::None);
    m_out[m_out.scope()].range = rangeFrom(first);
}

void Lowering::alter()
{
    const Index first = m_at;
    // T-SQL's ALTER gives a whole new definition.
    Index afterName = 3;
    while (peek(afterName).hash == "."_word)
        afterName += 2;
    const std::uint64_t kind = peek(1).hash;
    if ((kind == "view"_word && peek(afterName).hash == "as"_word) || kind == "proc"_word
        || (kind == "procedure"_word
            && (peek(afterName).hash == "as"_word || m_list.folded[peek(afterName).range.start] == '@'))) {
        create();
        return;
    }
    advance();
    accept("foreign"_word, "materialized"_word);
    if (!accept("table"_word, "view"_word)) {
        mentionObjects();
        return;
    }
    skipExistenceTest();
    const ExprId altered = table(Role::Write);
    const auto inside = m_out.enterBlock(peek().range);
    m_out.addWildcard(m_out.instanceOf(altered));
    const Index start = m_at;
    skipStatement();
    const Index end = std::exchange(m_at, start);
    const Index outerEnd = m_end;
    for (bool isAdding = false; m_at < end; m_at = std::min(m_end + 1, end)) {
        m_end = partEnd(end);
        alterAction(altered, first, isAdding);
    }
    m_end = outerEnd;
    m_out[m_out.scope()].range = rangeFrom(first);
}

/// `isAdding` carries over commas, since some dialects write ADD once.
void Lowering::alterAction(ExprId table, Index first, bool& isAdding)
{
    const ExprId row = m_out.instanceOf(table);
    if (acceptPair("with"_word, "check"_word) || acceptPair("with"_word, "nocheck"_word) || is("add"_word))
        isAdding = accept("add"_word);
    else if (is("drop"_word, "alter"_word, "modify"_word, "change"_word, "rename"_word, "set"_word, "owner"_word,
                 "enable"_word)
        || peek(1).hash == "="_word)
        isAdding = false;
    if (isAdding) {
        accept("column"_word);
        skipExistenceTest();
        if (is("default"_word, "partition"_word))
            constraints();
        else if (!forEachPart([&] { tableElement(DeclId::None, table); }))
            tableElement(DeclId::None, table);
        return;
    }
    if (acceptPair("rename"_word, "to"_word) || acceptPair("rename"_word, "as"_word)) {
        renameTable(table, first);
        return;
    }
    if (acceptPair("attach"_word, "partition"_word) || acceptPair("detach"_word, "partition"_word)
        || accept("inherit"_word)) {
        this->table(Role::Type);
        return;
    }
    const bool renames = is("rename"_word, "change"_word);
    if (!accept("drop"_word, "alter"_word, "modify"_word, "change"_word, "rename"_word))
        return;
    if (!accept("column"_word) && (startsConstraint() || is("index"_word, "key"_word, "partition"_word)))
        return;
    skipExistenceTest();
    const Index old = m_at;
    column(row, Role::Write);
    accept("to"_word);
    if (renames && isName() && word(m_at).text != word(old).text) {
        tableElement(DeclId::None, table);
        return;
    }
    if (accept("type"_word))
        type();
    constraints();
}

/// The new name is a table of its own, with all the columns of the old one.
void Lowering::renameTable(ExprId table, Index first)
{
    const Path name = path();
    if (!name)
        return;
    const DeclId id = declareObject(DeclKind::Table, name, first);
    if (!name.isQualified())
        m_out[id].shape = schemaShape(m_out.facts().nameOf(m_out[table].operand));
    inherit(id, table);
}

/// The types of a routine's parameters tell it from its overloads.
void Lowering::mentionObject(Path name, Spaces spaces)
{
    const ExprId id = object(name, spaces, Role::Type);
    ExprList parameters;
    if (forEachPart([&] { parameters.emplace_back(); }) && spaces == Space::Callable)
        m_out.make(ExprKind::Call, id, parameters);
}

/// After DROP, ALTER, TRUNCATE, COMMENT ON and GRANT … ON: a kind, then names.
void Lowering::mentionObjects()
{
    accept("materialized"_word, "foreign"_word, "temporary"_word);
    const bool isColumn = accept("column"_word);
    Spaces spaces = Space::Type;
    if (is("function"_word, "procedure"_word, "proc"_word, "aggregate"_word, "routine"_word, "trigger"_word))
        spaces = Space::Callable;
    else if (is("index"_word, "sequence"_word))
        spaces = Space::Tag;
    else if (is("schema"_word))
        spaces = Space::Macro;
    const bool hasKind = spaces != Space::Type || is("table"_word, "view"_word, "type"_word, "domain"_word);
    const bool mayOmitKind = m_tokens[m_at - 1].hash != "drop"_word && m_tokens[m_at - 1].hash != "alter"_word
        && (!isName(1) || isReserved(peek(1).hash) || peek(1).hash == "cascade"_word);
    if (hasKind)
        advance();
    accept("concurrently"_word);
    skipExistenceTest();
    accept("only"_word);
    for (bool more = hasKind || isColumn || mayOmitKind; more; more = accept(","_word)) {
        const Path name = path();
        if (name && isColumn)
            reference(name, Role::Read);
        else
            mentionObject(name, spaces);
    }
    if (accept("on"_word) && isFreeName())
        table(Role::Type);
    ownedBy();
}

} // namespace ontoscope::sql

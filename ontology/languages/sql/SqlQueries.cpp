#include "ontology/languages/sql/SqlLowering.h"

#include <algorithm>

namespace ontoscope::sql {

/// The nameless table that a query gives.
DeclId Lowering::localTable(Index first)
{
    const DeclId id = m_out.declare(DeclKind::View, {}, m_tokens[first].range);
    m_out[id].flags |= DeclFlag::Local;
    m_out.addScope(ScopeKind::Type, m_tokens[first].range, id);
    return id;
}

/// Declares the columns of its result in `result`, unless that is None.
void Lowering::query(DeclId result)
{
    const Index first = m_at;
    const auto inside = m_out.enterBlock(peek().range);
    if (accept("with"_word))
        commonTables();
    do {
        accept("all"_word, "distinct"_word);
        if (is("select"_word, "perform"_word)) {
            select(result);
        } else if (is("insert"_word, "replace"_word, "update"_word, "delete"_word, "merge"_word)) {
            modification(result);
        } else if (accept("table"_word)) {
            const ExprId source = table(Role::Read);
            if (result != DeclId::None)
                inherit(result, source);
        } else if (accept("values"_word)) {
            do {
                expression();
            } while (accept(","_word));
        } else if (inGroup([&] { query(result); }) && is("order"_word, "limit"_word)) {
            Select outer { .result = result };
            if (result != DeclId::None)
                m_out.addWildcard(rowOf(result));
            clauses(outer);
        }
        // The first branch names the columns.
        result = DeclId::None;
    } while (accept("union"_word, "intersect"_word, "except"_word, "minus"_word));
    m_out[m_out.scope()].range = rangeFrom(first);
}

void Lowering::commonTables()
{
    const bool isRecursive = accept("recursive"_word);
    do {
        if (!isName())
            return;
        const Index first = m_at++;
        const DeclId id = declare(DeclKind::View, first, first);
        m_out[id].flags |= DeclFlag::Local;
        m_out.addScope(ScopeKind::Type, m_tokens[first].range, id);
        const bool namesColumns = is("("_word);
        declareColumns(id);
        endSignature(id);
        while (accept("as"_word, "not"_word, "materialized"_word)) { }
        // Some dialects need no keyword for the later branch of a union to see the table.
        Index selfReference = peek().partner;
        for (Index at = m_at + 1; at < selfReference;
            at = m_tokens[at].kind == TokenKind::Open ? m_tokens[at].partner : at + 1) {
            if (m_tokens[at].hash == "union"_word)
                selfReference = at;
        }
        m_out[id].visibleFrom = isRecursive ? 0 : m_tokens[selfReference].range.start;
        inGroup([&] { query(namesColumns ? DeclId::None : id); });
        finish(id, first);
        if (is("search"_word, "cycle"_word)) {
            while (!atBoundary() && !is("select"_word))
                advance();
        }
    } while (accept(","_word));
}

void Lowering::declareColumns(DeclId table)
{
    forEachPart([&] {
        if (!isName())
            return;
        const Index first = m_at++;
        const DeclId id = declare(DeclKind::Column, first, first, m_out[table].inner);
        m_out[id].flags.set(DeclFlag::Local, m_out[table].has(DeclFlag::Local));
        m_out[id].type = type();
        finish(id, first);
    });
}

void Lowering::select(DeclId result)
{
    const Index first = m_at++;
    Select select { .result = result, .outer = m_out.scope() };
    const auto inside = m_out.enterBlock(m_tokens[first].range);
    Select* const outer = std::exchange(m_select, &select);
    if (acceptPair("distinct"_word, "on"_word))
        inGroup([this] { looseExpressions(); });
    accept("distinct"_word, "all"_word);
    if (is("top"_word) && (peek(1).kind == TokenKind::Value || peek(1).kind == TokenKind::Open)) {
        advance();
        if (!inGroup([this] { looseExpressions(); }))
            advance();
        accept("percent"_word);
        acceptPair("with"_word, "ties"_word);
    }
    if (select.result == DeclId::None && selectsInto())
        select.result = localTable(first);
    into(select);
    selectList(select);
    clauses(select);
    if (select.takesAll && select.result != DeclId::None) {
        for (const ExprId row : select.sources)
            inherit(select.result, m_out.make(ExprKind::TypeOf, row));
    }
    m_out[m_out.scope()].range = rangeFrom(first);
    m_select = outer;
}

bool Lowering::selectsInto() const
{
    for (Index at = m_at; at < m_end && m_tokens[at].kind < TokenKind::Semicolon;
        at = m_tokens[at].kind == TokenKind::Open ? m_tokens[at].partner : at + 1) {
        const std::uint64_t hash = m_tokens[at].hash;
        if (hash == "into"_word || hash == "from"_word || hash == "select"_word)
            return hash == "into"_word;
    }
    return false;
}

void Lowering::selectList(Select& select)
{
    do {
        const Index first = m_at;
        if (accept("*"_word)) {
            select.takesAll = true;
            if (peek(1).kind == TokenKind::Open && !startsQuery(2) && accept("except"_word, "exclude"_word))
                inGroup([this] { looseExpressions(); });
        } else {
            output(select, first, expression());
        }
    } while (accept(","_word));
}

void Lowering::output(Select& select, Index first, ExprId value)
{
    const Index end = m_at;
    const bool isExplicit = accept("as"_word);
    const bool hasAlias = isExplicit ? isName() || peek().kind == TokenKind::String : isFreeName() && end > first;
    if (hasAlias && select.result == DeclId::None)
        select.result = localTable(first);
    if (select.result == DeclId::None)
        return;
    const bool isLocal = m_out[select.result].has(DeclFlag::Local);
    const ScopeId scope = m_out[select.result].inner;
    const Expr use = m_out[value];
    DeclId id = DeclId::None;
    if (hasAlias) {
        id = declare(DeclKind::Column, m_at++, first, scope);
        const std::string_view name = word(m_at - 1).text;
        const bool hidesSource = std::any_of(m_tokens.begin() + static_cast<std::ptrdiff_t>(first),
            m_tokens.begin() + static_cast<std::ptrdiff_t>(end),
            [&](const Token& token) { return token.hash == hashText(name); });
        select.aliases.push_back({ hashText(name), hidesSource });
    } else if (use.kind == ExprKind::Spread) {
        inherit(select.result, m_out.intrinsic(rowType.text, use.operand));
    } else if (use.isUse()) {
        // A query hands the column on as it is; a view has one of its own.
        const Range range = m_out.facts().rangeOf(value);
        const std::string_view name = std::string_view(m_list.folded).substr(range.start, range.size());
        id = m_out.declare(isLocal ? DeclKind::Import : DeclKind::Column, Word(name, range), rangeFrom(first), scope);
        m_out[id].spaces = Space::Value;
        m_out[id].doc = m_tokens[first].doc;
        keepSpelling(id);
    }
    if (id == DeclId::None)
        return;
    m_out[id].value = value;
    m_out[id].flags.set(DeclFlag::Local, isLocal);
}

void Lowering::clauses(Select& select)
{
    const auto list = [this] {
        do {
            if (acceptPair("grouping"_word, "sets"_word))
                inGroup([this] { looseExpressions(); });
            expression();
            accept("asc"_word, "desc"_word);
            if (accept("nulls"_word))
                advance();
        } while (accept(","_word));
    };
    while (!atBoundary()) {
        select.clause = peek().hash;
        if (accept("from"_word)) {
            sources(select);
        } else if (is("into"_word)) {
            into(select);
        } else if (acceptPair("group"_word, "by"_word) || acceptPair("order"_word, "by"_word)
            || acceptPair("connect"_word, "by"_word) || acceptPair("start"_word, "with"_word)
            || accept("where"_word, "having"_word, "qualify"_word, "limit"_word, "offset"_word)) {
            list();
            acceptPair("with"_word, "rollup"_word);
            accept("row"_word, "rows"_word);
        } else if (accept("window"_word)) {
            windows();
        } else if (acceptPair("fetch"_word, "first"_word) || acceptPair("fetch"_word, "next"_word)) {
            while (!atBoundary() && !accept("only"_word, "ties"_word) && !is("from"_word))
                advance();
        } else if (acceptPair("for"_word, "update"_word) || acceptPair("for"_word, "share"_word)) {
            for (bool more = accept("of"_word); more; more = accept(","_word))
                object(path(), Space::Tag, Role::Read);
            while (accept("nowait"_word, "skip"_word, "locked"_word)) { }
        } else {
            break;
        }
    }
    select.clause = 0;
}

void Lowering::windows()
{
    do {
        if (!isName())
            return;
        const DeclId id = declare(DeclKind::Label, m_at, m_at);
        m_out[id].spaces = Space::Label;
        advance();
        accept("as"_word);
        inGroup([this] { window(); });
    } while (accept(","_word));
}

/// In a routine it names variables; elsewhere, or after `#`, a new table.
void Lowering::into(Select& select)
{
    const Index first = m_at;
    if (!accept("into"_word))
        return;
    while (accept("strict"_word, "temp"_word, "temporary"_word, "unlogged"_word, "table"_word)) { }
    do {
        const Path name = path();
        if (!name)
            return;
        const std::string_view head = word(name.first).text;
        const DeclId known = m_out.declaredAround(head);
        if (head.starts_with('@') || (known != DeclId::None && !isType(m_out[known].kind))
            || (m_out.enclosing(ScopeKind::Function) != ScopeId::None && !head.starts_with('#'))) {
            const auto outside = m_out.enter(select.outer);
            reference(name, Role::Write);
            continue;
        }
        const auto outside = m_out.enter(std::max(m_out.enclosing(ScopeKind::Function), ScopeId::File));
        const DeclId id = declareObject(DeclKind::Table, name, first);
        inherit(id, m_out.declaration(select.result));
    } while (accept(","_word));
}

void Lowering::sources(Select& select)
{
    source(select, Role::Read);
    joins(select);
}

void Lowering::joins(Select& select)
{
    while (!atBoundary()) {
        if (accept(","_word, "join"_word, "straight_join"_word)) {
            source(select, Role::Read);
        } else if (accept("apply"_word)) {
            source(select, Role::Read, true);
        } else if (is("on"_word) && peek(1).hash != "conflict"_word && peek(1).hash != "duplicate"_word) {
            advance();
            expression();
        } else if (peek(1).kind == TokenKind::Open && !startsQuery(2) && accept("using"_word)) {
            inGroup([this] { looseExpressions(); });
        } else if (!accept("left"_word, "right"_word, "full"_word, "inner"_word, "outer"_word, "cross"_word,
                       "natural"_word)) {
            break;
        }
    }
}

/// Brings the columns of one table into scope, and gives its row.
ExprId Lowering::source(Select& select, Role role, bool isLateral)
{
    isLateral = accept("lateral"_word) || isLateral;
    accept("only"_word);
    const Index first = m_at;
    ExprId row = ExprId::None;
    ExprId named = ExprId::None;
    if (peek().kind == TokenKind::Open) {
        Index inner = 1;
        while (peek(inner).kind == TokenKind::Open)
            ++inner;
        if (!startsQuery(inner)) {
            inGroup([&] { sources(select); });
        } else {
            row = derivedSource(select, isLateral);
        }
    } else if (const Path name = isFreeName() ? path() : Path(); name && is("("_word) && role == Role::Read) {
        row = call(name);
        acceptPair("with"_word, "ordinality"_word);
    } else if (name) {
        named = object(name, role == Role::Write ? Space::Type | Space::Tag : Space::Type, role);
        row = m_out.instanceOf(m_out.intrinsic(rowType.text, named));
    } else if (peek().kind == TokenKind::Value || peek().kind == TokenKind::String) {
        advance();
    }
    row = sourceAlias(first, row, named, role);
    if (row != ExprId::None) {
        m_out.addWildcard(row);
        select.sources.push_back(row);
    }
    // Hints for the planner.
    while ((peek(1).kind == TokenKind::Open && accept("with"_word)) || acceptPair("use"_word, "index"_word)
        || acceptPair("force"_word, "index"_word) || acceptPair("ignore"_word, "index"_word)
        || acceptPair("indexed"_word, "by"_word) || (accept("tablesample"_word) && path()))
        advance();
    return row;
}

ExprId Lowering::derivedSource(Select& select, bool isLateral)
{
    const DeclId id = localTable(m_at);
    const auto inside = m_out.enter(isLateral ? m_out.scope() : select.outer);
    inGroup([&] {
        query(id);
        // It was a join in brackets, which starts with a query.
        if (!atEnd()) {
            const auto beside = m_out.enter(m_out[id].scope);
            m_out.addWildcard(sourceAlias(m_at, rowOf(id), ExprId::None, Role::Read));
            joins(select);
        }
    });
    return rowOf(id);
}

ExprId Lowering::sourceAlias(Index first, ExprId row, ExprId named, Role role)
{
    const bool startsClause = is("default"_word, "output"_word, "overriding"_word, "value"_word)
        ? role == Role::Write
        : is("use"_word, "force"_word, "ignore"_word, "indexed"_word, "connect"_word, "start"_word, "option"_word);
    if (!(accept("as"_word) ? isName() : isFreeName() && !startsClause)) {
        // The table's own name then means this mention of it, whichever schema it is in.
        if (named != ExprId::None && m_out[named].operand != ExprId::None) {
            const DeclId id = m_out.declare(DeclKind::Import, Word(word(m_at - 1).text), rangeFrom(first));
            m_out[id].spaces = Space::Tag;
            m_out[id].value = named;
        }
        return row;
    }
    const DeclId alias = declare(DeclKind::Variable, m_at++, first);
    m_out[alias].spaces = Space::Tag;
    m_out[alias].doc = {};
    if (m_tokens[first].kind == TokenKind::Open)
        m_out[alias].signature = m_out[alias].nameRange;
    if (is("("_word) && role != Role::Write) {
        const DeclId renamed = localTable(m_at);
        declareColumns(renamed);
        inherit(renamed, m_out.make(ExprKind::TypeOf, row));
        row = rowOf(renamed);
    } else if (m_out[row].kind == ExprKind::Call) {
        // A function of one column gives that column the name too.
        m_out[alias].spaces |= Space::Value;
    }
    m_out[alias].value = row;
    return row;
}

} // namespace ontoscope::sql

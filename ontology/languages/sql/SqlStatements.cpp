#include "ontology/languages/sql/SqlLowering.h"

namespace ontoscope::sql {

void Lowering::statements()
{
    while (!atEnd()) {
        const Index before = m_at;
        statement();
        if (m_at == before)
            advance();
    }
}

void Lowering::statement()
{
    switch (peek().hash) {
    case "create"_word:
        return create();
    case "alter"_word:
        return alter();
    case "select"_word:
    case "with"_word:
    case "perform"_word:
    case "insert"_word:
    case "replace"_word:
    case "update"_word:
    case "delete"_word:
    case "merge"_word:
    case "values"_word:
        return query(DeclId::None);
    case "grant"_word:
    case "revoke"_word:
    case "comment"_word:
        while (!atBoundary() && !accept("on"_word))
            advance();
        return mentionObjects();
    case "drop"_word:
    case "truncate"_word:
    case "lock"_word:
    case "refresh"_word:
    case "analyze"_word:
    case "vacuum"_word:
    case "reindex"_word:
        advance();
        return mentionObjects();
    case "rename"_word:
        for (bool more = acceptPair("rename"_word, "table"_word); more; more = accept(","_word)) {
            const Index first = m_at;
            const ExprId old = table(Role::Write);
            if (accept("to"_word))
                renameTable(old, first);
        }
        return;
    case "copy"_word:
        advance();
        if (!inGroup([this] { query(DeclId::None); }))
            columnList(m_out.instanceOf(table(Role::Read)), Role::Read);
        return skipStatement();
    case "explain"_word:
        while (!atBoundary() && !is("select"_word, "with"_word, "insert"_word, "update"_word, "delete"_word))
            advance();
        return;
    case "pragma"_word:
    case "use"_word:
    case "show"_word:
    case "reset"_word:
    case "commit"_word:
    case "rollback"_word:
    case "savepoint"_word:
    case "get"_word:
    case "signal"_word:
        return skipStatement();
    default:
        return proceduralStatement();
    }
}

void Lowering::proceduralStatement()
{
    const Index first = m_at;
    if (accept("do"_word) && ((accept("language"_word) && path()) || peek().kind != TokenKind::Word)) {
        const DeclId id = m_out.declare(DeclKind::Function, {}, m_tokens[first].range);
        const auto inside = m_out.enter(id);
        inGroup([this] { statements(); });
        finish(id, first);
    } else if (accept("declare"_word)) {
        declarations();
    } else if (accept("for"_word, "foreach"_word)) {
        forLoop();
    } else if (accept("exec"_word, "execute"_word, "call"_word)) {
        execute();
    } else if (is("<<"_word) && isName(1)) {
        m_out[declare(DeclKind::Label, m_at + 1, m_at + 1)].spaces = Space::Label;
        m_at += 2;
        accept(">>"_word);
    } else if (accept("exit"_word, "continue"_word, "leave"_word, "iterate"_word)) {
        if (isFreeName())
            m_out.name(word(m_at++), Space::Label);
    } else if (accept("end"_word)) {
        if (peek(1).kind >= TokenKind::Semicolon || peek(1).kind == TokenKind::End
            || is("loop"_word, "try"_word, "catch"_word))
            advance();
    } else if (accept("set"_word)) {
        assignment();
    } else if (isName() && peek(1).hash == ":"_word) {
        m_out[declare(DeclKind::Label, m_at, m_at)].spaces = Space::Label;
        m_at += 2;
    } else if (accept("raise"_word)) {
        accept("debug"_word, "log"_word, "info"_word, "notice"_word, "warning"_word, "exception"_word);
    } else if (m_at == first
        && !accept("begin"_word, "atomic"_word, "try"_word, "catch"_word, "tran"_word, "transaction"_word,
            "exception"_word, "if"_word, "case"_word, "return"_word, "query"_word, "next"_word, "open"_word,
            "close"_word, "assert"_word, "others"_word, "repeat"_word, "until"_word)) {
        simpleStatement();
    }
}

/// Whatever is left is a condition, a call or an assignment.
void Lowering::simpleStatement()
{
    if (peek().kind == TokenKind::Open && (startsQuery(1) || !is("("_word))) {
        inGroup([this] { statements(); });
    } else if (m_at > 0 && m_tokens[m_at - 1].hash == "into"_word && isName()) {
        reference(path(), Role::Write);
    } else if (!is(","_word)) {
        expression();
    }
}

/// SET also changes the session's options, which are no names of ours.
void Lowering::assignment()
{
    const bool isVariable = isName() && (isMarkedVariable() || m_out.declaredAround(word(m_at).text) != DeclId::None);
    if (isVariable) {
        assignments(ExprId::None);
        return;
    }
    while (!atBoundary() && !startsStatement() && !is("select"_word, "set"_word, "if"_word, "update"_word))
        advance();
}

/// One, after DECLARE in T-SQL and MySQL; a whole section, up to BEGIN, in PL/pgSQL and PL/SQL.
void Lowering::declarations()
{
    const bool isSection = m_out.enclosing(ScopeKind::Function) != ScopeId::None && isSectionAhead();
    do {
        accept("declare"_word);
        if (!isFreeName() || is("continue"_word, "exit"_word, "pragma"_word))
            break;
        variable();
    } while (accept(","_word) || (isSection && accept(";"_word)));
}

bool Lowering::isSectionAhead() const
{
    if (isMarkedVariable())
        return false;
    for (Index at = m_at; at + 1 < m_end; ++at) {
        const Token& next = m_tokens[at + 1];
        if (m_tokens[at].kind != TokenKind::Semicolon || next.hash == "declare"_word)
            continue;
        if (next.hash == "begin"_word || isReserved(next.hash) || next.hash == "open"_word || next.hash == "call"_word)
            return next.hash == "begin"_word;
    }
    return false;
}

void Lowering::variable()
{
    const Index first = m_at;
    const bool leadsWithCursor = isName(1) && accept("cursor"_word);
    // A script's own variables end with the file, and are no entities.
    const DeclId id = declare(DeclKind::Variable, m_at++, first);
    m_out[id].flags |= DeclFlag::Local;
    m_out[id].visibleFrom = m_out[id].nameRange.start;
    m_out[id].flags.set(DeclFlag::ReadOnly, accept("constant"_word));
    while (accept("as"_word, "no"_word, "scroll"_word)) { }
    if (leadsWithCursor || accept("cursor"_word)) {
        forEachPart([this] { parameter(); });
        while (!atBoundary() && !accept("for"_word, "is"_word))
            advance();
        m_out[id].value = queryRow();
    } else if (accept("table"_word)) {
        const DeclId columns = localTable(first);
        forEachPart([&] { tableElement(columns, ExprId::None); });
        m_out[id].value = rowOf(columns);
    } else if (acceptPair("alias"_word, "for"_word)) {
        m_out[id].value = expression();
    } else if (!accept("record"_word)) {
        m_out[id].type = type();
    }
    acceptPair("not"_word, "null"_word);
    if (accept("default"_word, ":="_word, "="_word))
        expression();
    finish(id, first);
}

ExprId Lowering::queryRow()
{
    const DeclId result = localTable(m_at);
    query(result);
    return rowOf(result);
}

/// `FOR row IN query LOOP`: the record has the query's columns from here on.
void Lowering::forLoop()
{
    if (!isFreeName() || peek(1).hash != "in"_word)
        return;
    DeclId id = m_out.declaredAround(word(m_at).text);
    if (m_out[id].kind == DeclKind::Variable)
        m_out.name(word(m_at), Space::Value, Role::Write);
    else
        id = declare(DeclKind::Variable, m_at, m_at);
    const Word name = word(m_at);
    m_at += 2;
    accept("reverse"_word, "array"_word);
    const ExprId row = startsQuery() || (is("("_word) && startsQuery(1)) ? queryRow() : expression();
    if (m_out[id].value == ExprId::None)
        m_out[id].value = row;
    else
        m_out.refine(m_out.name(Word(name.text)), row);
}

/// `CALL name(…)`, `EXEC name @parameter = …`, or EXECUTE of a string.
void Lowering::execute()
{
    const bool isVariable
        = isName() && (isMarkedVariable() || isData(m_out[m_out.declaredAround(word(m_at).text)].kind));
    if (!isFreeName() || isVariable || accept("immediate"_word))
        return;
    const Path name = path();
    if (is("("_word)) {
        call(name);
        return;
    }
    const ExprId callee = object(name, Space::Callable, Role::Call);
    ExprList arguments;
    for (bool more = !atBoundary() && (!isName() || isMarkedVariable()); more; more = accept(","_word)) {
        const Word label = isName() && peek(1).hash == "="_word ? word(m_at) : Word();
        m_at += label.text.empty() ? 0 : 2;
        const ExprId value = expression();
        arguments.push_back(label.text.empty() ? value : m_out.key(label, value));
        accept("output"_word, "out"_word);
    }
    m_out.call(callee, arguments);
}

} // namespace ontoscope::sql

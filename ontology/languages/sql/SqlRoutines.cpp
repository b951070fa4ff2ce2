#include "ontology/languages/sql/SqlLowering.h"

namespace ontoscope::sql {

/// A body that no quotes enclose ends with its batch, or with the END of its first BEGIN.
Lowering::Index Lowering::routineEnd() const
{
    int depth = 0;
    // Declarations may come between AS and BEGIN, and T-SQL needs no BEGIN at all.
    bool isOpenEnded = false;
    Index plainEnd = 0;
    Index at = m_at;
    for (; at < m_end && m_tokens[at].kind != TokenKind::Terminator; ++at) {
        const Token& token = m_tokens[at];
        const Token& next = m_tokens[at + 1];
        if (token.kind == TokenKind::Open) {
            at = token.partner - 1;
        } else if (token.kind == TokenKind::Semicolon && depth == 0) {
            if (!isOpenEnded)
                return at;
            plainEnd = plainEnd != 0 ? plainEnd : at;
        } else if (token.hash == "create"_word && depth == 0 && next.hash != "table"_word) {
            return plainEnd != 0 ? plainEnd : at;
        } else if ((token.hash == "as"_word || token.hash == "is"_word) && next.kind == TokenKind::Word) {
            isOpenEnded
                = isOpenEnded || (depth == 0 && next.hash != "begin"_word && m_tokens[at - 1].hash != "null"_word);
        } else if (token.hash == "declare"_word && depth == 0) {
            isOpenEnded = true;
        } else if (token.hash == "begin"_word || token.hash == "case"_word) {
            const bool isTransaction = next.hash == "tran"_word || next.hash == "transaction"_word;
            depth += isTransaction || m_tokens[at - 1].hash == "end"_word ? 0 : 1;
        } else if (token.hash == "end"_word && depth > 0 && next.hash != "if"_word && next.hash != "loop"_word
            && next.hash != "while"_word && next.hash != "repeat"_word) {
            --depth;
            // `END name;` is the last of a routine, even in a package.
            if (depth == 0 && next.kind == TokenKind::Word && at + 2 < m_end
                && m_tokens[at + 2].kind == TokenKind::Semicolon && next.hash != "try"_word
                && next.hash != "catch"_word)
                return at + 2;
            isOpenEnded = isOpenEnded && (depth > 0 || m_package == 0);
        }
    }
    return std::min(at, m_end);
}

void Lowering::createRoutine(Index first, DeclFlags flags)
{
    skipExistenceTest();
    const Path name = path();
    if (!name || !descend())
        return;
    const DeclId id = declareObject(DeclKind::Function, name, first);
    m_out[id].flags |= flags;
    if (m_package != 0)
        m_out[id].shape = m_package;
    const Index outerEnd = std::exchange(m_end, routineEnd());
    {
        const auto inside = m_out.enter(id);
        if (!forEachPart([this] { parameter(); })) {
            // T-SQL needs no brackets.
            for (bool more = isMarkedVariable(); more; more = accept(","_word))
                parameter();
        }
        routineResult(id);
        m_out[id].flags.set(DeclFlag::Forward, atEnd() && m_package != 0);
        routineBody();
    }
    m_at = std::exchange(m_end, outerEnd);
    --m_depth;
    finish(id, first);
}

void Lowering::parameter()
{
    const Index first = m_at;
    const bool isVariadic = is("variadic"_word);
    bool isResult = is("out"_word);
    accept("in"_word, "out"_word, "inout"_word, "variadic"_word);
    const bool hasName = isName() && isName(1) && peek(1).hash != "precision"_word && peek(1).hash != "varying"_word
        && peek(1).hash != "default"_word && peek(1).hash != "with"_word && peek(1).hash != "without"_word;
    const DeclId id
        = hasName ? declare(DeclKind::Parameter, m_at++, first) : m_out.declare(DeclKind::Parameter, {}, peek().range);
    while (isName(1) && is("in"_word, "out"_word, "as"_word, "nocopy"_word)) {
        isResult = isResult || is("out"_word);
        advance();
    }
    m_out[id].type = type();
    const bool hasDefault = accept("default"_word, "="_word, ":="_word);
    if (hasDefault)
        expression();
    accept("output"_word, "out"_word, "readonly"_word);
    m_out[id].flags.set(DeclFlag::Optional, hasDefault || isResult);
    m_out[id].flags.set(DeclFlag::Variadic, isVariadic);
    m_out[id].flags.set(outParameter, isResult);
    finish(id, first);
}

void Lowering::routineResult(DeclId id)
{
    if (!accept("returns"_word, "return"_word)) {
        endSignature(id);
        return;
    }
    const bool namesVariable = peek(1).hash == "table"_word && isMarkedVariable();
    const DeclId variable = namesVariable ? declare(DeclKind::Variable, m_at, m_at) : DeclId::None;
    if (namesVariable)
        advance();
    if (accept("table"_word)) {
        const DeclId result = localTable(m_at - 1);
        forEachPart([&] { tableElement(result, ExprId::None); });
        m_out[id].type = m_out.declaration(result);
        m_out.addWildcard(rowOf(result));
        if (namesVariable)
            m_out[variable].value = rowOf(result);
    } else if (accept("trigger"_word)) {
        const ExprId row = m_out.intrinsic(triggerRow.text, m_out.declaration(id));
        declareImplied("new", row);
        declareImplied("old", row);
    } else {
        m_out[id].type = type();
    }
    endSignature(id);
}

void Lowering::routineBody()
{
    bool isSql = true;
    for (Index at = m_at; at + 1 < m_end; at = m_tokens[at].kind == TokenKind::Open ? m_tokens[at].partner : at + 1) {
        if (m_tokens[at].hash == "language"_word)
            isSql = word(at + 1).text.ends_with("sql");
    }
    while (!atEnd()
        && !is(
            "begin"_word, "return"_word, "declare"_word, "select"_word, "insert"_word, "update"_word, "delete"_word)) {
        if (accept("as"_word, "is"_word) && peek().kind == TokenKind::Word) {
            if (isFreeName() && peek(1).hash != "("_word && !isMarkedVariable())
                declarations();
            break;
        }
        const bool isBody = peek().kind == TokenKind::Open && !is("("_word, "["_word);
        if (isBody && isSql)
            inGroup([this] { statements(); });
        else if (!is("("_word))
            advance();
        else
            inGroup([this] { mentionRoutines(); });
    }
    statements();
}

/// Its routines are named through it, as through a schema.
void Lowering::createPackage()
{
    const Index first = m_at - 1;
    const bool isBody = accept("body"_word);
    const Path name = path();
    if (!name || m_package != 0)
        return;
    if (isBody) {
        object(name, Space::Macro, Role::Type);
    } else {
        const DeclId id = declareObject(DeclKind::Namespace, name, first);
        m_out[id].spaces = Space::Macro;
    }
    m_package = schemaShape(word(name.last).text);
    while (!atEnd() && peek().kind != TokenKind::Terminator && !is("create"_word)) {
        const Index start = m_at;
        if (accept("function"_word, "procedure"_word))
            createRoutine(start, m_tokens[start].hash == "procedure"_word ? DeclFlags(procedure) : DeclFlags());
        else
            advance();
    }
    m_package = 0;
}

void Lowering::createTrigger(Index first)
{
    skipExistenceTest();
    const Path name = path();
    if (!name || !descend())
        return;
    const DeclId id = declareObject(DeclKind::Function, name, first);
    m_out[id].flags |= trigger | DeclFlag::EntryPoint;
    const Index outerEnd = std::exchange(m_end, routineEnd());
    {
        const auto inside = m_out.enter(id);
        triggerHeader(id);
        statements();
    }
    m_at = std::exchange(m_end, outerEnd);
    --m_depth;
    finish(id, first);
}

/// A trigger's type is its table, and its value the function that it runs.
void Lowering::triggerHeader(DeclId id)
{
    const Index events = m_at;
    while (!atEnd() && !accept("on"_word))
        advance();
    const Index on = m_at;
    m_out[id].type = table(Role::Type);
    endSignature(id);
    const ExprId row = m_out.instanceOf(m_out[id].type);
    for (Index at = events; at + 1 < on; ++at) {
        const bool listsColumn = m_tokens[at].hash == ","_word
            || (m_tokens[at].hash == "of"_word && m_tokens[at - 1].hash == "update"_word);
        if (listsColumn && !isReserved(m_tokens[at + 1].hash))
            m_out.member(row, word(at + 1));
    }
    for (const char* name : { "new", "old", "inserted", "deleted" })
        m_out[declareImplied(name, row)].spaces |= Space::Type;
    while (!atEnd() && !is("begin"_word, "declare"_word, "set"_word, "if"_word)) {
        if (accept("when"_word)) {
            expression();
        } else if (accept("execute"_word)) {
            accept("function"_word, "procedure"_word);
            m_out[id].value = object(path(), Space::Callable, Role::Call);
            m_at = m_end;
        } else if (acceptPair("table"_word, "as"_word) && isName()) {
            const DeclId transition = declare(DeclKind::Variable, m_at, m_at);
            m_out[transition].value = row;
            m_out[transition].spaces |= Space::Type;
        } else if (acceptPair("each"_word, "row"_word)) {
            if (!is("when"_word, "execute"_word))
                break;
        } else if (accept("as"_word)) {
            break;
        } else {
            advance();
        }
    }
}

} // namespace ontoscope::sql

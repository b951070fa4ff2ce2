#include "ontology/languages/sql/SqlLowering.h"

// INSERT, UPDATE, DELETE and MERGE.
namespace ontoscope::sql {

void Lowering::modification(DeclId result)
{
    const Index first = m_at;
    const bool isInsert = is("insert"_word, "replace"_word);
    const bool isUpdate = is("update"_word);
    advance();
    if (accept("or"_word))
        advance();
    while (accept("ignore"_word, "low_priority"_word, "overwrite"_word, "into"_word, "from"_word, "table"_word)) { }

    Select select { .result = result, .outer = m_out.scope() };
    const auto inside = m_out.enterBlock(m_tokens[first].range);
    Select* const outer = std::exchange(m_select, &select);
    ExprId row = source(select, Role::Write);
    declareImplied("excluded", row);
    declareImplied("inserted", row);
    declareImplied("deleted", row);
    if (isInsert) {
        // What is inserted does not see the table's columns.
        const auto outside = m_out.enter(select.outer);
        if (!startsQuery(1))
            columnList(row, Role::Write);
    }
    if (isUpdate && !is("set"_word)) {
        joins(select);
        row = ExprId::None;
    }
    for (bool wantsRows = isInsert; !atBoundary() && action(select, row, wantsRows);) { }
    if (select.takesAll && select.result != DeclId::None)
        inherit(select.result, m_out.make(ExprKind::TypeOf, row));
    m_out[m_out.scope()].range = rangeFrom(first);
    m_select = outer;
}

/// One clause. `wantsRows` holds until an INSERT has its rows.
bool Lowering::action(Select& select, ExprId row, bool& wantsRows)
{
    const Index before = m_at;
    if (wantsRows && (startsQuery() || is("("_word))) {
        const auto outside = m_out.enter(select.outer);
        query(DeclId::None);
        wantsRows = false;
    } else if ((select.takesAssignments && accept("set"_word)) || acceptPair("key"_word, "update"_word)) {
        assignments(row);
        select.takesAssignments = false;
    } else if (accept("using"_word)) {
        sources(select);
    } else if (acceptPair("on"_word, "conflict"_word)) {
        if (acceptPair("on"_word, "constraint"_word))
            path();
        inGroup([this] { looseExpressions(); });
    } else if (acceptPair("do"_word, "update"_word) || acceptPair("then"_word, "update"_word)) {
        select.takesAssignments = true;
    } else if (acceptPair("then"_word, "insert"_word)) {
        columnList(row, Role::Write);
        if (accept("values"_word))
            expression();
    } else if (acceptPair("when"_word, "matched"_word) || acceptPair("when"_word, "not"_word)) {
        while (accept("matched"_word, "by"_word, "source"_word, "target"_word)) { }
        if (accept("and"_word))
            expression();
    } else if (accept("returning"_word, "output"_word)) {
        selectList(select);
    } else if (accept("overriding"_word)) {
        while (accept("system"_word, "user"_word, "value"_word)) { }
    } else if (!acceptPair("default"_word, "values"_word) && !acceptPair("on"_word, "duplicate"_word)
        && !acceptPair("do"_word, "nothing"_word) && !acceptPair("then"_word, "delete"_word)
        && !(peek(1).hash == "do"_word && accept("then"_word))) {
        clauses(select);
    }
    return m_at != before;
}

/// Without a row, the columns are those of any table in scope.
void Lowering::assignments(ExprId row)
{
    do {
        if (is("("_word))
            columnList(row, Role::Write);
        else if (row != ExprId::None && peek(1).hash != "."_word && !isMarkedVariable())
            column(row, Role::Write);
        else if (const Path name = path())
            reference(name, Role::Write);
        if (is("["_word))
            advance();
        expression();
    } while (accept(","_word));
}

} // namespace ontoscope::sql

#include "ontology/languages/sql/SqlLowering.h"

// Precedence has no bearing on names, so an expression is read as operands with operators between them.
namespace ontoscope::sql {

/// Gives the value where the expression is a single operand, cast or not.
ExprId Lowering::expression()
{
    ExprId value = ExprId::None;
    int openCases = 0;
    bool wantsOperand = true;
    bool isSingle = true;
    while (!atBoundary()) {
        if (!wantsOperand) {
            if (!continuesExpression(value, openCases, wantsOperand))
                break;
            isSingle = isSingle && !wantsOperand;
        } else if (is("case"_word) || (openCases > 0 && is("when"_word))) {
            openCases += is("case"_word) ? 1 : 0;
            isSingle = false;
            advance();
        } else if (acceptPair("distinct"_word, "from"_word) || acceptPair("similar"_word, "to"_word)
            || (peek().kind == TokenKind::Operator && !is("*"_word, ","_word) && accept(peek().hash))
            || accept("not"_word, "exists"_word, "distinct"_word, "all"_word, "any"_word, "some"_word, "array"_word,
                "in"_word, "like"_word, "ilike"_word, "between"_word, "symmetric"_word, "variadic"_word,
                "prior"_word)) {
            isSingle = false;
        } else if (operand(value)) {
            wantsOperand = false;
        } else {
            break;
        }
    }
    return isSingle ? value : ExprId::None;
}

bool Lowering::operand(ExprId& value)
{
    value = ExprId::None;
    if (peek().kind == TokenKind::Open) {
        return inGroup([&] {
            value = startsQuery() ? ExprId::None : expression();
            looseExpressions();
        });
    }
    if (peek().kind == TokenKind::String || peek().kind == TokenKind::Value) {
        advance();
        return true;
    }
    if (accept("*"_word, "null"_word, "true"_word, "false"_word, "default"_word, "current_date"_word,
            "current_time"_word, "current_timestamp"_word, "current_user"_word, "session_user"_word, "sysdate"_word))
        return true;
    const TokenKind next = peek(1).kind;
    // A constant after its type: `date '2000-01-01'`, `interval 3 day`.
    if (isFreeName() && (next == TokenKind::String || (is("interval"_word) && next == TokenKind::Value))
        && is("interval"_word, "date"_word, "time"_word, "timestamp"_word, "timestamptz"_word, "numeric"_word,
            "json"_word, "jsonb"_word)) {
        m_at += 2;
        accept("year"_word, "month"_word, "week"_word, "day"_word, "hour"_word, "minute"_word, "second"_word);
        return true;
    }
    if (is("next"_word) && peek(1).hash == "value"_word && peek(2).hash == "for"_word) {
        m_at += 3;
        object(path(), Space::Tag, Role::Read);
        return true;
    }
    const bool isFunction
        = peek(1).hash == "("_word && is("left"_word, "right"_word, "if"_word, "values"_word, "insert"_word);
    if (!isFreeName() && !isFunction)
        return false;
    const Path name = path();
    if (is("("_word))
        value = call(name);
    else if (acceptPair("."_word, "*"_word))
        value = m_out.make(ExprKind::Spread, object(name, Space::Tag, Role::Read));
    else
        value = reference(name, is(":="_word) ? Role::Write : Role::Read);
    return true;
}

bool Lowering::continuesExpression(ExprId& value, int& openCases, bool& wantsOperand)
{
    if (accept("::"_word)) {
        type();
    } else if (is("."_word) && isName(1)) {
        value = m_out.member(value, word(m_at + 1));
        m_at += 2;
    } else if (is("["_word)
        || ((acceptPair("within"_word, "group"_word) || (peek(1).hash == "("_word && accept("filter"_word))))) {
        inGroup([this] { looseExpressions(); });
    } else if (accept("over"_word)) {
        if (!inGroup([this] { window(); }) && isName())
            m_out.name(word(m_at++), Space::Label);
    } else if (accept("collate"_word)) {
        path();
    } else if (openCases > 0 && accept("end"_word)) {
        --openCases;
    } else if (acceptPair("at"_word, "time"_word)) {
        wantsOperand = accept("zone"_word);
    } else if (!accept("isnull"_word, "notnull"_word) && !acceptPair("ignore"_word, "nulls"_word)) {
        const bool isOperator = peek().kind == TokenKind::Operator && !is(","_word);
        const bool startsConstraint = is("not"_word) && (peek(1).hash == "null"_word || peek(1).hash == "matched"_word);
        wantsOperand = isOperator || (openCases > 0 && is("when"_word, "then"_word, "else"_word))
            || is("and"_word, "or"_word, "xor"_word, "not"_word, "is"_word, "in"_word, "like"_word, "ilike"_word,
                "between"_word, "escape"_word, "regexp"_word, "rlike"_word, "glob"_word, "div"_word, "mod"_word,
                "overlaps"_word);
        if (startsConstraint || (!wantsOperand && !acceptPair("similar"_word, "to"_word)))
            return false;
        if (std::exchange(wantsOperand, true))
            advance();
    }
    return true;
}

ExprId Lowering::call(Path name)
{
    const std::uint64_t hash = name.isQualified() ? 0 : m_tokens[name.last].hash;
    if (hash == "cast"_word || hash == "try_cast"_word || hash == "extract"_word || hash == "dateadd"_word
        || hash == "datepart"_word || hash == "timestampdiff"_word) {
        inGroup([&] {
            if (hash != "cast"_word && hash != "try_cast"_word && isName())
                advance();
            looseExpressions();
        });
        return ExprId::None;
    }
    const ExprId callee = object(name, Space::Callable, Role::Call);
    const std::uint64_t bare = m_tokens[name.last].hash;
    const bool takesSequence = bare == "nextval"_word || bare == "currval"_word || bare == "setval"_word;
    ExprList arguments;
    forEachPart([&] {
        if (takesSequence && arguments.empty() && peek().kind == TokenKind::String)
            sequenceInString();
        arguments.push_back(argument());
        // A query has commas of its own.
        if (startsQuery())
            m_end = m_tokens[name.last + 1].partner;
        looseExpressions();
    });
    return m_out.call(callee, arguments);
}

ExprId Lowering::argument()
{
    if (startsQuery())
        return ExprId::None;
    if (!isName() || (peek(1).hash != "=>"_word && peek(1).hash != ":="_word))
        return expression();
    const Word label = word(m_at);
    m_at += 2;
    return m_out.key(label, expression());
}

/// `nextval('shop.orders_id')`
void Lowering::sequenceInString()
{
    Word name = word(m_at);
    const std::size_t dot = name.text.rfind('.');
    const ExprId schema = m_out.name(Word(name.text.substr(0, dot == std::string_view::npos ? 0 : dot)));
    auto skipped = static_cast<std::uint32_t>(dot + 1);
    const std::uint32_t quotes = name.text.ends_with('"') && name.text.size() > skipped + 1 ? 1 : 0;
    skipped += quotes;
    name = Word(name.text.substr(skipped, name.text.size() - skipped - quotes),
        { name.range.start + skipped, name.range.end - quotes });
    if (const ExprId id = m_out.name(name, Space::Tag); id != ExprId::None) {
        m_out[id].operand = schema;
        m_out[id].flags |= objectName;
    }
}

/// Everything up to the end, passing over the words that functions put between their arguments.
void Lowering::looseExpressions()
{
    while (!atEnd()) {
        const Index before = m_at;
        if (startsQuery() || is("union"_word, "intersect"_word, "except"_word)) {
            query(DeclId::None);
        } else if (accept("as"_word)) {
            type();
        } else if (!acceptPair("nulls"_word, "first"_word) && !acceptPair("nulls"_word, "last"_word)
            && !accept("both"_word, "leading"_word, "trailing"_word, "separator"_word, "placing"_word)) {
            expression();
        }
        if (m_at == before)
            advance();
    }
}

void Lowering::window()
{
    const auto startsFrame = [this] {
        return is("rows"_word, "range"_word, "groups"_word) && peek(1).kind != TokenKind::End
            && peek(1).hash != ","_word;
    };
    if (isFreeName() && !is("partition"_word) && !startsFrame())
        m_out.name(word(m_at++), Space::Label);
    while (!atEnd() && !startsFrame()) {
        if (acceptPair("partition"_word, "by"_word) || acceptPair("order"_word, "by"_word) || accept(","_word))
            expression();
        else
            advance();
    }
}

} // namespace ontoscope::sql

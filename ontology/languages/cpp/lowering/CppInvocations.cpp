#include "ontology/languages/cpp/lowering/CppLowering.h"

#include "ontology/languages/cpp/prepare/MacroNames.h"

#include <algorithm>

namespace ontoscope::cpp {
namespace {

/// Takes off `static` and the like.
Tokens fromCallee(Tokens tokens)
{
    std::size_t at = 0;
    while (tokens[at].is(TokenKind::Specifier) || tokens[at].is(TokenKind::Qualifier))
        ++at;
    return tokens.slice(at);
}

bool namesTest(std::string_view macro)
{
    return macro.contains("TEST") || macro == "SCENARIO";
}

} // namespace

/// A macro where declarations belong. One of this file is expanded; of any other, the rules will know more.
void Lowering::lowerInvocation(Tokens tokens)
{
    const Tokens call = fromCallee(tokens.slice(0, tokens.size() - (tokens.last().is(";"_token, ","_token) ? 1 : 0)));
    const ExprId first { m_builder.facts().exprs().count };
    const ExprId value = lowerLoose(call);
    if (isInBody() && m_enumeration == DeclId::None && m_macro == DeclId::None) {
        noteLocalMacro(value, tokens.range());
        return;
    }
    if (m_expander.knows(call[0]) && lowerExpansion(tokens, first))
        return;
    noteInvocation(value);
    if (m_builder[value].kind == ExprKind::Call && m_macroBodies != nullptr)
        declareArguments(value, tokens.range(), tokens[0].is("static"_token));
}

/// A statement such as `LIST_HEAD(queue);` may declare a local. In C++ its argument could decide what it calls.
void Lowering::noteLocalMacro(ExprId statement, Range range)
{
    const Expr call = m_builder[statement];
    if (!m_isCpp && call.kind == ExprKind::Call && scopeKind() == ScopeKind::Block && m_macro == DeclId::None
        && macroLook(m_builder.facts().nameOf(call.operand).text) >= MacroLook::Joined)
        declareArguments(statement, range, false);
}

void Lowering::noteInvocation(ExprId invocation)
{
    Expr& callee = m_builder[m_builder[invocation].kind == ExprKind::Call ? m_builder[invocation].operand : invocation];
    if (callee.kind != ExprKind::Name)
        return;
    // Looking for anything else would need the declarations that it makes.
    if (m_macro == DeclId::None)
        callee.spaces = Space::Macro;
    if (scopeKind() == ScopeKind::Type || m_macro != DeclId::None)
        m_builder.addReexport(invocation);
}

/// Each lone name among the arguments may be one that the macro declares.
void Lowering::declareArguments(ExprId call, Range range, bool isStatic)
{
    const auto items = m_builder.facts()[m_builder[call].items()];
    for (const ExprId argument : ExprList(items.begin(), items.end())) {
        const Expr use = m_builder[argument];
        if (use.kind != ExprKind::Name || !use.isUse())
            continue;
        const Range place = m_builder.facts().rangeOf(argument);
        const std::string_view word = m_text.substr(place.start, place.size());
        const bool isMember = scopeKind() == ScopeKind::Type;
        if (const DeclKind known = m_builder[m_builder.declaredAround(word)].kind;
            !isMember && (isFunction(known) || isData(known)))
            continue;
        const DeclKind kind = isMember ? DeclKind::Field : DeclKind::Variable;
        Decl& decl = m_builder[declare(kind, Word(word, place), range)];
        decl.flags |= DeclFlag::Synthetic;
        decl.flags.set(internalLinkage, isStatic);
        // A class is searched through its macros instead, and a body only once nothing else is found.
        decl.spaces = isMember || isInBody() ? Spaces() : Space::Value | Space::Callable | Space::Type | Space::Tag;
        decl.shape = place.start;
        decl.expression = argument;
    }
}

/// False if it declares nothing as it stands.
bool Lowering::lowerExpansion(Tokens invocation, ExprId firstArgument)
{
    const std::vector<Token> tokens = m_expander.expand(invocation);
    const bool isEnumerating = m_enumeration != DeclId::None;
    const auto ends = [](const Token& token) { return token.is(";"_token, "{"_token); };
    if (tokens.size() < 2 || (!isEnumerating && std::ranges::none_of(tokens, ends)))
        return false;
    const bool isInType = scopeKind() == ScopeKind::Type;
    const std::string_view type = m_builder.facts().nameOf(m_builder[m_builder.scope()].owner).text;
    std::string text = isEnumerating ? "enum {" : isInType ? "struct " + std::string(type) + " {" : "";
    std::vector<std::uint32_t> offsets;
    for (const Token& token : tokens) {
        const bool isSplit = !offsets.empty() && (&token)[-1].is(">"_token) && token.start == (&token)[-1].end();
        text += isSplit ? "" : " ";
        offsets.push_back(static_cast<std::uint32_t>(text.size()));
        text += token.text;
    }
    text += isEnumerating || isInType ? "\n};" : "\n";

    const Dialect dialect = m_isCpp ? Dialect::Cpp : Dialect::C;
    const PreparedText prepared(text, dialect);
    std::string parsed = text;
    prepared.applyTo(parsed);
    const SyntaxTree tree(grammarOf(dialect), parsed);
    const FileFacts& facts = m_builder.facts();
    const Expansion expansion { invocation.range(), { tokens }, offsets, firstArgument, facts.decls().count,
        facts.scopes().count, facts.exprs().count };

    Lowering inner(m_builder, text, dialect, prepared, nullptr);
    inner.m_isExpansion = true;
    inner.m_access = m_access;
    inner.m_isInUnnamedNamespace = m_isInUnnamedNamespace;
    if (isEnumerating)
        inner.lowerEnumeratorList(tree.root().first()["body"], m_enumeration);
    else
        inner.lowerChildren(isInType ? tree.root().first()["body"] : tree.root());
    m_access = inner.m_access;
    relocate(expansion);
    return true;
}

/// Moves what was lowered from an expansion's own text to the place of the macro's use.
void Lowering::relocate(const Expansion& expansion)
{
    const FileFacts& facts = m_builder.facts();
    const Range place = expansion.invocation;
    for (std::uint32_t index = expansion.firstScope; index < facts.scopes().count; ++index)
        m_builder[ScopeId { index }].range = { UINT32_MAX, UINT32_MAX };
    for (std::uint32_t index = expansion.firstExpr; index < facts.exprs().count; ++index) {
        m_builder[ExprId { index }].role = Role::None;
        m_builder[ExprId { index }].offset = place.end;
    }
    const Range doc = commentFor(place);
    for (std::uint32_t index = expansion.firstDecl; index < facts.decls().count; ++index) {
        Decl& decl = m_builder[DeclId { index }];
        const auto position
            = std::ranges::lower_bound(expansion.offsets, decl.nameRange.start) - expansion.offsets.begin();
        const Token& origin = expansion.tokens[static_cast<std::size_t>(position)];
        const bool isArgument = place.contains(origin.start);
        // A list of enumerators is written once, in the macro; anything else in a macro's body may be made many times.
        const bool isWritten = decl.name != NameId::None && !decl.has(DeclFlag::Synthetic | DeclFlag::Local)
            && origin.text == facts[decl.name].text && origin.text.data() == m_text.data() + origin.start
            && (isArgument || decl.kind == DeclKind::EnumMember);
        decl.flags.set(DeclFlag::Synthetic, !isWritten);
        decl.flags.set(DeclFlag::Inactive, m_isInactive);
        decl.nameRange = isWritten ? origin.range() : Range { place.start, place.start };
        decl.range = decl.signature = isWritten && !isArgument ? origin.range() : place;
        decl.doc = doc;
        decl.visibleFrom = 0;
        // The argument declares the name, so it is no use of it.
        for (auto use = std::to_underlying(expansion.firstArgument);
            isWritten && isArgument && use < expansion.firstExpr; ++use) {
            if (Expr& expr = m_builder[ExprId { use }]; expr.offset == origin.start)
                expr.role = Role::None;
        }
    }
}

/// A block after a macro, outside any function: a test, or a function whose head the macro makes.
bool Lowering::lowerMacroFunction(Node body)
{
    const Omission* head = nullptr;
    for (std::size_t index = m_nextOmission; !isInBody() && index-- > 0 && head == nullptr;) {
        const Omission& omission = m_prepared.omissions()[index];
        if (omission.range.start < body.previous().end())
            break;
        head = omission.kind == Omission::Kind::Head ? &omission : nullptr;
    }
    if (head == nullptr)
        return false;
    const Tokens tokens = fromCallee(head->tokens);
    const Tokens arguments = tokens.inside(1);
    m_builder.call(tentative(name(wordOf(tokens[0]), valueSpaces)));
    const DeclId id = declareMacroFunction(tokens, { head->range.start, body.end() });
    describe(id, body.start());

    ExprId fixture {};
    if (m_builder[id].kind == DeclKind::Test && m_isCpp && arguments[0].is(TokenKind::Identifier)
        && arguments[1].is(","_token))
        fixture = tentative(name(wordOf(arguments[0]), Space::Type, Role::Type));
    const auto inside = m_builder.enter(id);
    m_builder[id].owner = fixture;
    m_builder[m_builder.scope()].isOpen = true;
    if (m_builder[id].kind != DeclKind::Test)
        lowerMacroParameters(tokens);
    lowerBlock(body);
    return true;
}

/// A macro whose name ends in a count takes that many types and names: `SYSCALL_DEFINE1(close, int, file)`.
void Lowering::lowerMacroParameters(Tokens head)
{
    const Tokens arguments = head.inside(1);
    std::size_t at = arguments.nextComma(0) + 1;
    for (int count = head[0].text.back() - '0'; count > 0 && count <= 9; --count) {
        const std::size_t comma = arguments.nextComma(at);
        if (!arguments[comma + 1].is(TokenKind::Identifier) || arguments.nextComma(comma + 1) != comma + 2)
            break;
        const ExprId type = lowerLoose(arguments.slice(at, comma));
        m_builder[declare(DeclKind::Parameter, wordOf(arguments[comma + 1]), arguments.slice(at, comma + 2).range())]
            .type = type;
        at = comma + 3;
    }
    lowerLoose(arguments.slice(at));
}

DeclId Lowering::declareMacroFunction(Tokens head, Range range)
{
    const Tokens arguments = head.inside(1);
    const bool isTest = namesTest(head[0].text);
    const auto title = std::ranges::find(arguments, TokenKind::String, &Token::kind);
    std::string text;
    Range place = head[0].range();
    if (isTest && title != arguments.end() && title->text.size() > 2) {
        place = { title->start + 1, title->end() - 1 };
        text = title->text.substr(1, place.size());
    } else if (isTest && arguments[1].is(","_token) && arguments[2].isWord()) {
        place = arguments[2].range();
        text = std::string(arguments[0].text) + '.' + std::string(arguments[2].text);
    } else {
        const Token& token = arguments[0].is(TokenKind::Identifier) ? arguments[0] : head[0];
        place = token.range();
        text = token.text;
    }
    const DeclId id = declare(isTest ? DeclKind::Test : DeclKind::Function, Word(text, place), range);
    Decl& decl = m_builder[id];
    decl.spaces = {};
    decl.flags |= isTest ? DeclFlag::Test : DeclFlag::EntryPoint;
    decl.shape = range.start;
    return id;
}

} // namespace ontoscope::cpp

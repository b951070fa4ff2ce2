#include "ontology/languages/rust/RustLowering.h"

#include <algorithm>
#include <optional>

extern "C" const TSLanguage* tree_sitter_rust();

// The grammar leaves what is between a macro's brackets as tokens. Here they are read as code.
namespace ontoscope::rust {
namespace {

/// What one expansion counts for against the limit on depth, which also ends a macro that calls itself.
constexpr std::size_t depthOfExpansion = 25;

std::optional<DeclKind> kindDeclaredBy(Node keyword)
{
    if (keyword.is("struct"_token))
        return DeclKind::Struct;
    if (keyword.is("enum"_token))
        return DeclKind::Enum;
    return keyword.is("trait"_token) ? std::optional(DeclKind::Trait) : std::nullopt;
}

bool isGroup(Node node)
{
    return node.is("token_tree"_kind, "token_repetition"_kind);
}

bool isString(Node node)
{
    return node.is("string_literal"_kind, "raw_string_literal"_kind);
}

bool isMacroArguments(Node node)
{
    const Node bang = node.previousNode();
    const Node name = bang.previousNode();
    return node.is("token_tree"_kind) && bang.is("!"_token) && name.is("identifier"_kind, "metavariable"_kind)
        && name.text() != "else" && name.text() != "in";
}

bool hasNames(Node tokens)
{
    for (const Node node : tokens.children()) {
        if (node.is("identifier"_kind, "self"_kind, "metavariable"_kind) || (isGroup(node) && hasNames(node)))
            return true;
    }
    return false;
}

void blank(std::string& text, std::uint32_t from, std::uint32_t to)
{
    std::fill(text.begin() + from, text.begin() + to, ' ');
}

/// Turns `match subject, pattern,` into `match subject{ pattern`. What follows the pattern is a message.
void openMatchArm(Node tokens, std::string& text, std::uint32_t shift)
{
    bool isOpen = false;
    for (const Node token : tokens.nodes()) {
        if (!token.is(","_token))
            continue;
        if (isOpen) {
            text.resize(token.start() - shift);
            return;
        }
        text[token.start() - shift] = '{';
        isOpen = true;
    }
}

} // namespace

/// False, with nothing lowered, if the tokens do not have that form.
bool Lowering::fragment(Node tokens, Form form, ExprId& value)
{
    if (tokens.range().size() < 2 || tokens.hasError() || m_outerDepth > SyntaxTree::maximumDepth)
        return false;
    if (form != Form::Array && !hasNames(tokens)) {
        formatCaptures(tokens.child("string_literal"_kind), {});
        return true;
    }
    static constexpr std::string_view openings[] = { "f(", "[", "{", "{", "match " };
    static constexpr std::string_view closings[] = { "\n);", "\n];", "\n}", "\n}", "\n=>0}" };
    std::string text(openings[std::to_underlying(form)]);
    const std::uint32_t start = at(tokens).start + 1;
    const std::uint32_t shift = start - static_cast<std::uint32_t>(text.size());
    text += m_out.text().substr(start, tokens.range().size() - 2);
    copyTokens(tokens, text, shift - m_shift);
    if (form == Form::Match)
        openMatchArm(tokens, text, shift - m_shift);
    if (m_macro == "thread_local" && !tokens.last().nextNode().is(";"_token))
        text += ';';
    text += closings[std::to_underlying(form)];

    const SyntaxTree tree(tree_sitter_rust(), text);
    // What a metavariable stands for is often more than a name; the parser recovers well from that.
    const Node whole = tree.root().first().first();
    if (tree.root().hasError() && (form != Form::Template || !whole.is("block"_kind) || tree.root().first().next()))
        return false;
    const Override shifted(m_shift, shift);
    const Override outerDepth(m_outerDepth, m_outerDepth + 1);
    if (form == Form::Arguments)
        value = macroOperands(whole["arguments"]);
    else if (form == Form::Array)
        value = array(whole, "Vec");
    else
        value = form == Form::Match ? match(whole) : statements(whole);
    return true;
}

/// Makes a copy readable: metavariables become names, repetitions happen once, and inner macros lose their arguments,
/// so that no text is parsed more than twice over.
void Lowering::copyTokens(Node tokens, std::string& text, std::uint32_t shift)
{
    for (const Node node : tokens.children()) {
        const std::uint32_t start = node.start() - shift;
        const std::uint32_t end = node.end() - shift;
        if (node.is("metavariable"_kind)) {
            const bool precedesItem = node.text().contains("vis") && node.nextNode().start() > node.end();
            if (precedesItem)
                blank(text, start, end);
            else
                text[start] = '_';
        } else if (node.is("token_repetition"_kind)) {
            copyTokens(node, text, shift);
            blank(text, start, node.child("("_token).end() - shift);
            const std::uint32_t close = node.child(")"_token).start() - shift;
            const char separator = text[close + 1];
            blank(text, close, end);
            if ((separator == ',' || separator == ';') && node.nextNode().isNamed()
                && !node.nextNode().is("token_repetition"_kind))
                text[close] = separator;
        } else if (isMacroArguments(node) && end >= start + 2) {
            if (m_shift == 0)
                m_nestedArguments[node.start()] = node;
            blank(text, start + 1, end - 1);
        } else if (node.is("token_tree"_kind)) {
            copyTokens(node, text, shift);
        }
    }
}

/// Gives the value of the first. As in a format, `name = value` labels an argument, and strings may capture names.
ExprId Lowering::macroOperands(Node list)
{
    ExprList values;
    bool hasFormat = false;
    for (const Node node : list.children()) {
        const bool comparesIt = values.size() < 2 && (m_macro.ends_with("_eq") || m_macro.ends_with("_ne"));
        if (isString(node) && !hasFormat && !comparesIt) {
            hasFormat = true;
            formatCaptures(node, list);
        }
        const bool isLabelled = node.is("assignment_expression"_kind) && node["left"].is("identifier"_kind);
        values.push_back(expression(isLabelled ? node["right"] : node));
        if (comparesIt && values.size() == 2)
            m_out.expect(values.back(), values.front());
    }
    return values.empty() ? ExprId::None : values.front();
}

/// For a macro with a syntax of its own: follows paths, fields and calls, and reads the groups that are code.
void Lowering::looseTokens(Node tokens)
{
    const Override tentative(m_isTentative, true);
    const Override outerDepth(m_outerDepth, m_outerDepth + 1);
    ExprId last = ExprId::None;
    for (const Node token : tokens.nodes()) {
        const Node before = token.previousNode();
        const Node after = token.nextNode();
        if (token.is("::"_token, "."_token) || token.isComment())
            continue;
        if (isGroup(token)) {
            ExprId value {};
            const auto inside = m_out.enterBlock(at(token));
            const Override inherited(m_inherited, m_inherited | DeclFlag::Local);
            if (before.is("#"_token)
                || !fragment(token, token.has("{"_token) ? Form::Statements : Form::Arguments, value))
                looseTokens(before.is("#"_token) ? Node() : token);
            last = last != ExprId::None && token.has("("_token) ? m_out.call(last) : ExprId::None;
            continue;
        }
        const bool isName = token.is("identifier"_kind, "metavariable"_kind, "self"_kind);
        const bool declares
            = after.is(":"_token, "="_token) || before.is("fn"_token, "let"_token, "'"_token, "$"_token);
        Spaces spaces = after.is("!"_token) ? Spaces(Space::Macro) : Space::Value | Space::Type;
        if (after.is("::"_token))
            spaces = Space::Type;
        if (token.is("crate"_kind, "super"_kind) || (token.is("self"_kind) && after.is("::"_token)))
            last = relativeModule(token, before.is("::"_token) ? last : ExprId::None);
        else if (!isName || (declares && !token.is("metavariable"_kind) && !before.is("."_token, "::"_token)))
            last = ExprId::None;
        else if (before.is("."_token))
            last = flagged(member(last, token, Space::Value, Role::Read), afterDot);
        else if (before.is("::"_token) && last != ExprId::None)
            last = member(last, token, spaces | Space::Callable, Role::Read);
        else if (token.text() == "Self")
            last = selfType();
        else
            last = flagged(name(token, spaces, Role::Read), after.is("::"_token) ? pathHead : Flags<ExprFlag>());
    }
}

/// Declares the items that a macro of this file makes of the tokens. False if it cannot be expanded.
bool Lowering::declareExpansion(Node tokens)
{
    const auto definition = m_definitions.find(hashText(m_macro));
    if (definition == m_definitions.end() || m_outerDepth > SyntaxTree::maximumDepth || m_expansionBudget == 0)
        return false;
    const Expansion expansion = expand(definition->second.node, tokens, m_expansion);
    m_expansionBudget -= std::min(m_expansionBudget, expansion.text.size() + tokens.range().size());
    if (expansion.text.empty())
        return false;
    const SyntaxTree tree(tree_sitter_rust(), expansion.text);
    if (tree.root().hasError())
        return false;

    const Range place = at(tokens);
    const std::uint32_t firstDecl = m_out.facts().decls().count;
    const std::uint32_t firstScope = m_out.facts().scopes().count;
    {
        const Override expanding(m_expansion, &expansion);
        const Override outerDepth(m_outerDepth, m_outerDepth + depthOfExpansion);
        statements(tree.root());
    }
    // They are where the macro is used, but no place in the source is inside them.
    for (std::uint32_t index = firstDecl; index < m_out.facts().decls().count; ++index) {
        Decl& decl = m_out[DeclId { index }];
        decl.range = place.contains(decl.nameRange.start) ? place : decl.nameRange;
    }
    for (std::uint32_t index = firstScope; index < m_out.facts().scopes().count; ++index)
        m_out[ScopeId { index }].range = {};
    return true;
}

/// A macro that is out of sight, and is told `struct Name`, surely declares it.
void Lowering::declareLooseItems(Node tokens)
{
    for (const Node keyword : tokens.nodes()) {
        const Node name = keyword.nextNode();
        const std::optional<DeclKind> kind = kindDeclaredBy(keyword);
        if (!kind || !name.is("identifier"_kind))
            continue;
        const DeclId id = declare(*kind, name, name);
        m_out[id].flags |= DeclFlag::Open;
        m_out[id].signature.start = keyword.start();
    }
}

/// Nor do we know the name that any other macro declares, but it is most often the first.
void Lowering::guessDeclaredName(Node tokens)
{
    Node name = tokens.first();
    while (name.is("token_tree"_kind))
        name = name.next();
    if (!name.is("identifier"_kind) || name.nextNode().is("::"_token)
        || m_out.declaredAround(name.text()) != DeclId::None)
        return;
    const DeclId id = declare(DeclKind::Constant, name, name);
    m_out[id].flags |= DeclFlag::Unlisted | guessedName;
    m_out[id].spaces = {};
}

/// In quoted code only `#name` means something here.
void Lowering::interpolations(Node tokens)
{
    for (const Node token : tokens.children()) {
        if (token.is("identifier"_kind) && token.previousNode().is("#"_token))
            flagged(name(token, Space::Value, Role::Read), ExprFlag::Tentative);
        else if (isGroup(token))
            interpolations(token);
    }
}

} // namespace ontoscope::rust

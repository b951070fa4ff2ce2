#include "ontology/packs/Marks.h"

#include <algorithm>
#include <ranges>

namespace ontoscope {
namespace {

/// The words for declarations in captures and in the names of nodes.
std::optional<DeclKind> kindOfWord(std::string_view word)
{
    using enum DeclKind;
    static const std::map<std::string_view, DeclKind> kinds { { "alias", TypeAlias }, { "class", Class },
        { "const", Constant }, { "constant", Constant }, { "constructor", Constructor }, { "effect", Interface },
        { "enum", Enum }, { "enum_member", EnumMember }, { "extern", Function }, { "field", Field },
        { "func", Function }, { "function", Function }, { "interface", Interface }, { "let", Variable },
        { "macro", Macro }, { "method", Method }, { "module", Module }, { "namespace", Module }, { "newtype", Struct },
        { "object", Object }, { "operation", Method }, { "package", Module }, { "procedure", Function },
        { "property", Property }, { "protocol", Interface }, { "record", Struct }, { "struct", Struct },
        { "subroutine", Function }, { "test", Test }, { "trait", Trait }, { "type", Struct }, { "union", Union },
        { "var", Variable }, { "variable", Variable }, { "variant", EnumMember } };
    const auto found = kinds.find(word);
    return found != kinds.end() ? std::optional(found->second) : std::nullopt;
}

Role roleOfWord(std::string_view word)
{
    if (word == "call" || word == "send")
        return Role::Call;
    if (word == "implementation")
        return Role::Base;
    if (word == "write")
        return Role::Write;
    const std::optional<DeclKind> kind = kindOfWord(word);
    return kind && *kind <= DeclKind::TypeAlias ? Role::Type : Role::Read;
}

/// What follows `prefix` and a dot, up to the next dot.
std::optional<std::string_view> wordAfter(std::string_view capture, std::string_view prefix)
{
    if (capture != prefix && !(capture.starts_with(prefix) && capture[prefix.size()] == '.'))
        return {};
    capture.remove_prefix(std::min(prefix.size() + 1, capture.size()));
    return capture.substr(0, capture.find('.'));
}

void markTag(const Match& match, const NodeKey& name, Marks& marks)
{
    Mark& mark = marks[name];
    for (const Capture& capture : match.captures) {
        if (const auto word = wordAfter(capture.name, "definition"); word && !mark.namesEntity && !mark.isIgnored) {
            marks[capture.node].definitions.push_back({ kindOfWord(*word).value_or(DeclKind::Variable), name.range,
                match.find("private") != nullptr, match.find("assignment") != nullptr });
            mark.namesEntity = mark.isClaimed = true;
        } else if (const auto role = wordAfter(capture.name, "reference"); role && !mark.isClaimed) {
            mark.role = roleOfWord(*role);
            mark.isClaimed = true;
        }
    }
}

/// `function_declaration`, `let_decl`, `variant` or `data_type`, but not `function_call` or `import_declaration`.
std::optional<DeclKind> kindOfNode(std::string_view name)
{
    constexpr std::string_view declaring[] { "binding", "decl", "declaration", "def", "definition", "item", "spec" };
    constexpr std::string_view others[] { "argument", "attribute", "export", "import", "param", "parameter", "use" };
    std::optional<DeclKind> kind;
    bool declares = false;
    bool isOnlyKinds = true;
    for (const auto part : std::views::split(name, '_')) {
        const std::string_view word(part);
        if (std::ranges::contains(others, word))
            return {};
        declares = declares || std::ranges::contains(declaring, word);
        isOnlyKinds = isOnlyKinds && (kindOfWord(word) || word == "data");
        kind = kind && word != "alias" ? kind : kindOfWord(word);
    }
    if (declares)
        return kind.value_or(DeclKind::Variable);
    return isOnlyKinds ? kind : std::nullopt;
}

bool isIdentifierNode(Node node)
{
    const std::string_view name = node.kindName();
    return node.isNamed() && !node.first()
        && (name.contains("identifier") || name.ends_with("name") || name == "variable" || name == "constructor");
}

bool isCallee(Node name)
{
    const Node call = name.parent().first() == name ? name.parent() : name.parent().parent();
    const bool endsHead = call.first().end() == name.end();
    return endsHead && (call.kindName().contains("call") || call.kindName().starts_with("appl"));
}

} // namespace

void markTags(std::span<const Match> matches, Marks& marks)
{
    for (const Match& match : matches) {
        const NodeKey* doc = match.find("doc");
        for (const Capture& capture : match.captures) {
            if (doc != nullptr && (capture.name == "documented" || wordAfter(capture.name, "definition")))
                marks[capture.node].doc = doc->range;
            if (capture.name == "name") {
                markTag(match, capture.node, marks);
            } else if (Mark* mark = capture.name == "ignore" ? &marks[capture.node] : nullptr;
                mark != nullptr && !mark->isClaimed) {
                mark->isIgnored = mark->isClaimed = true;
            }
        }
    }
}

void markLocals(std::span<const Match> matches, Marks& marks)
{
    for (const Match& match : matches) {
        const NodeKey* statement = match.find("local.statement");
        for (const auto& [name, node] : match.captures) {
            Mark& mark = marks[node];
            const auto defined = wordAfter(name, "local.definition");
            if (name == "local.scope") {
                mark.isScope = true;
                mark.hidesOuterLocals |= match.hidesOuterLocals;
            } else if ((defined || name == "local.assignment") && !mark.local) {
                mark.local = defined == "parameter" ? DeclKind::Parameter : DeclKind::Variable;
                mark.mayAssign = !defined;
                mark.visibleFrom = statement != nullptr ? statement->range.end : node.range.start;
            } else if (name == "local.pattern") {
                mark.isPattern = true;
                mark.visibleFrom = statement != nullptr ? statement->range.end : node.range.start;
            } else if (name == "local.value") {
                mark.isValue = true;
            } else if (name == "local.reference") {
                mark.isIdentifier = mark.mayBeLocal = true;
            } else if (name == "local.member") {
                mark.isNeverLocal = true;
            }
        }
    }
}

void markByNodeNames(Node node, Marks& marks)
{
    const Node name = node["name"];
    if (const auto kind = name ? kindOfNode(node.kindName()) : std::nullopt) {
        marks[NodeKey::of(node)].definitions.push_back({ *kind, name.range() });
        marks[NodeKey::of(name)].namesEntity = true;
    } else if (isIdentifierNode(node)) {
        Mark& mark = marks[NodeKey::of(node)];
        mark.isIdentifier = true;
        mark.role = isCallee(node) ? Role::Call : Role::None;
    }
    for (const Node child : node.children())
        markByNodeNames(child, marks);
}

} // namespace ontoscope

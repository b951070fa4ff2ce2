#include "ontology/languages/cpp/resolve/MacroDeclarations.h"

#include "ontology/languages/cpp/CppFlags.h"

#include <algorithm>

namespace ontoscope::cpp {
namespace {

/// Bound the walk through macros that use other macros.
constexpr int deepestMacro = 6;
constexpr int mostSearches = 256;

/// How many macros an argument is followed through.
constexpr int deepestForwarding = 6;

/// The parameter of a macro that takes an expression as its argument.
Symbol macroParameterFor(Semantics& semantics, ExprRef argument)
{
    const FileFacts& facts = semantics.facts(argument.file);
    const Expr& call = facts[facts[argument.id].parent];
    if (call.kind != ExprKind::Call || call.operand == argument.id || facts[call.operand].kind != ExprKind::Name)
        return {};
    // Not by evaluating the callee, which would evaluate the arguments to choose an overload.
    const Lookup callee
        = semantics.lookupName({ argument.file, call.operand }, facts.nameOf(call.operand), Space::Macro);
    if (!callee)
        return {};
    const Symbol macro = callee.hits.front().symbol;
    const auto items = facts[call.items()];
    auto position = std::ranges::find(items, argument.id) - items.begin();
    const FileFacts& home = semantics.facts(macro.file);
    for (const DeclId id : home.declaredIn(home[macro.id].inner)) {
        if (position-- == 0)
            return { macro.file, id };
    }
    return {};
}

} // namespace

bool isUsedAsMember(Semantics& semantics, ExprRef argument)
{
    for (int depth = 0; depth < deepestForwarding; ++depth) {
        const Symbol parameter = macroParameterFor(semantics, argument);
        if (!parameter || semantics.decl(parameter).has(namesMember))
            return static_cast<bool>(parameter);
        argument = { parameter.file, semantics.decl(parameter).value };
    }
    return false;
}

ExprRef invocationOf(Semantics& semantics, Symbol standIn)
{
    return { standIn.file, semantics.expr({ standIn.file, semantics.decl(standIn).expression }).parent };
}

bool MacroDeclarations::search(ExprRef invocation, std::span<const Argument> outer, int depth)
{
    const FileFacts& facts = m_semantics.facts(invocation.file);
    const Expr& use = facts[invocation.id];
    const bool isCall = use.kind == ExprKind::Call;
    const ExprRef callee { invocation.file, isCall ? use.operand : invocation.id };
    if (facts[callee.id].kind != ExprKind::Name || depth > deepestMacro || ++m_searches > mostSearches)
        return !m_found.empty();
    const auto targets = m_semantics.targetsOf(callee);
    if (targets.empty() || m_semantics.decl(targets.front()).kind != DeclKind::Macro)
        return !m_found.empty();

    const FileId file = targets.front().file;
    const FileFacts& home = m_semantics.facts(file);
    const Decl& macro = home[targets.front().id];
    const auto items = facts[isCall ? use.items() : ListId::None];
    std::vector<Argument> arguments;
    for (const DeclId id : home.declaredIn(macro.inner)) {
        ExprRef value { invocation.file, arguments.size() < items.size() ? items[arguments.size()] : ExprId::None };
        const auto passedOn = std::ranges::find_if(outer, [&](const Argument& argument) {
            return facts[value.id].kind == ExprKind::Name
                && facts.nameOf(value.id) == m_semantics.nameOf(argument.parameter);
        });
        arguments.push_back({ { file, id }, passedOn != outer.end() ? passedOn->value : value });
    }
    if (macro.bases == ListId::None)
        return search({ file, macro.value }, arguments, depth + 1);
    const ScopeId body = home[home[macro.bases].front()].scope;
    for (const DeclId id : home.declaredIn(body)) {
        if (home[id].spaces.has(m_spaces))
            match({ file, id }, arguments);
    }
    for (const ExprId inner : home[home[body].reexports])
        search({ file, inner }, arguments, depth + 1);
    return !m_found.empty();
}

void MacroDeclarations::match(Symbol declared, const std::vector<Argument>& arguments)
{
    const Range place = m_semantics.decl(declared).nameRange;
    std::string_view pattern = m_semantics.project().file(declared.file).text.text().substr(place.start, place.size());
    std::string_view rest = m_name.text;
    Symbol shown = declared;
    while (!pattern.empty()) {
        std::string_view piece = pattern.substr(0, pattern.find_first_of("# \t\\\n"));
        pattern.remove_prefix(std::min(pattern.size(), piece.size() + 1));
        for (const auto& [parameter, value] : arguments) {
            if (m_semantics.nameOf(parameter).text != piece)
                continue;
            const FileFacts& facts = m_semantics.facts(value.file);
            piece = facts.nameOf(value.id).text;
            for (const DeclId id : facts.declaredIn(facts[value.id].scope, facts[value.id].name))
                shown = isStandIn(facts[id]) && facts[id].expression == value.id ? Symbol { value.file, id } : shown;
            break;
        }
        if (!rest.starts_with(piece))
            return;
        rest.remove_prefix(piece.size());
    }
    if (rest.empty())
        m_found.push_back({ declared, shown, arguments });
}

std::vector<Hit> MacroDeclarations::hits() const
{
    std::vector<Hit> hits;
    for (const auto& [declared, shown, arguments] : m_found) {
        Bindings bindings;
        for (const auto& [parameter, value] : arguments) {
            if (m_semantics.facts(value.file).nameOf(value.id) != m_name)
                bindings.push_back({ parameter, m_semantics.evaluateType(value) });
        }
        hits.push_back({ shown, m_semantics.substitute(m_semantics.valueOf(declared), bindings) });
    }
    return hits;
}

} // namespace ontoscope::cpp

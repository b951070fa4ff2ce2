#include "ontology/languages/cpp/resolve/DefaultBuild.h"

#include "ontology/languages/Language.h"
#include "ontology/languages/cpp/CppFlags.h"
#include "ontology/languages/cpp/prepare/Conditions.h"
#include "ontology/languages/cpp/resolve/SystemNames.h"

#include <algorithm>

namespace ontoscope::cpp {
namespace {

/// How many macros one condition may look up.
constexpr int lookupBudget = 64;

} // namespace

class DefaultBuild::Reader final : public Conditions {
public:
    Reader(const DefaultBuild& build, FileId file, std::size_t round)
        : Conditions(build.m_project.file(file).language->id == "c" ? Dialect::C : Dialect::Cpp)
        , m_build(build)
        , m_file(file)
        , m_source(build.m_project.file(file))
        , m_round(round)
    {
    }

    std::vector<Range> read()
    {
        const FileFacts& facts = m_source.facts;
        for (const ExprId mark : facts[facts[DeclId::File].bases]) {
            m_offset = facts[mark].offset;
            m_budget = lookupBudget;
            const std::vector<Token> directive = lineAt(m_source.text.text(), m_offset);
            m_arms.follow({ directive }, { m_offset, m_offset }, *this);
        }
        return m_arms.inactiveArms();
    }

private:
    std::vector<Token> lineAt(std::string_view text, std::uint32_t offset) const
    {
        Lexer lexer(text.substr(offset), dialect());
        std::vector<Token> tokens;
        for (Token token = lexer.nextOnLine(); !token.is(TokenKind::End); token = lexer.nextOnLine())
            tokens.push_back(token);
        matchBrackets(tokens);
        return tokens;
    }

    std::optional<std::int64_t> valueOf(const Token& name, Tokens arguments) override
    {
        if (const auto bound = std::ranges::find(m_parameters, name.text, &Parameter::first);
            bound != m_parameters.end())
            return bound->second;
        if (--m_budget < 0 || !name.isWord())
            return std::nullopt;
        Symbol macro = ownMacro(name.text);
        macro = macro ? macro : includedMacro(name.text);
        if (macro) {
            const SourceFile& home = m_build.m_project.file(macro.file);
            const std::vector<Token> directive = lineAt(home.text.text(), home.facts[macro.id].signature.start);
            return expand(MacroDefinition({ directive }), arguments);
        }
        if (const IncludeOptions* options = m_build.m_search.optionsFor(m_source.path)) {
            if (const auto given = options->definitions.find(name.text); given != options->definitions.end()) {
                const std::vector<Token> body = lineAt(given->second, 0);
                return evaluate({ body });
            }
        }
        const bool isSystemMacro
            = name.text[0] <= 'Z' && isSystemName(name.text) && m_build.m_graph.closureOf(m_file).hasExternalHeader;
        return isSystemMacro ? std::optional(1) : std::nullopt;
    }

    std::int64_t expand(const MacroDefinition& macro, Tokens arguments)
    {
        std::vector<Parameter> parameters;
        for (std::size_t at = 0, argument = 0; at < macro.parameters.size(); at = macro.parameters.nextComma(at) + 1) {
            const std::size_t end = arguments.nextComma(argument);
            parameters.emplace_back(macro.parameters[at].text, evaluate(arguments.slice(argument, end)));
            argument = end + 1;
        }
        std::swap(m_parameters, parameters);
        const std::int64_t value = evaluate(macro.body);
        std::swap(m_parameters, parameters);
        return value;
    }

    Symbol ownMacro(Name name) const
    {
        const FileFacts& facts = m_source.facts;
        Symbol latest;
        for (const DeclId id : facts.declaredIn(ScopeId::File, facts.find(name))) {
            const Decl& decl = facts[id];
            if (decl.kind == DeclKind::Macro && decl.range.start < m_offset
                && (decl.shape == 0 || decl.shape > m_offset) && !isInside(m_arms.inactiveArms(), decl.range.start))
                latest = { m_file, id };
        }
        return latest;
    }

    Symbol includedMacro(Name name) const
    {
        const FileFacts& facts = m_source.facts;
        if (facts.modules().empty() || facts[facts.modules().front()].offset > m_offset)
            return {};
        for (const Symbol symbol : m_build.m_project.declarationsNamed(name)) {
            const Decl& decl = m_build.m_project.file(symbol.file).facts[symbol.id];
            if (decl.kind != DeclKind::Macro || decl.shape != 0 || symbol.file == m_file
                || !isIncludedBefore(symbol.file))
                continue;
            const bool isInactive = m_round == 0
                ? decl.has(DeclFlag::Inactive)
                : isInside(m_build.inactiveArms(symbol.file, m_round - 1), decl.range.start);
            if (!isInactive)
                return symbol;
        }
        return {};
    }

    bool isIncludedBefore(FileId header) const
    {
        const IncludeGraph& graph = m_build.m_graph;
        return graph.closureOf(m_file).contains(header)
            && std::ranges::any_of(graph.edgesOf(m_file), [&](const IncludeGraph::Edge& edge) {
                   return edge.offset < m_offset && !isInside(m_arms.inactiveArms(), edge.offset)
                       && graph.closureOf(edge.target).active.contains(header);
               });
    }

    using Parameter = std::pair<std::string_view, std::int64_t>;

    const DefaultBuild& m_build;
    FileId m_file;
    const SourceFile& m_source;
    std::size_t m_round;
    ArmTracker m_arms;
    std::uint32_t m_offset = 0; ///< Of the directive being read.
    int m_budget = 0;
    std::vector<Parameter> m_parameters; ///< Of the macro being expanded.
};

DefaultBuild::DefaultBuild(const ProjectFiles& project, const HeaderSearch& search, const IncludeGraph& graph)
    : m_project(project)
    , m_search(search)
    , m_graph(graph)
    , m_entries(graph.fileSlots())
{
}

bool DefaultBuild::isInactive(FileId file, std::uint32_t offset) const
{
    return isInside(inactiveArms(file, rounds - 1), offset);
}

std::span<const Range> DefaultBuild::inactiveArms(FileId file, std::size_t round) const
{
    Entry& entry = m_entries[std::to_underlying(file)].at(round);
    std::call_once(entry.read, [&] { entry.inactiveArms = Reader(*this, file, round).read(); });
    return entry.inactiveArms;
}

} // namespace ontoscope::cpp

#include "ontology/languages/cpp/prepare/PreparedText.h"

#include "ontology/languages/cpp/prepare/Conditions.h"
#include "ontology/languages/cpp/prepare/Repairer.h"

#include <algorithm>
#include <unordered_map>

namespace ontoscope::cpp {

/// Parts the directives from the code, and follows the conditionals.
class DirectiveReader final : public Conditions {
public:
    explicit DirectiveReader(PreparedText& prepared)
        : Conditions(prepared.m_dialect)
        , m_prepared(prepared)
        , m_code(prepared.m_code)
    {
    }

    void read()
    {
        Lexer lexer(m_prepared.m_text, m_prepared.m_dialect);
        std::vector<Token> line;
        for (Token token = lexer.next(); !token.is(TokenKind::End); token = lexer.next()) {
            if (!token.startsLine || !token.is("#"_token)) {
                m_code.push_back(token);
                continue;
            }
            for (line.clear(); !token.is(TokenKind::End); token = lexer.nextOnLine())
                line.push_back(token);
            const Tokens directive = m_prepared.keep(line);
            const Range range { directive[0].start, lexer.offset() };
            m_prepared.m_omissions.push_back({ Omission::Kind::Directive, directive, range });
            follow(directive, range);
        }
        m_prepared.m_comments = lexer.takeComments();
        m_prepared.m_inactiveArms = m_arms.inactiveArms();
    }

private:
    struct Conditional {
        std::size_t firstToken = 0; ///< Of the current arm.

        bool startsStatement = false;
        bool choosesLanguage = false; ///< Its other arms are not for this grammar.
    };

    /// A macro's body is evaluated where it is defined, so no chain of them is followed.
    std::optional<std::int64_t> valueOf(const Token& name, Tokens /*arguments*/) override
    {
        const auto found = m_values.find(name.spelling);
        return found != m_values.end() ? std::optional(found->second) : std::nullopt;
    }

    void follow(Tokens directive, Range range)
    {
        if (directive[1].is("define"_token) && !m_arms.isSkipping())
            m_values[directive[2].spelling] = evaluate(MacroDefinition(directive).body);
        else if (directive[1].is("undef"_token) && !m_arms.isSkipping())
            m_values.erase(directive[2].spelling);
        else if (opensConditional(directive))
            open(directive);
        else if (endsArm(directive) && !m_open.empty())
            endArm();
        m_arms.follow(directive, range, *this);
        m_open.resize(m_arms.depth());
    }

    void open(Tokens directive)
    {
        const bool isC = m_prepared.m_dialect == Dialect::C;
        m_open.push_back({
            .firstToken = m_code.size(),
            .startsStatement = m_code.empty() || m_code.back().isWord()
                || m_code.back().is(";"_token, "{"_token, "}"_token, ","_token, ":"_token, ")"_token, "("_token),
            .choosesLanguage = std::ranges::any_of(directive,
                [isC](const Token& token) {
                    return token.is("__ASSEMBLY__"_token, "__ASSEMBLER__"_token, "__OBJC__"_token)
                        || (isC && token.is("__cplusplus"_token));
                }),
        });
    }

    void endArm()
    {
        Conditional& conditional = m_open.back();
        const std::span<Token> arm = std::span(m_code).subspan(conditional.firstToken);
        const bool stays = m_arms.isArmTaken() || arm.empty()
            || (!conditional.choosesLanguage && conditional.startsStatement && isSelfContained(arm));
        if (!stays) {
            m_prepared.omit(Omission::Kind::Code, m_prepared.keep(arm));
            m_code.resize(conditional.firstToken);
        }
        conditional.firstToken = m_code.size();
    }

    /// Whether the arm can stand next to its alternatives. Deeply nested ones are not checked over and over.
    bool isSelfContained(std::span<Token> arm) const
    {
        constexpr std::size_t deepestCheckedArm = 32;
        if (m_open.size() > deepestCheckedArm)
            return true;
        const auto ends = [](const Token& token) { return token.is(";"_token, "}"_token); };
        const auto last = std::ranges::find_if(arm.rbegin(), arm.rend(), ends);
        const bool endsInMacro = last != arm.rend() && Repairer::isMacroCall(Tokens({ last.base(), arm.end() }));
        return (ends(arm.back()) || arm.back().is(","_token, ":"_token) || endsInMacro) && matchBrackets(arm);
    }

    PreparedText& m_prepared;
    std::vector<Token>& m_code;
    std::unordered_map<NodeKind, std::int64_t> m_values;
    ArmTracker m_arms;
    std::vector<Conditional> m_open;
};

PreparedText::PreparedText(std::string_view text, Dialect dialect)
    : m_text(text)
    , m_dialect(dialect)
{
    constexpr std::size_t bytesPerToken = 6;
    m_code.reserve(text.size() / bytesPerToken);
    DirectiveReader(*this).read();
    matchBrackets(m_code);
    removeAttributes();
    Repairer(*this).run();
    std::ranges::stable_sort(m_omissions, {}, [](const Omission& omission) { return omission.range.start; });
}

Tokens PreparedText::keep(std::span<const Token> tokens)
{
    std::vector<Token>& kept = m_kept.emplace_back(tokens.begin(), tokens.end());
    matchBrackets(kept);
    return { kept };
}

/// The grammars take attributes in only some of the places where compilers do.
void PreparedText::removeAttributes()
{
    const Tokens code(m_code);
    std::size_t size = 0;
    for (std::size_t at = 0; at < code.size();) {
        const Token& token = code[at];
        std::size_t end = at;
        if (token.is("["_token) && code[at + 1].is("["_token) && token.span == code[at + 1].span + 2)
            end = code.skip(at);
        else if (token.is("__attribute__"_token, "__attribute"_token, "__declspec"_token, "alignas"_token,
                     "_Alignas"_token, "_Pragma"_token, "__pragma"_token))
            end = code[at + 1].is("("_token) ? code.skip(at + 1) : at + 1;
        else if (token.is("__extension__"_token, "__restrict"_token, "__restrict__"_token, "__inline"_token,
                     "__inline__"_token, "__forceinline"_token, "_Noreturn"_token, "_Thread_local"_token,
                     "__thread"_token, "__cdecl"_token, "__stdcall"_token, "_Nullable"_token, "_Nonnull"_token,
                     "_Complex"_token))
            end = at + 1;
        if (end == at) {
            m_code[size++] = m_code[at++];
        } else {
            omit(Omission::Kind::Attribute, keep(std::span(m_code).subspan(at, end - at)));
            at = end;
        }
    }
    if (size != m_code.size()) {
        m_code.resize(size);
        matchBrackets(m_code);
    }
}

void PreparedText::applyTo(std::string& text) const
{
    const auto blank = [&text](Range range, char filler = ' ') {
        std::replace_if(text.begin() + range.start, text.begin() + range.end, [](char c) { return c != '\n'; }, filler);
    };
    for (const Omission& omission : m_omissions)
        blank(omission.range);
    for (const Replacement& replacement : m_replacements) {
        blank(replacement.range, replacement.filler);
        std::ranges::copy(replacement.text, text.begin() + replacement.range.start);
    }
}

} // namespace ontoscope::cpp

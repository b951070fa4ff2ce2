#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/rules/Checks.h"

namespace ontoscope {
namespace {

/// The database may hold more overloads than the scripts say, and a script may drop what it has created.
class SqlChecks final : public Checks {
public:
    SyntaxRules syntaxRules() const override { return { .isConventional = false, .namesComeFromTree = false }; }

    bool forbidsRepeat(const SourceFile& file, const Decl& first, const Decl& second) const override
    {
        // Quotes may keep two spellings apart, and a template may choose between them.
        const Decl& table = file.facts[file.facts[second.scope].owner];
        const std::string_view text = file.text.text(table.range);
        return second.kind == DeclKind::Column && table.kind == DeclKind::Table && second.type != ExprId::None
            && file.text.text(first.nameRange) == file.text.text(second.nameRange)
            && text.find_first_of("{$") == std::string_view::npos;
    }
};

} // namespace

const Checks& sqlChecks()
{
    static const SqlChecks checks;
    return checks;
}

} // namespace ontoscope

#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/languages/go/Go.h"
#include "ontology/languages/go/GoModules.h"
#include "ontology/rules/Checks.h"

#include <algorithm>

namespace ontoscope {
namespace {

class GoChecks final : public Checks {
public:
    bool mayBeSupplied(Semantics& semantics, ExprRef use) const override
    {
        // What only a custom build compiles may have its own generated files.
        if (!modulesOf(semantics, use.file).isBuilt(use.file))
            return true;
        const std::string_view name = semantics.facts(use.file).nameOf(use.id).text;
        return std::ranges::any_of(semantics.project().filesMayMention(go::generatorMark), [&](FileId id) {
            const SourceFile& file = semantics.project().file(id);
            return id != use.file && file.facts.find(go::generatorMark) != NameId::None
                && holdsInString(file.text, name);
        });
    }

    bool fixesArgumentCount(Semantics& semantics, ExprRef /*call*/, Symbol function) const override
    {
        // Another platform may declare it differently.
        return modulesOf(semantics, function.file).isUnconstrained(function.file);
    }

    bool forbidsRepeat(const SourceFile& file, const Decl& /*first*/, const Decl& second) const override
    {
        // `:=` may name a variable of its scope again.
        const Name name = file.facts[second.name];
        return (second.isEntity() && name != Name("_") && name != Name("init")) || isPlainParameter(file, second);
    }

    bool actsUnnamed(Semantics& semantics, Symbol symbol) const override
    {
        // The name of a package that we cannot see need not be the end of its path; cgo's "C" is used by comments.
        const Decl& decl = semantics.decl(symbol);
        if (decl.kind != DeclKind::Import)
            return decl.kind == DeclKind::Method;
        const std::string_view path = semantics.facts(symbol.file).nameOf(decl.value).text;
        return path == "C" || path.substr(0, path.find('/')).contains('.');
    }

private:
    static const go::Modules& modulesOf(Semantics& semantics, FileId file)
    {
        return static_cast<const go::Modules&>(semantics.moduleMap(file));
    }

    /// Whether a generator has the word after an odd number of quotes, or in the lines of a raw string.
    static bool holdsInString(const SourceText& source, std::string_view word)
    {
        const std::string_view text = source.text();
        for (std::size_t at = findWord(text, word); at != std::string_view::npos; at = findWord(text, word, at + 1)) {
            const std::string_view before = text.substr(0, at);
            if (std::ranges::count(before.substr(before.rfind('\n') + 1), '"') % 2 == 1
                || std::ranges::count(before, '`') % 2 == 1)
                return true;
        }
        return false;
    }
};

} // namespace

const Checks& goChecks()
{
    static const GoChecks checks;
    return checks;
}

} // namespace ontoscope

#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/rules/Checks.h"
#include "ontology/rules/Paths.h"

namespace ontoscope {
namespace {

class PythonChecks final : public Checks {
public:
    bool fixesArgumentCount(Semantics& semantics, Symbol function) const override
    {
        // A decorator may wrap the function, and a metaclass or `__new__` may take a constructor's arguments.
        const Decl& decl = semantics.decl(function);
        return decl.kind != DeclKind::Constructor && !decl.has(DeclFlag::Open)
            && semantics.nameOf(function) != "__new__" && !isDecorated(semantics.project().file(function.file), decl);
    }

    bool actsUnnamed(Semantics& semantics, Symbol symbol) const override
    {
        const SourceFile& file = semantics.project().file(symbol.file);
        const Decl& decl = semantics.decl(symbol);
        const std::string_view line = file.text.text(file.text.lineRange(file.text.lineAt(decl.nameRange.start)));
        if (decl.kind != DeclKind::Import)
            return decl.isEntity() ? decl.scope != ScopeId::File
                                   : semantics.facts(symbol.file).find("locals") != NameId::None;
        const std::string name(semantics.nameOf(symbol).text);
        const std::string_view fileName = paths::fileNameOf(file.path);
        const std::string_view before = file.text.text(file.text.lineRange(file.text.lineAt(decl.range.start) - 1));
        // Re-exports, fixtures, probes for a package, and what its author has marked as wanted.
        return fileName == "__init__.py" || fileName == "conftest.py" || line.contains(name + " as " + name)
            || line.contains("__future__") || line.contains("# noqa") || line.contains("# NOQA")
            || before.ends_with("try:");
    }

    std::vector<std::string_view> skipMarkers() const override { return { "skip" }; }
};

} // namespace

const Checks& pythonChecks()
{
    static const PythonChecks checks;
    return checks;
}

} // namespace ontoscope

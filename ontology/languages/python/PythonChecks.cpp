#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/languages/python/PythonTwins.h"
#include "ontology/rules/Checks.h"
#include "ontology/rules/Paths.h"

#include <algorithm>

namespace ontoscope {
namespace {

/// Whether a module's text puts names into the module by other means than a statement.
bool fillsItsModule(std::string_view text)
{
    return text.contains("global_enum") || text.contains("._convert_(") || text.contains("sys.modules[__name__]");
}

/// Whether the scope that binds a name binds it again, so that the flow decides what it means.
bool isRebound(Semantics& semantics, ExprRef use)
{
    const FileFacts& facts = semantics.facts(use.file);
    for (ScopeId scope = facts[use.id].scope; scope != ScopeId::None && facts[use.id].kind == ExprKind::Name;
        scope = facts[scope].parent) {
        if (const DeclId first = *facts.declaredIn(scope, facts[use.id].name); first != DeclId::None)
            return facts[first].nextNamesake != DeclId::None;
    }
    return false;
}

bool isPlainClass(Semantics& semantics, TypeRef value)
{
    const auto isWrittenOut = [&semantics](TypeRef type) {
        return type->is(TypeKind::Instance) && !semantics.decl(type->symbol).has(DeclFlag::Open)
            && (!semantics.isStub(type->symbol) || semantics.nameOf(type->symbol) == "object");
    };
    return value->is(TypeKind::Meta) && !value->items.front()->isSelf
        && std::ranges::all_of(semantics.supertypes(value->items.front()), isWrittenOut);
}

/// An inferred type may be only one of those that an object can have.
bool hasStatedType(Semantics& semantics, ExprRef object)
{
    const auto isConstruction = [&semantics](ExprRef value) {
        const Expr& expr = semantics.expr(value);
        return expr.kind == ExprKind::Call && semantics.evaluate({ value.file, expr.operand })->is(TypeKind::Meta);
    };
    const TypeRef type = semantics.evaluate(object);
    if (type->isSelf || type->is(TypeKind::Meta) || isConstruction(object))
        return true;
    const auto targets = semantics.targetsOf(object);
    return targets.size() == 1 && type->is(TypeKind::Instance)
        && (semantics.decl(targets.front()).type != ExprId::None
            || isConstruction({ targets.front().file, semantics.decl(targets.front()).value }));
}

bool silencesChecker(const SourceFile& file, std::uint32_t offset)
{
    const std::string_view line = file.text.text(file.text.lineRange(file.text.lineAt(offset)));
    return line.contains("# type: ignore") || line.contains("# pyright: ignore") || line.contains("F821");
}

/// Such as a proxy that is annotated as what it stands for, or a field that its class's decorator replaces.
bool hasForcedType(Semantics& semantics, ExprRef object)
{
    return std::ranges::any_of(semantics.targetsOf(object), [&semantics](Symbol variable) {
        const SourceFile& file = semantics.project().file(variable.file);
        const Decl& decl = file.facts[variable.id];
        const Symbol owner = decl.type == ExprId::None ? semantics.ownerOf(variable) : Symbol();
        return isData(decl.kind)
            && (silencesChecker(file, decl.nameRange.start)
                || (owner.file == variable.file && isDecorated(file, file.facts[owner.id])));
    });
}

/// Code for both versions uses these where only the older one runs.
bool isOfPython2(std::string_view name)
{
    return findWord(
               "basestring buffer cmp execfile long raw_input reduce reload unichr unicode xrange StandardError", name)
        != std::string_view::npos;
}

/// A wrong call fails only as it runs, so a function that is ready for that may make one to test or to probe.
bool mayFailOnPurpose(Semantics& semantics, ExprRef callee)
{
    const SourceFile& file = semantics.project().file(callee.file);
    const std::string_view around
        = file.text.text(file.facts[file.facts.entityAround(file.facts[callee.id].offset)].range);
    return around.contains("TypeError") || around.contains("raises(") || around.contains("assertRaises")
        || around.contains("xfail") || around.contains("expectedFailure");
}

/// An override, or a class that merely follows a protocol, is free to take other arguments.
bool mayBeOverridden(Semantics& semantics, Symbol method)
{
    const Symbol owner = semantics.ownerOf(method);
    if (!owner || semantics.project().file(owner.file).text.text(semantics.decl(owner).signature).contains("Protocol"))
        return true;
    return std::ranges::any_of(semantics.project().declarationsNamed(semantics.nameOf(method)), [&](Symbol other) {
        const Symbol type = other != method ? semantics.ownerOf(other) : Symbol();
        return type && semantics.asInstanceOf(semantics.instance(type), owner)->isKnown();
    });
}

class PythonChecks final : public Checks {
public:
    SyntaxRules syntaxRules() const override
    {
        return { .wordsBeforeColon
            = { "if", "elif", "else", "while", "for", "def", "class", "with", "try", "except", "finally" } };
    }

    bool expectsFault(const SourceFile& file, std::uint32_t offset) const override
    {
        const std::uint32_t number = file.text.lineAt(offset);
        // `assertRaises(NameError, …)`, or the first statement below `with raises(NameError):`.
        const std::string_view near
            = file.text.text({ file.text.lineRange(number - std::min(number, 1U)).start, offset });
        const auto expects = [near](const char* error) { return near.contains("aises") && near.contains(error); };
        return silencesChecker(file, offset) || expects("AttributeError") || expects("NameError")
            || expects("ImportError") || expects("TypeError");
    }

    bool mayBeSupplied(Semantics& semantics, ExprRef use) const override
    {
        const Expr& expr = semantics.expr(use);
        if (expr.kind != ExprKind::Member)
            return isOfPython2(semantics.facts(use.file).nameOf(use.id).text)
                || fillsItsModule(semantics.project().file(use.file).text.text());
        if (hasForcedType(semantics, { use.file, expr.operand }))
            return true;
        const TypeRef receiver = semantics.evaluate({ use.file, expr.operand });
        const FileId home = (receiver->is(TypeKind::Meta) ? receiver->items.front() : receiver)->symbol.file;
        const std::string_view text = semantics.project().file(home).text.text();
        // A helper may add an attribute by its name, and argparse fills any object.
        const std::string name(semantics.facts(use.file).nameOf(use.id).text);
        return text.contains(", \"" + name + '"') || text.contains(", '" + name + '\'')
            || (receiver->is(TypeKind::Module)
                    ? fillsItsModule(text)
                    : text.contains("parse_args(") && (text.contains(", self)") || text.contains("namespace=self")));
    }

    bool fixesArgumentCount(Semantics& semantics, ExprRef call, Symbol function) const override
    {
        // A decorator may wrap the function, and a metaclass or `__new__` may take a constructor's arguments.
        const Decl& decl = semantics.decl(function);
        const ExprRef callee { call.file, semantics.expr(call).operand };
        if (decl.has(DeclFlag::Open | DeclFlag::Abstract) || semantics.nameOf(function) == "__new__"
            || isRebound(semantics, callee) || mayFailOnPurpose(semantics, callee))
            return false;
        if (decl.kind == DeclKind::Constructor)
            return isPlainClass(semantics, semantics.evaluate(callee));
        if (semantics.expr(callee).kind != ExprKind::Member)
            return true;
        const ExprRef receiver { call.file, semantics.expr(callee).operand };
        // A function that a class imports becomes a method.
        if (decl.kind == DeclKind::Function)
            return semantics.evaluate(receiver)->is(TypeKind::Module);
        return hasStatedType(semantics, receiver) && !mayBeOverridden(semantics, function);
    }

    bool forbidsRepeat(const SourceFile& file, const Decl& /*first*/, const Decl& second) const override
    {
        return isPlainParameter(file, second);
    }

    bool mayName(Semantics& semantics, ExprRef use, Symbol symbol) const override
    {
        return hasClassAccess(semantics, use, symbol);
    }

    bool stringsNameMembers() const override { return true; }

    FileId twinOf(const ProjectFiles& project, FileId file) const override { return python::twinFile(project, file); }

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

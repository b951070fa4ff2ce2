#include "ontology/languages/python/Python.h"
#include "ontology/rules/MoveRules.h"

#include <algorithm>

namespace ontoscope::python {
namespace {

std::string_view packageOf(std::string_view module)
{
    return module.substr(0, module.contains('.') ? module.rfind('.') : 0);
}

/// Rewrites, in one file, what is spelt with more of a module's name than the path in an import.
class ImporterRewrite {
public:
    ImporterRewrite(const Relocation& relocation, FileId file, std::vector<Replacement>& replacements)
        : m_relocation(relocation)
        , m_semantics(relocation.before)
        , m_id(file)
        , m_file(m_semantics.project().file(file))
        , m_facts(m_file.facts)
        , m_replacements(replacements)
    {
    }

    void run()
    {
        std::map<ExprId, std::vector<DeclId>> statements;
        for (const DeclId id : m_facts.decls()) {
            const Expr& value = m_facts[m_facts[id].value];
            if (m_facts[id].kind == DeclKind::Import && value.kind == ExprKind::Member && !value.flags.has(pathStep))
                statements[value.operand].push_back(id);
        }
        for (const auto& [origin, items] : statements)
            rewriteStatement(origin, items);
        rewriteDottedUses();
    }

private:
    FileId moduleAt(ExprId id) const
    {
        const TypeRef type = m_semantics.evaluate({ m_id, id });
        const bool isFile
            = type->is(TypeKind::Module) && type->symbol.id == DeclId::File && !m_semantics.isStub(type->symbol);
        return isFile ? type->symbol.file : FileId::None;
    }

    std::string nameBefore(FileId module) const { return m_semantics.moduleMap(m_id).moduleName(module); }
    std::string nameAfter(FileId module) const
    {
        const FileId moved = m_relocation.fileAfter(module);
        return m_relocation.after.moduleMap(moved).moduleName(moved);
    }

    ExprId rootOf(ExprId path) const
    {
        while (m_facts[path].kind == ExprKind::Member)
            path = m_facts[path].operand;
        return path;
    }

    Range rangeOfPath(ExprId path) const { return { m_facts[rootOf(path)].offset, m_facts.rangeOf(path).end }; }

    /// Python does not let dots lead out of a top-level package, or into one.
    bool leavesPackage(ExprId origin, FileId target) const
    {
        if (!m_facts.nameOf(rootOf(origin)).text.starts_with('.') || target == FileId::None
            || (!m_relocation.moves(m_id) && !m_relocation.moves(target)))
            return false;
        const auto topOf = [](const std::string& name) { return name.substr(0, name.find('.')); };
        return topOf(nameBefore(m_id)) == topOf(nameBefore(target))
            && topOf(nameAfter(m_id)) != topOf(nameAfter(target));
    }

    /// The statement that imports an item from its new package; empty unless it is a module that changes package.
    std::string statementFor(DeclId item, FileId package) const
    {
        const FileId module = moduleAt(m_facts[item].value);
        if (module == FileId::None || !m_relocation.moves(module))
            return {};
        const std::string was = nameBefore(module);
        const std::string is = nameAfter(module);
        const bool isMember = package == FileId::None || packageOf(was) == nameBefore(package);
        if (!isMember || packageOf(is) == (package != FileId::None ? nameAfter(package) : packageOf(was)))
            return {};
        const std::string from(packageOf(is));
        const std::string name = is.substr(from.empty() ? 0 : from.size() + 1);
        const std::string bound(m_facts.nameOf(item).text);
        return (from.empty() ? "" : "from " + from + ' ') + "import " + name + (name == bound ? "" : " as " + bound);
    }

    /// `from origin import items`
    void rewriteStatement(ExprId origin, std::span<const DeclId> items)
    {
        const FileId package = moduleAt(origin);
        std::vector<std::string> statements;
        std::string kept;
        for (const DeclId item : items) {
            if (std::string statement = statementFor(item, package); !statement.empty())
                statements.push_back(std::move(statement));
            else
                kept.append(kept.empty() ? "" : ", ").append(m_file.text.text(m_facts[item].range));
        }
        const Range path = rangeOfPath(origin);
        const bool isRespelt = leavesPackage(origin, package)
            || (!statements.empty() && package != FileId::None
                && (m_relocation.moves(package) || m_relocation.moves(m_id)));
        const std::string source = isRespelt ? nameAfter(package) : std::string(m_file.text.text(path));
        if (statements.empty()) {
            if (isRespelt)
                m_replacements.push_back({ m_id, path, source });
            return;
        }
        if (!kept.empty())
            statements.insert(statements.begin(), "from " + source + " import " + kept);
        replaceStatement(path, m_facts[items.back()].range.end, statements);
    }

    void replaceStatement(Range path, std::uint32_t lastItemEnd, std::span<const std::string> statements)
    {
        const std::string_view text = m_file.text.text();
        Range whole { static_cast<std::uint32_t>(text.rfind("from", path.start - 1)), lastItemEnd };
        if (const std::size_t closer = text.find(')', lastItemEnd);
            m_file.text.text(whole).contains('(') && closer != std::string_view::npos)
            whole.end = static_cast<std::uint32_t>(closer + 1);
        const std::string_view indent
            = m_file.text.text({ m_file.text.lineRange(m_file.text.lineAt(whole.start)).start, whole.start });
        const std::string separator
            = indent.find_first_not_of(" \t") == std::string_view::npos ? '\n' + std::string(indent) : "; ";
        std::string joined;
        for (const std::string& statement : statements)
            joined += (joined.empty() ? "" : separator) + statement;
        m_replacements.push_back({ m_id, whole, std::move(joined) });
    }

    /// Whether the name is bound as `a` is by `import a.b`.
    bool isBoundToTopLevelModule(const Expr& use) const
    {
        for (ScopeId scope = use.scope; scope != ScopeId::None; scope = m_facts[scope].parent) {
            if (const Decl& decl = m_facts[*m_facts.declaredIn(scope, use.name)]; decl.name != NameId::None)
                return m_facts[decl.value].kind == ExprKind::Module && m_facts.rangeOf(decl.value) == decl.nameRange;
        }
        return false;
    }

    /// After `import a.b`, the module is `a.b` wherever it is used. Operands come first, so the longest path wins.
    void rewriteDottedUses()
    {
        std::map<ExprId, Replacement> byRoot;
        for (const ExprId id : m_facts.exprs()) {
            const ExprId root = rootOf(id);
            if (!m_facts[id].isUse() || m_facts[id].role == Role::Import || m_facts[root].kind != ExprKind::Name
                || !isBoundToTopLevelModule(m_facts[root]))
                continue;
            const FileId module = moduleAt(id);
            if (module != FileId::None && m_relocation.moves(module)
                && m_file.text.text(rangeOfPath(id)) == nameBefore(module))
                byRoot[root] = { m_id, rangeOfPath(id), nameAfter(module) };
        }
        for (auto& [root, replacement] : byRoot) {
            if (replacement.text != m_file.text.text(replacement.range))
                m_replacements.push_back(std::move(replacement));
        }
    }

    const Relocation& m_relocation;
    Semantics& m_semantics;
    FileId m_id;
    const SourceFile& m_file;
    const FileFacts& m_facts;
    std::vector<Replacement>& m_replacements;
};

class PythonMoveRules final : public MoveRules {
public:
    std::vector<Replacement> replacementsFor(const Relocation& relocation) const override
    {
        std::vector<Replacement> replacements;
        const ProjectFiles& project = relocation.before.project();
        for (const FileId file : project.files()) {
            if (project.head(file).language->moveRules == this && project.head(file).origin == Origin::Project)
                ImporterRewrite(relocation, file, replacements).run();
        }
        return replacements;
    }
};

} // namespace

const MoveRules& moveRules()
{
    static const PythonMoveRules rules;
    return rules;
}

} // namespace ontoscope::python

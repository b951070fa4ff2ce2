#include "ontology/languages/rust/RustModules.h"

#include "ontology/languages/rust/RustMarks.h"

#include <algorithm>

namespace ontoscope::rust {
namespace {

ModuleTarget found(Symbol module)
{
    return { module ? ModuleTarget::Kind::Found : ModuleTarget::Kind::Unknown, module };
}

ModuleTarget ofKind(ModuleTarget::Kind kind)
{
    return { kind, {} };
}

} // namespace

const Modules::Place& Modules::placeOf(FileId file) const
{
    static const Place nowhere;
    const auto place = m_places.find(file);
    return place != m_places.end() ? place->second : nowhere;
}

NamespaceKey Modules::rootNamespace(FileId file) const
{
    return m_project.head(file).origin == Origin::Stub ? NamespaceKey::Global : NamespaceKey::None;
}

std::string Modules::moduleName(FileId file) const
{
    return placeOf(file).name;
}

std::string_view Modules::packageFolderOf(FileId file) const
{
    const std::size_t package = placeOf(file).package;
    return package != noPackage ? m_packages[package].folder : std::string_view();
}

bool Modules::isEdition2015(FileId file) const
{
    const std::size_t package = placeOf(file).package;
    return package != noPackage && m_packages[package].isEdition2015;
}

Symbol Modules::moduleAround(ScopeRef scope) const
{
    const FileFacts& source = facts(scope.file);
    for (ScopeId id = scope.id; id != ScopeId::None; id = source[id].parent) {
        if (source[id].kind == ScopeKind::Module)
            return { scope.file, source[id].owner };
    }
    const Place& place = placeOf(scope.file);
    return place.isIncluded ? place.parent : Symbol { scope.file, DeclId::File };
}

Symbol Modules::parentOf(Symbol module) const
{
    if (!module || module.id == DeclId::File)
        return placeOf(module.file).parent;
    return moduleAround({ module.file, facts(module.file)[module.id].scope });
}

ModuleTarget Modules::findModule(ExprRef specifier) const
{
    const Expr& expr = facts(specifier.file)[specifier.id];
    const Name name = facts(specifier.file)[expr.name];
    if (expr.flags.has(moduleFile | includedFile)) {
        if (const FileId file = findFile(specifier); file != FileId::None)
            return ModuleTarget::ofFile(file);
        const bool isCertain = isAnchored(specifier.file) && !expr.flags.has(ExprFlag::Tentative);
        return ofKind(isCertain ? ModuleTarget::Kind::Missing : ModuleTarget::Kind::Unknown);
    }
    if (expr.flags.has(crateName)) {
        const ModuleTarget crate = findDependency(specifier.file, name);
        return crate.kind == ModuleTarget::Kind::Found ? crate : ofKind(ModuleTarget::Kind::External);
    }
    if (name == "crate")
        return placeOf(specifier.file).root != FileId::None ? found(crateRoot(specifier.file)) : ModuleTarget();
    if (expr.flags.has(moduleFolder))
        return {};
    Symbol module = moduleAround({ specifier.file, expr.scope });
    for (std::size_t at = name.text.find("super"); at != std::string_view::npos; at = name.text.find("super", at + 1))
        module = parentOf(module);
    return found(module);
}

ModuleTarget Modules::libraryOf(std::size_t package) const
{
    const FileId file = package != noPackage ? m_project.findFile(m_packages[package].libraryPath) : FileId::None;
    return file != FileId::None ? ModuleTarget::ofFile(file) : ofKind(ModuleTarget::Kind::External);
}

ModuleTarget Modules::findDependency(FileId from, Name name) const
{
    const std::size_t own = placeOf(from).package;
    if (own == noPackage)
        return {};
    for (const Dependency& dependency : m_packages[own].dependencies) {
        const std::size_t other = packageAt(dependency.folder);
        const bool keepsItsName = other != noPackage && !dependency.isRenamed;
        if ((keepsItsName ? m_packages[other].libraryName : dependency.name) == name.text)
            return libraryOf(other);
    }
    return m_packages[own].libraryName == name.text ? libraryOf(own) : ModuleTarget();
}

ModuleTarget Modules::findCrate(FileId from, Name name) const
{
    if (const FileId root = placeOf(from).root; root != FileId::None) {
        const FileFacts& source = facts(root);
        for (const DeclId id : source.declaredIn(ScopeId::File, source.find(name))) {
            if (source[id].kind == DeclKind::Import && source[id].has(externCrate))
                return findModule({ root, source[id].value });
        }
    }
    return findDependency(from, name);
}

std::vector<Symbol> Modules::macrosNamed(FileId inCrate, Name name) const
{
    const auto macros = m_macros.find(mixHash(std::to_underlying(placeOf(inCrate).root), name.hash));
    return macros != m_macros.end() ? macros->second : std::vector<Symbol>();
}

std::vector<ModuleTarget> Modules::macroCrates(FileId inCrate) const
{
    std::vector<ModuleTarget> crates;
    const FileId root = placeOf(inCrate).root;
    if (root == FileId::None)
        return crates;
    const FileFacts& source = facts(root);
    for (const DeclId id : source.declaredIn(ScopeId::File)) {
        if (source[id].kind == DeclKind::Import && source[id].has(macroUse))
            crates.push_back(findModule({ root, source[id].value }));
    }
    return crates;
}

bool Modules::knowsDependencies(FileId file) const
{
    const Place& place = placeOf(file);
    return place.isAnchored && place.package != noPackage
        && (isLibrary(place)
            || m_project.file(place.root).path.starts_with(m_packages[place.package].folder + "/src/"));
}

bool Modules::hasDependencies(FileId file) const
{
    const std::size_t package = placeOf(file).package;
    return package == noPackage || !m_packages[package].dependencies.empty();
}

bool Modules::mayBeGenerated(Name type, Name member) const
{
    return m_templates.contains(member.hash) || m_macroArguments.contains(type.hash)
        || m_macroArguments.contains(member.hash);
}

std::vector<Symbol> Modules::implsOfTraitsWith(Name method) const
{
    std::vector<Symbol> impls;
    if (const auto traits = m_traitsWithMethod.find(method.hash); traits != m_traitsWithMethod.end()) {
        for (const Name trait : traits->second) {
            if (const auto found = m_implsOfTrait.find(trait.hash); found != m_implsOfTrait.end())
                impls.insert(impls.end(), found->second.begin(), found->second.end());
        }
    }
    return impls;
}

bool Modules::hasLooseImpl(Name trait) const
{
    const auto impls = m_implsOfTrait.find(trait.hash);
    return impls != m_implsOfTrait.end() && std::ranges::any_of(impls->second, [this](Symbol impl) {
        return facts(impl.file)[impl.id].has(blanketImpl | inTemplate);
    });
}

std::vector<Symbol> Modules::templatesNamed(Name name) const
{
    const auto found = m_templates.find(name.hash);
    return found != m_templates.end() ? found->second : std::vector<Symbol>();
}

bool Modules::isInactive(Symbol symbol, const Decl& /*decl*/) const
{
    const FileFacts& source = facts(symbol.file);
    for (DeclId id = symbol.id; id != DeclId::None; id = source[id].parent) {
        const auto condition = m_conditions.find({ symbol.file, id });
        // The lowering flags it as if all features were on, and hands the flag down.
        const bool isFlagged = source[id].has(DeclFlag::Inactive) && !source[source[id].parent].has(DeclFlag::Inactive);
        if (condition != m_conditions.end() ? !condition->second : isFlagged)
            return true;
    }
    return placeOf(symbol.file).isInactive;
}

int Modules::reach(FileId from, Symbol target) const
{
    const Place& here = placeOf(from);
    const Place& there = placeOf(target.file);
    if (there.root == FileId::None || here.root == FileId::None || here.root == there.root
        || isLibraryFile(target.file))
        return 1;
    if (here.package == noPackage || there.package == noPackage)
        return 0;
    if (isLibrary(there))
        return std::ranges::binary_search(m_reachable[here.package], there.package) ? 1 : 0;
    // The tests of a package often share a module.
    return here.package == there.package && there.root != target.file && !isLibrary(here) ? 1 : 0;
}

bool Modules::isLibrary(const Place& place) const
{
    return place.package != noPackage && m_project.file(place.root).path == m_packages[place.package].libraryPath;
}

std::optional<Insertion> Modules::importOf(FileId from, Symbol target) const
{
    const Place& there = placeOf(target.file);
    const bool isSameCrate = there.root == placeOf(from).root;
    if (there.root == FileId::None || reach(from, target) == 0 || (!isSameCrate && !isLibrary(there)))
        return std::nullopt;
    std::string path = "::" + std::string(facts(target.file).nameOf(target.id).text);
    Symbol module = moduleAround({ target.file, facts(target.file)[target.id].scope });
    for (; parentOf(module); module = parentOf(module)) {
        const Symbol named = module.id == DeclId::File ? declarationOf(module.file) : module;
        if (!named || (!isSameCrate && facts(named.file)[named.id].visibility != Visibility::Public))
            return std::nullopt;
        path.insert(0, "::" + std::string(facts(named.file).nameOf(named.id).text));
    }
    const std::string line = "use " + (isSameCrate ? "crate" : m_packages[there.package].libraryName) + path + ";\n";

    // After the last import, or else after the comments and attributes that belong to the file.
    const FileFacts& source = facts(from);
    const SourceText& text = m_project.file(from).text;
    std::uint32_t row = 0;
    const auto isHeader = [&](std::string_view start) { return start.starts_with("//!") || start.starts_with("#!"); };
    for (std::uint32_t next = 0; next < text.lineCount(); ++next) {
        const Range range = text.lineRange(next);
        if (isHeader(text.text(range)))
            row = next + 1;
        else if (!range.isEmpty())
            break;
    }
    for (const DeclId id : source.declaredIn(ScopeId::File)) {
        if (source[id].kind == DeclKind::Import
            && text.lineRange(text.lineAt(source[id].signature.start)).start == source[id].signature.start)
            row = text.lineAt(source[id].signature.end) + 1;
    }
    return Insertion { text.lineRange(row).start, line };
}

} // namespace ontoscope::rust

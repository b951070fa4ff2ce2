#include "ontology/languages/kotlin/KotlinReceivers.h"

#include "ontology/languages/java/JvmTypes.h"

#include <algorithm>

namespace ontoscope::kotlin {
namespace {

/// Whether an import's path, which is not looked up, leads to the package of a declaration.
bool importsFrom(Semantics& semantics, ExprRef path, Symbol extension)
{
    const TypeRef holder = semantics.evaluate(path);
    if (semantics.decl(extension).scope != ScopeId::File) {
        const TypeRef object = semantics.denoted(holder);
        const FileFacts& facts = semantics.facts(extension.file);
        return semantics.asInstanceOf(object, { extension.file, facts[facts[extension.id].scope].owner })->isKnown();
    }
    return holder->is(TypeKind::Module) && holder->key == semantics.moduleMap(path.file).rootNamespace(extension.file);
}

bool isImported(Semantics& semantics, FileId file, Symbol extension)
{
    const FileFacts& facts = semantics.facts(file);
    for (const DeclId id : facts.declaredIn(ScopeId::File, facts.find(semantics.nameOf(extension)))) {
        if (facts[id].kind == DeclKind::Import
            && importsFrom(semantics, { file, facts[facts[id].value].operand }, extension))
            return true;
    }
    return std::ranges::any_of(facts[facts[ScopeId::File].wildcards], [&](ExprId wildcard) {
        return facts[wildcard].kind == ExprKind::Module && importsFrom(semantics, { file, wildcard }, extension);
    });
}

} // namespace

Receivers receiversAt(Semantics& semantics, ScopeRef scope, bool firstOnly)
{
    Receivers receivers;
    const FileFacts& facts = semantics.facts(scope.file);
    for (ScopeId id = scope.id; id > ScopeId::File && (!firstOnly || receivers.types.empty()); id = facts[id].parent) {
        const Decl& holder = facts[facts[id].owner];
        if (facts[id].kind == ScopeKind::Type || holder.owner != ExprId::None) {
            receivers.types.push_back(semantics.selfAt({ scope.file, id }));
            continue;
        }
        for (const ExprId wildcard : facts[facts[id].wildcards]) {
            const TypeRef type = semantics.evaluate({ scope.file, wildcard });
            const bool isOutOfSight
                = !type->isKnown() || (type->is(TypeKind::External) && type->key == NamespaceKey::None);
            receivers.isUncertain |= isOutOfSight;
            if (!isOutOfSight && !type->is(TypeKind::Null))
                receivers.types.push_back(type);
        }
    }
    return receivers;
}

TypeRef receiverOfLambda(Semantics& semantics, ExprRef lambda)
{
    if (semantics.expr(lambda).parent == ExprId::None)
        return semantics.plain(TypeKind::Null);
    const TypeRef expected = semantics.expectedType(lambda);
    if (!expected->isKnown())
        return expected;
    if (expected->is(TypeKind::External))
        return semantics.plain(TypeKind::External);
    const TypeRef signature = semantics.signatureOf(expected);
    const ExprRef owner { signature->symbol.file,
        signature->isKnown() ? semantics.decl(signature->symbol).owner : ExprId::None };
    return owner ? semantics.substitute(semantics.evaluateType(owner), signature->bindings)
                 : semantics.plain(TypeKind::Null);
}

bool isInScope(Semantics& semantics, ExprRef from, Symbol extension)
{
    const FileFacts& facts = semantics.facts(extension.file);
    const ScopeId home = facts[extension.id].scope;
    const ModuleMap& map = semantics.moduleMap(from.file);
    if (home == ScopeId::File)
        return semantics.isStub(extension) || map.rootNamespace(extension.file) == map.rootNamespace(from.file)
            || isImported(semantics, from.file, extension);

    const ScopeId scope = semantics.expr(from).scope;
    for (ScopeId id = scope; id != ScopeId::None && from.file == extension.file; id = facts[id].parent) {
        if (id == home)
            return true;
    }
    if (facts[home].kind != ScopeKind::Type)
        return false;
    const Symbol holder { extension.file, facts[home].owner };
    const Receivers receivers = receiversAt(semantics, { from.file, scope });
    const auto declares
        = [&](TypeRef type) { return type != nullptr && semantics.asInstanceOf(type, holder)->isKnown(); };
    const auto provides = [&](TypeRef receiver) {
        return declares(receiver) || std::ranges::any_of(semantics.supertypes(receiver), [&](TypeRef ancestor) {
            return declares(java::companionOf(semantics, ancestor));
        });
    };
    return std::ranges::any_of(receivers.types, provides) || isImported(semantics, from.file, extension);
}

Symbol findLocal(Semantics& semantics, ExprRef use, ScopeId scope, Spaces spaces)
{
    const FileFacts& facts = semantics.facts(use.file);
    const Expr& expr = facts[use.id];
    for (; scope > ScopeId::File; scope = facts[scope].parent) {
        if (facts[scope].kind == ScopeKind::Type) {
            // Only a local class sees the variables around it.
            if (facts[facts[scope].parent].kind == ScopeKind::Type && facts[facts[scope].owner].name != NameId::None)
                break;
            continue;
        }
        DeclId latest {};
        for (const DeclId id : facts.declaredIn(scope, expr.name)) {
            if (facts[id].spaces.has(spaces) && facts[id].visibleFrom <= expr.offset && facts[id].owner == ExprId::None)
                latest = id;
        }
        if (latest != DeclId::None)
            return { use.file, latest };
    }
    return {};
}

} // namespace ontoscope::kotlin

#include "engine/queries/Presentation.h"
#include "engine/queries/Symbols.h"
#include "ontology/languages/Language.h"
#include "ontology/rules/Rules.h"

#include <algorithm>

namespace ontoscope {
namespace {

constexpr std::string_view unsolved = "_";

class TypeWriter {
public:
    TypeWriter(Resolver& resolver, const TypeSpelling& spelling)
        : m_resolver(resolver)
        , m_semantics(resolver.semantics())
        , m_spelling(spelling)
    {
    }

    std::string write(TypeRef type)
    {
        if (m_depth >= maximumDepth)
            return "…";
        ++m_depth;
        const std::string text = writeWithoutPointers(type);
        --m_depth;
        std::string stars;
        for (int level = 0; level < type->pointers; ++level)
            stars += m_spelling.pointer;
        return m_spelling.pointerLeads ? stars + text : text + stars;
    }

private:
    /// A function may return itself, and a record may hold itself.
    static constexpr int maximumDepth = 6;
    static constexpr std::size_t mostFields = 6;

    std::string writeWithoutPointers(TypeRef type)
    {
        switch (type->kind) {
        case TypeKind::Unknown:
        case TypeKind::External:
            return std::string(unsolved);
        case TypeKind::Null:
            return std::string(m_spelling.null);
        case TypeKind::Instance:
            return writeInstance(type);
        case TypeKind::Meta:
            return "type" + inBrackets(type->items);
        case TypeKind::Module:
            return type->symbol ? "module " + dottedName(m_resolver, type->symbol) : "module";
        case TypeKind::Function:
            return writeFunction(type);
        case TypeKind::Overloads:
            return type->items.empty() ? std::string(unsolved) : write(type->items.front());
        case TypeKind::Projection:
            return join(type->items, "") + '.' + std::string(m_semantics.nameOf(type->symbol).text);
        case TypeKind::Tuple:
            return '(' + join(type->items, ", ") + ')';
        case TypeKind::Union:
            return writeUnion(type);
        case TypeKind::Intersection:
            return join(type->items, " & ");
        }
        std::unreachable();
    }

    std::string join(std::span<const TypeRef> types, std::string_view separator)
    {
        std::string text;
        for (const TypeRef type : types)
            text += std::string(text.empty() ? "" : separator) + write(type);
        return text;
    }

    /// Different types may be written alike, such as those of two literals.
    std::string writeUnion(TypeRef type)
    {
        std::vector<std::string> arms;
        std::string text;
        for (const TypeRef item : type->items) {
            const std::string arm = write(item);
            if (!std::ranges::contains(arms, arm))
                text += (arms.empty() ? "" : " | ") + arm;
            arms.push_back(arm);
        }
        return text;
    }

    std::string inBrackets(std::span<const TypeRef> types)
    {
        return std::string(m_spelling.openArguments) + join(types, ", ") + std::string(m_spelling.closeArguments);
    }

    std::vector<Symbol> typeParameters(Symbol type)
    {
        const SourceFile& file = m_resolver.snapshot().file(type.file);
        if (auto own = file.language->rules->typeParameters(m_semantics, type))
            return std::move(*own);
        std::vector<Symbol> parameters;
        for (const DeclId id : file.facts.declaredIn(file.facts[type.id].inner)) {
            if (file.facts[id].kind == DeclKind::TypeParameter)
                parameters.push_back({ type.file, id });
        }
        return parameters;
    }

    std::string writeInstance(TypeRef type)
    {
        if (!type->symbol)
            return "Self";
        const std::string name(m_semantics.nameOf(type->symbol).text);
        if (name.empty())
            return writeRecord(type->symbol);
        std::vector<TypeRef> arguments(typeParameters(type->symbol).size());
        for (std::size_t index = 0; index < arguments.size(); ++index)
            arguments[index] = m_semantics.typeArgument(type, index);
        const SourceFile& home = m_resolver.snapshot().file(type->symbol.file);
        if (home.origin == Origin::Stub && home.language->spellStubType != nullptr) {
            std::vector<std::string> texts(arguments.size());
            std::ranges::transform(arguments, texts.begin(), [this](TypeRef argument) { return write(argument); });
            if (std::string spelt = home.language->spellStubType(name, texts); !spelt.empty())
                return spelt;
        }
        return arguments.empty() ? name : name + inBrackets(arguments);
    }

    std::string writeRecord(Symbol record)
    {
        const FileFacts& facts = m_semantics.facts(record.file);
        std::string fields;
        for (std::size_t count = 0; const DeclId id : facts.declaredIn(facts[record.id].inner)) {
            if (facts[id].name == NameId::None)
                continue;
            fields += fields.empty() ? " " : ", ";
            if (++count > mostFields) {
                fields += "…";
                break;
            }
            fields += facts.nameOf(id).text;
        }
        return '{' + fields + (fields.empty() ? "}" : " }");
    }

    std::string writeFunction(TypeRef function)
    {
        std::vector<TypeRef> parameters;
        for (const Symbol parameter : m_semantics.parameters(function))
            parameters.push_back(m_semantics.substitute(m_semantics.valueOf(parameter), function->bindings));
        return '(' + join(parameters, ", ") + ')' + std::string(m_spelling.returns)
            + write(m_semantics.callResult(function, parameters));
    }

    Resolver& m_resolver;
    Semantics& m_semantics;
    const TypeSpelling& m_spelling;
    int m_depth = 0;
};

} // namespace

std::string typeText(Resolver& resolver, TypeRef type, const Language& language)
{
    if (type->is(TypeKind::Unknown) || type->is(TypeKind::External))
        return {};
    return TypeWriter(resolver, language.spelling).write(type);
}

} // namespace ontoscope

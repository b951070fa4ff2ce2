#pragma once

#include "engine/resolve/Catalogue.h"

namespace ontoscope {

/// What Catalogue is for the project. It looks only in the files that a module map names for the question, so no
/// answer depends on which other files have been read. All are empty unless the evaluator follows libraries.
class LibraryCatalogue {
public:
    explicit LibraryCatalogue(Evaluator& evaluator);

    std::span<const Symbol> inNamespace(FileId from, NamespaceKey key, Name name);
    /// Those that libraries attach to a type of their own, or of the stubs.
    std::vector<Catalogue::Attached> attached(FileId from, Symbol type, Name name);
    /// The Extension blocks that may be of a library's type.
    std::vector<Symbol> extensions(Symbol type);
    std::vector<FileId> filesExtending(FileId from, Symbol type);

    /// The real declarations that a stub describes, be it one of ours or one that is installed.
    std::vector<Symbol> originalsOf(FileId from, Symbol stub);
    /// Instances of the types among them, with the same arguments.
    std::vector<TypeRef> originalTypes(FileId from, TypeRef instance);

private:
    std::vector<Symbol> findOriginals(FileId from, Symbol stub);
    std::vector<Symbol> membersOfOriginal(FileId from, Symbol original, Symbol stubMember);

    Evaluator& m_evaluator;
    std::unordered_map<std::uint64_t, std::vector<Symbol>> m_namespaces;
    Memo::Table<std::uint64_t, std::vector<Catalogue::Attached>> m_attached;
    Memo::Table<std::uint64_t, std::vector<Symbol>> m_originals;
};

} // namespace ontoscope

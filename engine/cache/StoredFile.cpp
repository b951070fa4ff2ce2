#include "engine/cache/StoredFile.h"

#include "ontology/languages/Language.h"

namespace ontoscope {

StoredFile::StoredFile(FileHead head, CacheKey contentKey, FileContents contents)
    : SourceFile { std::move(head), std::move(contents.text), std::move(contents.facts) }
    , key(contentKey)
    , summary(FileSummary::of(facts))
{
    hasProblems = !facts.problems().empty();
    if (language->preambleOf != nullptr)
        preamble = language->preambleOf(facts, text.text());
}

StoredFile::StoredFile(FileHead head, CacheKey contentKey, FileSummary knownSummary, Loader loader)
    : SourceFile { std::move(head), SourceText(), {} }
    , key(contentKey)
    , summary(std::move(knownSummary))
    , m_loader(std::move(loader))
    , m_isLoaded(false)
{
}

void StoredFile::loadOnce() const
{
    std::call_once(m_loading, [this] {
        // No file is created const, and nobody reads these two members before the flag is set.
        auto& file = const_cast<StoredFile&>(*this);
        FileContents contents = m_loader(*this);
        file.text = std::move(contents.text);
        file.facts = std::move(contents.facts);
        m_isLoaded.store(true, std::memory_order_release);
    });
}

SourceFilePtr makeSourceFile(std::string path, const Language& language, SourceText text, Origin origin)
{
    const CacheKey key = CacheKey::of(language, text.text());
    FileFacts facts = lowerText(language, text.text());
    return std::make_shared<StoredFile>(
        FileHead { std::move(path), &language, origin }, key, FileContents { std::move(text), std::move(facts) });
}

} // namespace ontoscope

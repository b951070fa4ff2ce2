#include "engine/workspace/Stubs.h"

#include "engine/cache/Records.h"
#include "ontology/languages/EmbeddedStubs.h"
#include "ontology/languages/Language.h"

#include <algorithm>

namespace ontoscope {
namespace {

std::string stubPath(const EmbeddedFile& stub)
{
    return "stub:/" + std::string(stub.folder) + '/' + std::string(stub.path);
}

std::string stubText(const std::string& path)
{
    return std::string(std::ranges::find(embeddedStubs(), path, stubPath)->text);
}

} // namespace

std::span<const SourceFilePtr> stubsOf(std::string_view folder, const CachePtr& cache)
{
    static std::mutex mutex;
    static std::map<std::string_view, std::vector<SourceFilePtr>> made;
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = made.try_emplace(folder);
    for (const EmbeddedFile& stub : isNew ? embeddedStubs() : std::span<const EmbeddedFile>()) {
        const auto matching = languagesFor(stub.path);
        if (stub.folder != folder || matching.empty())
            continue;
        SourceText text { std::string(stub.text) };
        const CacheKey key = CacheKey::of(*matching.back(), text.text());
        entry->second.push_back(
            findOrParse(cache, { stubPath(stub), matching.back(), Origin::Stub }, key, std::move(text), stubText));
    }
    return entry->second;
}

} // namespace ontoscope

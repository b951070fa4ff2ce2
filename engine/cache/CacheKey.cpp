#include "engine/cache/CacheKey.h"

#include "ontology/languages/Language.h"
#include "ontology/model/FactsCodec.h"
#include "ontology/packs/Pack.h"

#include <xxhash.h>

#include <array>
#include <bit>

namespace ontoscope {

CacheKey CacheKey::of(std::string_view purpose)
{
    static const CacheKey version
        = CacheKey().with(factsVersion()).with(std::endian::native == std::endian::little ? "little" : "big");
    return version.with(purpose);
}

CacheKey CacheKey::of(const Language& language, std::string_view text)
{
    const CacheKey key = of("facts").with(language.id);
    return (language.pack != nullptr ? key.with(language.pack->version()) : key).with(text);
}

CacheKey CacheKey::with(std::string_view bytes) const
{
    const XXH128_hash_t added = XXH3_128bits(bytes.data(), bytes.size());
    const std::array<std::uint64_t, 4> both { low, high, added.low64, added.high64 };
    const XXH128_hash_t hash = XXH3_128bits(both.data(), sizeof both);
    return { hash.low64, hash.high64 };
}

CacheKey CacheKey::with(std::uint64_t number) const
{
    return with({ reinterpret_cast<const char*>(&number), sizeof number });
}

} // namespace ontoscope

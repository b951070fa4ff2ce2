#pragma once

#include "engine/packs/GrammarLoader.h"
#include "engine/packs/GrammarManifest.h"
#include "ontology/languages/Language.h"
#include "ontology/packs/Pack.h"

#include <mutex>

namespace ontoscope {

/// A grammar and its queries on disk. Nothing but the manifest is read until a file needs it.
class InstalledPack final : public Pack {
public:
    InstalledPack(GrammarEntry entry, const GrammarLoader& loader);
    ~InstalledPack() override;

    const GrammarEntry& entry() const { return m_entry; }
    const Language& language() const { return m_language; }
    /// Loads it. Empty if that works; else a sentence that names the pack and the cause.
    const std::string& problem() const;

    std::uint64_t version() const override;
    const QueryLowering* lowering() const override;

private:
    std::expected<QueryLowering, std::string> load() const;

    GrammarEntry m_entry;
    const GrammarLoader& m_loader;
    std::vector<std::string> m_fileTypes;
    Language m_language;

    mutable std::once_flag m_hashed;
    mutable std::uint64_t m_version = 0;
    mutable std::once_flag m_loaded;
    mutable std::unique_ptr<QueryLowering> m_lowering;
    mutable std::string m_problem;
};

} // namespace ontoscope

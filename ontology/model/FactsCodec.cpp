#include "ontology/model/FactsCodec.h"

#include <algorithm>
#include <bit>
#include <cstring>

// Records are read as rows of 32-bit words, and written column by column as differences, most of which take one byte.
namespace ontoscope {
namespace {

constexpr std::size_t wordSize = sizeof(std::uint32_t);
constexpr std::size_t longestNumber = 5;

char* putNumber(char* out, std::uint64_t number)
{
    for (; number >= 0x80; number >>= 7U)
        *out++ = static_cast<char>(number | 0x80U);
    *out++ = static_cast<char>(number);
    return out;
}

void appendNumber(std::string& bytes, std::uint64_t number)
{
    char buffer[2 * longestNumber];
    bytes.append(buffer, putNumber(buffer, number));
}

/// Zero, which is "none" and common, has a code of its own and leaves the column's running value alone.
char* putColumn(char* out, const char* words, std::size_t stride, std::size_t count)
{
    std::uint32_t previous = 0;
    for (std::size_t row = 0; row < count; ++row) {
        std::uint32_t word = 0;
        std::memcpy(&word, words + (row * stride), wordSize);
        const std::uint32_t difference = word - previous;
        const std::uint64_t folded = (difference << 1U) ^ (0U - (difference >> 31U));
        out = putNumber(out, word == 0 ? 0 : folded + 1);
        previous = word == 0 ? previous : word;
    }
    return out;
}

template<typename Record>
void appendTable(std::string& bytes, const std::vector<Record>& table)
{
    static_assert(std::has_unique_object_representations_v<Record> && sizeof(Record) % wordSize == 0);
    appendNumber(bytes, table.size());
    const std::size_t start = bytes.size();
    const auto* words = reinterpret_cast<const char*>(table.data());
    bytes.resize_and_overwrite(
        start + (table.size() * (sizeof(Record) / wordSize) * longestNumber), [&](char* buffer, std::size_t) {
            char* out = buffer + start;
            for (std::size_t column = 0; column < sizeof(Record) && !table.empty(); column += wordSize)
                out = putColumn(out, words + column, sizeof(Record), table.size());
            return out - buffer;
        });
}

/// Past the end of its bytes it gives zeros, and remembers that it failed.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes)
        : m_at(bytes.data())
        , m_end(bytes.data() + bytes.size())
    {
    }

    bool endedWell() const { return !m_hasFailed && m_at == m_end; }

    std::uint64_t number()
    {
        std::uint64_t number = 0;
        for (unsigned shift = 0; m_at != m_end && shift < 64; shift += 7) {
            const auto byte = static_cast<unsigned char>(*m_at++);
            number |= std::uint64_t { byte & 0x7FU } << shift;
            if (byte < 0x80)
                return number;
        }
        m_hasFailed = true;
        return 0;
    }

    /// Of items that take at least so many bytes each, which bounds what a false count can allocate.
    std::size_t count(std::size_t itemSize)
    {
        const std::uint64_t items = number();
        m_hasFailed |= items > static_cast<std::size_t>(m_end - m_at) / itemSize;
        return m_hasFailed ? 0 : items;
    }

    std::string_view text()
    {
        const std::size_t size = count(1);
        return { std::exchange(m_at, m_at + size), size };
    }

    template<typename Record>
    void table(std::vector<Record>& records)
    {
        records.resize(count(sizeof(Record) / wordSize));
        for (std::size_t offset = 0; offset < sizeof(Record) && !records.empty(); offset += wordSize)
            column(reinterpret_cast<char*>(records.data()) + offset, sizeof(Record), records.size());
    }

private:
    void column(char* words, std::size_t stride, std::size_t rows)
    {
        // A copy stays in registers, although a write through `words` might reach any object.
        ByteReader reader = *this;
        std::uint32_t previous = 0;
        for (std::size_t row = 0; row < rows; ++row) {
            const std::uint64_t code = reader.number();
            const auto folded = static_cast<std::uint32_t>(code - 1);
            previous += code == 0 ? 0 : (folded >> 1U) ^ (0U - (folded & 1U));
            const std::uint32_t word = code == 0 ? 0 : previous;
            std::memcpy(words + (row * stride), &word, wordSize);
        }
        *this = reader;
    }

    const char* m_at;
    const char* m_end;
    bool m_hasFailed = false;
};

} // namespace

void FactsCodec::visitTables(auto& facts, auto visit)
{
    visit(facts.m_bindingSlots);
    visit(facts.m_decls);
    visit(facts.m_scopes);
    visit(facts.m_exprs);
    visit(facts.m_lists);
    visit(facts.m_problems);
}

void FactsCodec::append(std::string& bytes, const FileFacts& facts)
{
    appendNumber(bytes, facts.m_text.size());
    bytes += facts.m_text;
    appendNumber(bytes, facts.m_names.size() - 1);
    for (const NameId id : facts.names()) {
        // A name that was respelt keeps the hash of its first spelling.
        const Name name = facts[id];
        appendNumber(bytes, name.text.size());
        appendNumber(bytes, name.hash ^ hashText(name.text));
    }
    appendNumber(bytes, std::to_underlying(facts.m_modules));
    visitTables(facts, [&](const auto& table) { appendTable(bytes, table); });
}

std::optional<FileFacts> FactsCodec::decode(std::string_view bytes)
{
    ByteReader reader(bytes);
    FileFacts facts;
    facts.m_text = reader.text();
    facts.m_names.resize(reader.count(2) + 1);
    facts.m_nameSlots.assign(std::bit_ceil(facts.m_names.size() * 3 / 2 + 1), NameId::None);
    std::string_view unread = facts.m_text;
    for (const NameId id : facts.names()) {
        const std::string_view text = unread.substr(0, reader.number());
        const std::uint64_t hash = hashText(text) ^ reader.number();
        facts.m_names[std::to_underlying(id)] = { hash, static_cast<std::uint32_t>(facts.m_text.size() - unread.size()),
            static_cast<std::uint32_t>(text.size()) };
        facts.m_nameSlots[facts.nameSlot(hash)] = id;
        unread.remove_prefix(text.size());
    }
    facts.m_modules = ListId { static_cast<std::uint32_t>(reader.number()) };
    visitTables(facts, [&](auto& table) { reader.table(table); });
    return reader.endedWell() ? std::optional(std::move(facts)) : std::nullopt;
}

} // namespace ontoscope

#pragma once

#include "engine/resolve/Resolver.h"
#include "tests/support/MockHome.h"

#include <source_location>

namespace ontoscope::test {

struct Marker {
    std::string label; ///< As written: "a", "?a", "external".
    bool isDeclaration = false;
    FileId file {};
    std::uint32_t offset = 0;
};

/// A project in one string, with no disk behind it. A line `--- path` starts a source file, a manifest or an
/// `.ontoscope.toml`. Markers are taken out of the text:
///
///     «a|name»        the name of declaration `a`; `«a|»` at the start of a file marks the file itself
///     ‸a|name         a use that resolves exactly to `a`; `‸a,b|` to just those two, through a union
///     ‸?a|name        a use with `a` among its candidates
///     ‸external|name  also `‸unknown|` (not absent) and `‸absent|`
///     ‸name           a plain place, with the empty label; `«name»` is labelled by its name
class Fixture {
public:
    static constexpr std::string_view root = "/project";

    explicit Fixture(std::string_view text);
    /// Writes it to `project` in that home, and opens it there with libraries. A path that starts with `~/` is below
    /// the home, for which `$HOME` stands in a text.
    Fixture(std::string_view text, const MockHome& home);

    const SnapshotPtr& snapshot() const { return m_resolver->sharedSnapshot(); }
    Resolver& resolver() const { return *m_resolver; }
    const std::vector<Marker>& markers() const { return m_markers; }

    // These throw, and so fail the test, if there is no such thing.

    /// By its path below the root.
    FileId file(std::string_view path) const;
    /// The first `‸` marker with this label.
    const Marker& caret(std::string_view label = {}) const;
    /// The declaration at the first `«»` marker with this label.
    Symbol symbol(std::string_view label) const;

    /// "path:line", for comparing and for messages.
    std::string place(FileId file, std::uint32_t offset) const;

private:
    std::string m_root { root };
    std::unique_ptr<Resolver> m_resolver;
    std::vector<Marker> m_markers;
};

// Each of these fails the running test once, listing all that is wrong, and lets it go on.

/// Checks every labelled `‸` marker, and that each exact use is among the references of its declaration.
void checkNavigation(std::string_view text, std::source_location where = std::source_location::current());

/// Checks, on disk and with libraries, that each labelled `‸` marker is defined on the line of that declaration, that
/// none is guessed, and that the project has no error.
void checkDefinitions(std::string_view text, std::source_location where = std::source_location::current());
void checkDefinitions(const Fixture& fixture, std::source_location where = std::source_location::current());

/// Checks the outline of the first file: a line `kind name` for each entity, indented by two spaces a level.
void checkOutline(
    std::string_view text, std::string_view expected, std::source_location where = std::source_location::current());

/// Checks that the label of every `‸` marker is the type that hover shows there: `‸list[int]|numbers`. For a function
/// that is its result, and `‸unknown|` expects none. Bars with a space on each side belong to the label.
void checkTypes(std::string_view text, std::source_location where = std::source_location::current());

} // namespace ontoscope::test

#pragma once

#include <QString>

#include <string>
#include <vector>

// The sources of the language tests, as material for tests of properties.
namespace ontoscope::test {

struct SourceSample {
    std::string path; ///< Below /project.
    QString text;
};

/// The source files of each fixture, without markers, in a fixed order.
std::vector<std::vector<SourceSample>> sampleProjects();

/// How many rounds a test of a property runs: ONTOSCOPE_DAMAGE_ROUNDS, or `usual`.
int roundsOr(int usual);

} // namespace ontoscope::test

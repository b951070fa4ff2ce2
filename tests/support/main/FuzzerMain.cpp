// usage: ontoscope_fuzz [OPTIONS OF libFuzzer] FOLDER/TARGET[/INPUT]
// The folder is the corpus, and is given the target's seeds if it is new.
#include "engine/packs/Packs.h"
#include "tests/fuzz/Targets.h"

#include <QDir>
#include <QFile>

namespace {

const ontoscope::test::FuzzTarget*& chosenTarget()
{
    static const ontoscope::test::FuzzTarget* target = nullptr;
    return target;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer dictates both.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    const QString path = QString::fromLocal8Bit((*arguments)[*count - 1]);
    for (const ontoscope::test::FuzzTarget& target : ontoscope::test::fuzzTargets()) {
        if (path.split('/').contains(target.name))
            chosenTarget() = &target;
    }
    if (chosenTarget() == nullptr)
        qFatal("The last argument must have a folder that is named after a target");
    ontoscope::findPacks();
    if (QFile::exists(path) || !QDir().mkpath(path))
        return 0;
    for (int number = 0; const std::string& seed : chosenTarget()->seeds()) {
        if (QFile file(path + "/seed" + QString::number(number++)); file.open(QIODevice::WriteOnly))
            file.write(seed.data(), std::ssize(seed));
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    chosenTarget()->run({ bytes, size });
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)

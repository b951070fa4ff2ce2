#pragma once

#include <chrono>
#include <expected>
#include <map>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

class QProcess;

// Starts other programs. No shell reads their arguments, and neither they nor their children outlive us.
namespace ontoscope {

class ProcessFamily;

struct ProcessCommand {
    std::vector<std::string> arguments; ///< The first is the program: a path, or a name on PATH.
    std::string folder; ///< Where it runs; empty for our own.
    std::map<std::string, std::string> environment; ///< Laid over ours.
    bool mergesErrors = false; ///< Standard error joins standard output, in the order written.
};

/// The absolute path of a program, or empty. Relative entries of PATH are passed over, since they would find a file of
/// whatever project we are in. A name with a `/` is taken from `folder`.
std::string findProgram(const std::string& name, const std::string& folder = {});

/// A running program to talk to. It belongs to the thread that started it. Destroying it kills the whole family.
class Process {
public:
    /// The error is a sentence for the user.
    static std::expected<std::unique_ptr<Process>, std::string> start(const ProcessCommand& command);

    Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    QProcess& channel() { return *m_process; }
    /// Kills it and its descendants, and waits for it. What it wrote can still be read.
    void kill();

private:
    std::unique_ptr<QProcess> m_process;
    std::unique_ptr<ProcessFamily> m_family;
};

struct ProcessLimits {
    std::chrono::milliseconds timeout = std::chrono::minutes(5);
    /// For each stream. Beyond it, the start and the end are kept, around a line that counts the bytes left out.
    std::size_t outputBytes = std::size_t { 1 } << 20U;
    std::stop_token stop;
};

struct ProcessResult {
    enum class End : std::uint8_t { Exited, Crashed, TimedOut, Cancelled, NotStarted };

    End end = End::NotStarted;
    int exitCode = -1; ///< Only if it Exited.
    std::string output; ///< Bytes, as written.
    std::string errors; ///< If it was NotStarted, the reason.
    std::size_t droppedBytes = 0;

    bool succeeded() const { return end == End::Exited && exitCode == 0; }
};

/// Runs a program with no input and waits for it. Any thread may call; no event loop or application is needed.
ProcessResult runProcess(const ProcessCommand& command, const ProcessLimits& limits = {});

} // namespace ontoscope

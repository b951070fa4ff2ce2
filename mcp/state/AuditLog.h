#pragma once

#include "lsp/rpc/Json.h"
#include "lsp/rpc/TaskQueue.h"

#include <QFile>

#include <thread>

namespace ontoscope::mcp {

/// Appends JSON lines on a thread of its own, so that no tool waits for the disk. Any thread may call.
class AuditLog {
public:
    /// With an empty path it keeps nothing. Throws ToolError if the file cannot be opened.
    explicit AuditLog(const std::string& path);
    AuditLog(const AuditLog&) = delete;
    AuditLog& operator=(const AuditLog&) = delete;
    /// Waits for what has been recorded.
    ~AuditLog();

    bool isOn() const { return m_writer.joinable(); }
    /// Adds the `timestamp`.
    void record(rpc::Json fields);

private:
    QFile m_file;
    rpc::TaskQueue m_lines;
    std::jthread m_writer;
};

} // namespace ontoscope::mcp

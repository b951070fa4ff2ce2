#include "mcp/state/AuditLog.h"

#include "mcp/state/ToolError.h"

#include <QDateTime>

#include <iostream>
#include <latch>

namespace ontoscope::mcp {

AuditLog::AuditLog(const std::string& path)
    : m_file(QString::fromStdString(path))
{
    if (path.empty())
        return;
    if (!m_file.open(QIODevice::Append | QIODevice::Unbuffered))
        throw ToolError("the audit log " + path + " cannot be opened: " + m_file.errorString().toStdString());
    m_writer = std::jthread([this](const std::stop_token& stop) { m_lines.run(stop); });
}

AuditLog::~AuditLog()
{
    if (!isOn())
        return;
    std::latch written(1);
    m_lines.post([&written] { written.count_down(); });
    written.wait();
    m_writer = {};
}

void AuditLog::record(rpc::Json fields)
{
    if (!isOn())
        return;
    fields["timestamp"] = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
    m_lines.post([this, line = rpc::serialize(fields) + '\n'] {
        if (m_file.write(line.data(), std::ssize(line)) != std::ssize(line))
            std::cerr << "ontoscope: the audit log could not take this record: " << line;
    });
}

} // namespace ontoscope::mcp

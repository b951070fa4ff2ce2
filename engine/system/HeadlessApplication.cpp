#include "engine/system/HeadlessApplication.h"

#include <QCoreApplication>

namespace ontoscope {

HeadlessApplication::HeadlessApplication(std::string programName)
    : m_programName(std::move(programName))
    , m_arguments { m_programName.data(), nullptr }
{
    // Qt remarks on a locale that is not UTF-8, which changes nothing for us.
    const QtMessageHandler usual = qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) { });
    m_application = std::make_unique<QCoreApplication>(m_argumentCount, m_arguments.data());
    qInstallMessageHandler(usual);
}

HeadlessApplication::~HeadlessApplication() = default;

} // namespace ontoscope

#pragma once

#include <array>
#include <memory>
#include <string>

class QCoreApplication;

namespace ontoscope {

/// The application object that Qt's sockets and event loops need, for the modes without a window. Main thread only.
class HeadlessApplication {
public:
    explicit HeadlessApplication(std::string programName);
    HeadlessApplication(const HeadlessApplication&) = delete;
    HeadlessApplication& operator=(const HeadlessApplication&) = delete;
    ~HeadlessApplication();

private:
    std::string m_programName;
    int m_argumentCount = 1;
    std::array<char*, 2> m_arguments;
    std::unique_ptr<QCoreApplication> m_application;
};

} // namespace ontoscope

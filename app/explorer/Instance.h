#pragma once

#include "app/explorer/Launch.h"

#include <QLocalServer>
#include <QLockFile>

#include <functional>
#include <optional>

namespace ontoscope {

/// Keeps to one window for each user and display. The first process listens on a local socket that only its user can
/// open, and later ones hand their launch to it. GUI thread only.
class Instance {
public:
    /// Returns what is wrong with the launch, or nothing.
    using Handler = std::function<QString(const Launch&)>;

    /// In the user's runtime folder, and particular to the display.
    static QString defaultAddress();

    explicit Instance(const QString& address = defaultAddress());

    /// The running window's answer. Without one, this process must show its own window, and call serve().
    std::optional<QString> handOver(const Launch& launch);
    /// Does nothing if another process is the first.
    void serve(Handler handler);

private:
    void answer(QLocalSocket& socket) const;

    QString m_address;
    QLockFile m_lock; ///< Its holder owns the socket. Unlike a socket's file, it is free again after a crash.
    QLocalServer m_server;
    Handler m_handler;
};

} // namespace ontoscope

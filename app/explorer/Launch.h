#pragma once

#include <QStringList>

namespace ontoscope {

/// What one start of the program asks the window to show. Paths are absolute, so that it can pass between processes.
struct Launch {
    QStringList paths;
    QString select; ///< A dotted name, a unique tail of one, or FILE:LINE:COLUMN.
    QString view;

    bool operator==(const Launch&) const = default;
};

} // namespace ontoscope

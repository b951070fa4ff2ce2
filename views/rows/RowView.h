#pragma once

#include "views/rows/RowModel.h"

#include <QTreeView>

namespace ontoscope::views {

class Session;

/// Shows rows, and goes where they lead. A row with a location shows it when it becomes current, and makes its symbol
/// active on Enter or a double click; any other row acts on a click or Enter.
class RowView : public QTreeView {
    Q_OBJECT

public:
    RowView(Session& session, const QString& accessibleName);

    RowModel& rows() { return m_model; }
    /// With `keepsPlace`, rows that were open stay open, and the current row and the one at the top stay so.
    void setRows(Rows rows, bool keepsPlace = false);
    void setEmptyText(const QString& text);
    const QString& emptyText() const { return m_emptyText; }
    /// Makes a row current without going where it leads.
    void reveal(const QStringList& keys);
    /// Moves to the next or the previous row that has a location, round the ends.
    void stepToLocation(bool forward);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString textOf(const QModelIndex& index, const QString& indent);
    void reopen(const QModelIndex& parent);
    void choose(const QModelIndex& index, bool isFirm);

    Session& m_session;
    RowModel m_model;
    QString m_emptyText;
    QHash<QString, bool> m_isOpen;
    bool m_followsCurrent = false;
};

} // namespace ontoscope::views

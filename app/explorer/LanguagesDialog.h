#pragma once

#include "engine/packs/Packs.h"
#include "views/session/Tasks.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace ontoscope {

/// Lists the languages, and adds and removes the user's packs.
class LanguagesDialog : public QDialog {
    Q_OBJECT

public:
    LanguagesDialog(views::Tasks& tasks, QWidget* parent);

    /// Compiles and installs a grammar in the background.
    void add(const QString& folder);

signals:
    void languagesChanged();

private:
    void list();
    void display(const std::vector<LanguageStatus>& statuses);
    void removeCurrent();
    void finishChange(const QString& message);

    QTreeWidget* m_list;
    QLineEdit* m_extensions;
    QPushButton* m_add;
    QPushButton* m_remove;
    QLabel* m_message;
    views::LatestQuery m_listing;
    views::LatestQuery m_change;
};

} // namespace ontoscope

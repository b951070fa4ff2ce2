#pragma once

#include "views/session/Settings.h"

#include <QDialog>

class QComboBox;
class QListWidget;
class QSpinBox;

namespace ontoscope {

class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(const views::Preferences& preferences, QWidget* parent);

    views::Preferences preferences() const;

private:
    QLayout* trustedFolderButtons();

    QComboBox* m_editor;
    QSpinBox* m_fontSize;
    QComboBox* m_theme;
    QComboBox* m_language;
    QListWidget* m_trusted;
};

} // namespace ontoscope

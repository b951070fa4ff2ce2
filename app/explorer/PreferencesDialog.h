#pragma once

#include "engine/system/Trust.h"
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
    /// The folders that were added or removed.
    std::map<std::string, Trust> changedTrust() const { return m_changedTrust; }

private:
    QLayout* trustedFolderButtons();

    QComboBox* m_editor;
    QSpinBox* m_fontSize;
    QComboBox* m_theme;
    QComboBox* m_language;
    QListWidget* m_trusted;
    std::map<std::string, Trust> m_changedTrust;
};

} // namespace ontoscope

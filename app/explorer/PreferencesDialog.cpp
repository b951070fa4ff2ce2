#include "app/explorer/PreferencesDialog.h"

#include "app/explorer/Translations.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace ontoscope {

namespace {

QLabel* hint(const QString& text)
{
    auto* label = new QLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

} // namespace

PreferencesDialog::PreferencesDialog(const views::Preferences& preferences, QWidget* parent)
    : QDialog(parent)
    , m_editor(new QComboBox)
    , m_fontSize(new QSpinBox)
    , m_theme(new QComboBox)
    , m_language(new QComboBox)
    , m_trusted(new QListWidget)
{
    setWindowTitle(tr("Preferences"));
    m_editor->setObjectName("editorCommand");
    m_editor->setEditable(true);
    m_editor->addItems({ "code --goto {file}:{line}:{column}", "zed {file}:{line}:{column}",
        "subl {file}:{line}:{column}", "kate --line {line} {file}", "idea --line {line} {file}",
        "emacsclient -n +{line}:{column} {file}", "gvim +{line} {file}" });
    m_editor->setCurrentIndex(-1);
    m_editor->setEditText(preferences.editorCommand);
    m_editor->lineEdit()->setPlaceholderText(tr("Choose or type a command"));
    m_fontSize->setRange(6, 32);
    m_fontSize->setSuffix(tr(" pt"));
    m_fontSize->setValue(preferences.fontSize);
    m_theme->setObjectName("theme");
    m_theme->addItems({ tr("Follow the system"), tr("Light"), tr("Dark") });
    m_theme->setCurrentIndex(std::to_underlying(preferences.theme));
    m_language->addItem(tr("Follow the system"), QString());
    for (const QString& name : Translations::languages()) {
        const QString own = QLocale(name).nativeLanguageName();
        m_language->addItem(name == "en" ? "English" : tr("%1 (model-translated)").arg(own), name);
    }
    m_language->setCurrentIndex(std::max(0, m_language->findData(preferences.language)));
    for (const auto& [folder, decision] : rememberedTrust().value_or(std::map<std::string, Trust>())) {
        if (decision == Trust::Trusted)
            m_trusted->addItem(QString::fromStdString(folder));
    }
    m_trusted->setMaximumHeight(110);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Editor command:"), m_editor);
    form->addRow(QString(), hint(tr("{file}, {line} and {column} are filled in.")));
    form->addRow(tr("&Font size:"), m_fontSize);
    form->addRow(tr("&Theme:"), m_theme);
    form->addRow(tr("&Language:"), m_language);
    form->addRow(QString(), hint(tr("A new language applies from the next start.")));
    form->addRow(tr("Tr&usted folders:"), m_trusted);
    form->addRow(QString(), hint(tr("Language servers and tests may run in these.")));
    form->addRow(QString(), trustedFolderButtons());
    form->addRow(buttons);
}

QLayout* PreferencesDialog::trustedFolderButtons()
{
    auto* add = new QPushButton(tr("&Add…"));
    auto* remove = new QPushButton(tr("&Remove"));
    remove->setEnabled(false);
    connect(add, &QPushButton::clicked, this, [this] {
        const QString folder = QFileDialog::getExistingDirectory(this, tr("Trust a Folder"));
        if (folder.isEmpty() || !m_trusted->findItems(folder, Qt::MatchExactly).isEmpty())
            return;
        m_trusted->addItem(folder);
        m_changedTrust[folder.toStdString()] = Trust::Trusted;
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        m_changedTrust[m_trusted->currentItem()->text().toStdString()] = Trust::Undecided;
        delete m_trusted->currentItem();
    });
    connect(m_trusted, &QListWidget::currentRowChanged, remove, [remove](int row) { remove->setEnabled(row >= 0); });
    auto* row = new QHBoxLayout;
    row->addWidget(add);
    row->addWidget(remove);
    row->addStretch();
    return row;
}

views::Preferences PreferencesDialog::preferences() const
{
    return { m_editor->currentText().trimmed(), m_fontSize->value(),
        static_cast<views::Theme::Choice>(m_theme->currentIndex()), m_language->currentData().toString() };
}

} // namespace ontoscope

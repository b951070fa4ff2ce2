#include "app/explorer/LanguagesDialog.h"

#include "engine/packs/PackInstaller.h"
#include "views/style/Widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTreeWidget>

namespace ontoscope {

using namespace views;

namespace {

/// Holds the id of a pack that can be removed.
constexpr int removableRole = Qt::UserRole;

QString depthOf(const LanguageStatus& status)
{
    if (!status.problem.empty())
        return toQt(status.problem);
    if (status.source == LanguageStatus::Source::BuiltIn)
        return LanguagesDialog::tr("Exact references, diagnostics");
    if (status.language->isData)
        return LanguagesDialog::tr("Outline when opened");
    return status.hasLocals ? LanguagesDialog::tr("Exact locals, possible references")
                            : LanguagesDialog::tr("Possible references");
}

QString fileTypesOf(const Language& language)
{
    QStringList types;
    for (const std::string_view extension : language.extensions)
        types.append('.' + toQt(extension));
    for (const std::string_view name : language.fileNames)
        types.append(toQt(name));
    return types.join(' ');
}

} // namespace

LanguagesDialog::LanguagesDialog(Tasks& tasks, QWidget* parent)
    : QDialog(parent)
    , m_list(new QTreeWidget)
    , m_extensions(new QLineEdit)
    , m_add(new QPushButton(tr("&Add Grammar…")))
    , m_remove(new QPushButton(tr("&Remove")))
    , m_message(new QLabel(tr("Choose a tree-sitter grammar's checkout or npm package. It is compiled and run as "
                              "native code, so add only what you trust.")))
    , m_listing(tasks)
    , m_change(tasks)
{
    setWindowTitle(tr("Languages"));
    resize(820, 600);
    m_list->setAccessibleName(tr("Languages"));
    m_list->setRootIsDecorated(false);
    m_list->setHeaderLabels({ tr("Language"), tr("Files"), tr("From"), tr("Gets") });
    m_extensions->setAccessibleName(tr("Extensions"));
    m_extensions->setPlaceholderText(tr("Extensions, if the grammar names none"));
    m_message->setObjectName("languageMessage");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_message->setWordWrap(true);
    m_remove->setEnabled(false);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* row = new QHBoxLayout;
    row->addWidget(m_extensions, 1);
    row->addWidget(m_add);
    row->addWidget(m_remove);
    row->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_message);
    layout->addLayout(row);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_remove, &QPushButton::clicked, this, &LanguagesDialog::removeCurrent);
    connect(m_add, &QPushButton::clicked, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Add a Grammar")); !folder.isEmpty())
            add(folder);
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        m_remove->setEnabled(m_add->isEnabled() && item != nullptr && item->data(0, removableRole).isValid());
    });
    list();
}

void LanguagesDialog::list()
{
    m_listing.run([](const std::stop_token&) { return languageStatuses(); },
        [this](const std::vector<LanguageStatus>& statuses) { display(statuses); });
}

void LanguagesDialog::display(const std::vector<LanguageStatus>& statuses)
{
    const QStringList sources { tr("Built in"), tr("Bundled pack"), tr("Added by you") };
    m_list->clear();
    for (const LanguageStatus& status : statuses) {
        const Language* language = status.language;
        auto* item = new QTreeWidgetItem(m_list,
            { language != nullptr ? toQt(language->displayName) : toQt(status.id),
                language != nullptr ? fileTypesOf(*language) : QString(), sources.at(std::to_underlying(status.source)),
                depthOf(status) });
        item->setToolTip(3, plainToolTip(item->text(3)));
        if (status.source == LanguageStatus::Source::User)
            item->setData(0, removableRole, toQt(status.id));
    }
    m_list->sortItems(0, Qt::AscendingOrder);
    for (int column = 0; column < 3; ++column) {
        m_list->resizeColumnToContents(column);
        m_list->setColumnWidth(column, m_list->columnWidth(column) + fontMetrics().height());
    }
}

void LanguagesDialog::add(const QString& folder)
{
    PackRequest request { .folder = folder.toStdString() };
    for (const QString& extension : m_extensions->text().split(QRegularExpression("[ ,]"), Qt::SkipEmptyParts))
        request.fileTypes.push_back(extension.toStdString());
    m_add->setEnabled(false);
    m_remove->setEnabled(false);
    m_message->setText(tr("Compiling %1…").arg(folder));
    m_change.run(
        [request](const std::stop_token& stop) {
            PackRequest stoppable = request;
            stoppable.stop = stop;
            return addPacks(stoppable);
        },
        [this](const std::expected<AddedPacks, std::string>& added) {
            QStringList lines { added ? QString() : toQt(added.error()) };
            for (const std::string& id : added.value_or(AddedPacks()).ids)
                lines.append(tr("Added %1.").arg(toQt(id)));
            for (const std::string& note : added.value_or(AddedPacks()).notes)
                lines.append(toQt(note));
            finishChange(lines.join('\n').trimmed());
        });
}

void LanguagesDialog::removeCurrent()
{
    const QString id = m_list->currentItem()->data(0, removableRole).toString();
    const auto removed = removePack(id.toStdString());
    finishChange(removed ? tr("Removed %1.").arg(id) : toQt(removed.error()));
}

void LanguagesDialog::finishChange(const QString& message)
{
    m_add->setEnabled(true);
    m_remove->setEnabled(false);
    m_message->setText(message);
    list();
    emit languagesChanged();
}

} // namespace ontoscope

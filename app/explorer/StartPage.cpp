#include "app/explorer/StartPage.h"

#include "views/session/Settings.h"
#include "views/style/Glyph.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSvgRenderer>

namespace ontoscope {

using namespace views;

namespace {

class Logo : public QWidget {
public:
    Logo() { setFixedSize(88, 88); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        QSvgRenderer(QString(":/icons/ontoscope.svg")).render(&painter);
    }
};

/// A project's name, and where it is.
class RecentButton : public QPushButton {
public:
    explicit RecentButton(const QString& path)
        : m_name(QFileInfo(path).fileName())
        , m_folder(QFileInfo(path).path())
    {
        if (QString(m_folder + '/').startsWith(QDir::homePath() + '/'))
            m_folder.replace(0, QDir::homePath().size(), '~');
        setObjectName("recentProject");
        setAccessibleName(QDir::toNativeSeparators(path));
        setAutoDefault(true);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFixedSize(fontMetrics().averageCharWidth() * 60, fontMetrics().height() + 12);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? theme().strong(Tone::Accent) : QColor(Qt::transparent));
        painter.setBrush(theme().tint(Tone::Neutral, underMouse() ? 0.14F : 0.05F));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        paintGlyph(painter, { 8, (height() - 16) / 2.0, 16, 16 }, { "folder" });

        QRect room = rect().adjusted(32, 0, -10, 0);
        const QString name = fontMetrics().elidedText(m_name, Qt::ElideRight, room.width() / 2);
        painter.setPen(theme().text());
        painter.drawText(room, Qt::AlignVCenter, name);
        room.setLeft(room.left() + fontMetrics().horizontalAdvance(name) + 16);
        painter.setPen(theme().faintText());
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight,
            fontMetrics().elidedText(QDir::toNativeSeparators(m_folder), Qt::ElideMiddle, room.width()));
    }

private:
    QString m_name;
    QString m_folder;
};

} // namespace

StartPage::StartPage(QAction* openFolder)
{
    auto* title = new QLabel("<h1>" + tr("Drop a project folder here").toHtmlEscaped() + "</h1>");
    auto* promise = new QLabel(tr("No build and no configuration. Nothing in the folder is run or changed."));
    promise->setForegroundRole(QPalette::PlaceholderText);
    auto* open = new QPushButton(tr("Open Folder…"));
    open->setMinimumSize(160, 32);
    open->setAutoDefault(true);
    connect(open, &QPushButton::clicked, openFolder, &QAction::trigger);
    setFocusProxy(open);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(2);
    layout->addStretch(2);
    for (QWidget* widget : std::initializer_list<QWidget*> { new Logo, title, promise, open }) {
        layout->addWidget(widget, 0, Qt::AlignHCenter);
        layout->addSpacing(14);
    }
    const QStringList recent = settings::recentProjects();
    if (!recent.isEmpty()) {
        auto* heading = new QLabel(tr("Recent projects"));
        heading->setForegroundRole(QPalette::PlaceholderText);
        layout->addSpacing(10);
        layout->addWidget(heading, 0, Qt::AlignHCenter);
        layout->addSpacing(6);
    }
    for (const QString& path : recent) {
        auto* button = new RecentButton(path);
        connect(button, &QPushButton::clicked, this, [this, path] { emit projectChosen(path); });
        layout->addWidget(button, 0, Qt::AlignHCenter);
    }
    layout->addStretch(3);
}

void StartPage::setDropHighlight(bool isOn)
{
    m_isDropTarget = isOn;
    update();
}

void StartPage::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme().background());
    painter.setPen(QPen(m_isDropTarget ? theme().strong(Tone::Accent) : theme().line(), 2, Qt::DashLine));
    painter.setBrush(theme().tint(Tone::Accent, m_isDropTarget ? 0.08F : 0));
    painter.drawRoundedRect(rect().adjusted(24, 24, -24, -24), 16, 16);
}

} // namespace ontoscope

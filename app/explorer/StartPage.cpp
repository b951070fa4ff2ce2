#include "app/explorer/StartPage.h"

#include "views/session/Settings.h"
#include "views/style/Widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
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
    }
    for (const QString& path : recent) {
        const QString shown = fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle, 520);
        auto* button = new QPushButton(iconOf({ "folder" }), plainCaption(shown));
        button->setObjectName("recentProject");
        button->setFlat(true);
        button->setAutoDefault(true);
        button->setCursor(Qt::PointingHandCursor);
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

#include "app/explorer/StatusBar.h"

#include "views/graph/Wording.h"
#include "views/style/Widgets.h"

#include <QProgressBar>
#include <QToolButton>

namespace ontoscope {

using namespace views;

StatusBar::StatusBar(Session& session)
    : m_session(session)
    , m_text(new ElidedLabel)
    , m_bar(new QProgressBar)
    , m_cancel(new QToolButton)
    , m_count(session.tasks())
{
    setSizeGripEnabled(false);
    m_text->setObjectName("status");
    m_text->setContentsMargins(6, 0, 0, 0);
    m_bar->setAccessibleName(tr("Progress of the index"));
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(180, 8);
    m_cancel->setObjectName("cancel");
    m_cancel->setText(tr("Cancel"));
    m_text->setMinimumHeight(m_cancel->sizeHint().height());
    addWidget(m_text, 1);
    addPermanentWidget(m_bar);
    addPermanentWidget(m_cancel);
    addPollingButton();
    connect(m_cancel, &QToolButton::clicked, &session, &Session::cancel);
    connect(&session, &Session::opened, this, [this] { m_clock.start(); });
    connect(&session, &Session::progressChanged, this, &StatusBar::showProgress);
    connect(&session, &Session::snapshotChanged, this, &StatusBar::countEntities);
    showProgress();
}

void StatusBar::addPollingButton()
{
    auto* button = new QToolButton;
    button->setObjectName("polling");
    button->setText(tr("Polling for changes"));
    button->setIcon(iconOf({ "information", Tone::Accent }));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addPermanentWidget(button);
    button->hide();
    const auto reason = [this] { return m_session.pollReason().transform(Wording::pollReason).value_or(QString()); };
    connect(button, &QToolButton::clicked, this, [this, reason] { emit m_session.problem(reason()); });
    connect(&m_session, &Session::pollReasonChanged, button, [button, reason] {
        button->setToolTip(plainToolTip(reason()));
        button->setVisible(!reason().isEmpty());
    });
}

void StatusBar::countEntities()
{
    m_count.run(
        [snapshot = m_session.snapshot()](const std::stop_token&) {
            std::size_t count = 0;
            for (const FileId file : snapshot->projectFiles()) {
                const FileFacts& facts = snapshot->file(file).facts;
                for (const DeclId id : facts.decls())
                    count += id != DeclId::File && facts[id].isEntity() ? 1 : 0;
            }
            return count;
        },
        [this](std::size_t count) {
            m_entities = count;
            showProgress();
        });
}

void StatusBar::showProgress()
{
    const Progress progress = m_session.progress();
    if (progress.phase == Progress::Phase::Ready && m_clock.isValid()) {
        m_seconds = static_cast<double>(m_clock.elapsed()) / 1000;
        m_clock.invalidate();
    }
    m_bar->setVisible(progress.canBeCancelled());
    m_cancel->setVisible(progress.canBeCancelled());
    m_bar->setRange(0, static_cast<int>(progress.total));
    m_bar->setValue(static_cast<int>(progress.done));

    const QString size = tr("%Ln file(s)", nullptr, static_cast<int>(m_session.snapshot()->projectFiles().size()))
        + " · " + tr("%Ln entity(s)", nullptr, static_cast<int>(m_entities));
    const QStringList texts { {}, tr("Finding files… %1").arg(number(progress.done)),
        tr("Reading %1 of %2 files…").arg(number(progress.done), number(progress.total)),
        tr("%1 · resolving references…").arg(size), tr("%1 · updating…").arg(size),
        tr("%1 · indexed in %L2 s").arg(size).arg(m_seconds, 0, 'f', 1), tr("%1 · indexing was cancelled").arg(size) };
    m_text->setText(texts.at(std::to_underlying(progress.phase)));
}

} // namespace ontoscope

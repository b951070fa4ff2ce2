#include "app/explorer/ServerControls.h"

#include "views/graph/Wording.h"
#include "views/session/Servers.h"
#include "views/session/Session.h"
#include "views/style/Widgets.h"

#include <QMenu>
#include <QPushButton>

namespace ontoscope {

using namespace views;

namespace {

constexpr std::size_t languagesInButton = 3;

void decideOnTrust(Session& session, Trust decision)
{
    if (const QString error = session.servers().decide(decision); !error.isEmpty())
        emit session.problem(error);
}

QString stateOf(const ServerStatus& status)
{
    const QStringList states { ServerButton::tr("%1 is not installed"), ServerButton::tr("%1 needs your trust"),
        ServerButton::tr("%1 starts when needed"), ServerButton::tr("%1 is starting…"),
        ServerButton::tr("%1 is working…"), ServerButton::tr("%1 is ready"), ServerButton::tr("%1 has failed") };
    return states.at(std::to_underlying(status.state)).arg(toQt(status.server));
}

} // namespace

TrustBar::TrustBar(Session& session)
    : m_session(session)
    , m_question(new QLabel)
{
    setObjectName("trustBar");
    m_question->setObjectName("trustQuestion");
    m_question->setTextFormat(Qt::PlainText);
    m_question->setWordWrap(true);
    m_question->setMinimumWidth(m_question->fontMetrics().averageCharWidth() * 55); // Or it asks for many lines.
    m_question->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(m_question);
    for (const Trust decision : { Trust::Trusted, Trust::Declined }) {
        auto* button = new QPushButton(decision == Trust::Trusted ? tr("&Trust") : tr("Do &Not Trust"));
        button->setObjectName(decision == Trust::Trusted ? "trust" : "decline");
        connect(button, &QPushButton::clicked, this, [this, decision] { decideOnTrust(m_session, decision); });
        addWidget(button);
    }
    connect(&session.servers(), &Servers::statusChanged, this, &TrustBar::ask);
    hide();
}

void TrustBar::ask()
{
    QStringList names;
    for (const ServerStatus& status : m_session.servers().statuses()) {
        if (status.state == ServerStatus::State::Untrusted)
            names.append(toQt(status.server));
    }
    names.removeDuplicates();
    m_question->setText(tr("Do you trust this folder? %1 can add type errors and library documentation, but may run "
                           "code from it.")
            .arg(QLocale().createSeparatedList(names)));
    setVisible(m_session.servers().wantsTrust());
}

ServerButton::ServerButton(Session& session)
    : m_session(session)
{
    setObjectName("servers");
    setToolTip(tr("Language servers"));
    setPopupMode(InstantPopup);
    setFocusPolicy(Qt::TabFocus);
    setMenu(new QMenu(tr("Language &Servers"), this));
    connect(menu(), &QMenu::aboutToShow, this, &ServerButton::fillMenu);
    connect(&session.servers(), &Servers::statusChanged, this, &ServerButton::showStatuses);
    showStatuses();
}

void ServerButton::showStatuses()
{
    const std::vector<ServerStatus>& statuses = m_session.servers().statuses();
    QStringList parts;
    for (const ServerStatus& status : std::span(statuses).first(std::min(statuses.size(), languagesInButton))) {
        const bool isAlone = status.state <= ServerStatus::State::Untrusted;
        parts.append(toQt(status.displayName) + ": " + (isAlone ? Wording::tr("built-in") : stateOf(status)));
    }
    if (statuses.size() > languagesInButton)
        parts.append("+" + number(statuses.size() - languagesInButton));
    setText(plainCaption(parts.join(" · ")));
    setVisible(!statuses.empty());
    menu()->menuAction()->setEnabled(!statuses.empty());
}

void ServerButton::fillMenu()
{
    QMenu* list = menu();
    list->clear();
    list->setToolTipsVisible(true);
    for (const ServerStatus& status : m_session.servers().statuses()) {
        QAction* action = list->addAction(plainCaption(toQt(status.displayName) + ": " + stateOf(status)));
        action->setToolTip(plainToolTip(toQt(status.detail)));
        // The notice can be read at leisure, and copied from.
        connect(action, &QAction::triggered, this, [this, text = toQt(status.detail)] {
            if (!text.isEmpty())
                emit m_session.problem(text);
        });
    }
    list->addSeparator();
    QAction* trust = list->addAction(tr("&Trust This Folder"), this,
        [this](bool isOn) { decideOnTrust(m_session, isOn ? Trust::Trusted : Trust::Declined); });
    trust->setCheckable(true);
    trust->setChecked(std::ranges::all_of(m_session.roots(), isTrusted));
    list->addAction(tr("&Restart Servers"), &m_session.servers(), &Servers::restart)->setEnabled(trust->isChecked());
}

} // namespace ontoscope

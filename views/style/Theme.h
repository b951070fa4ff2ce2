#pragma once

#include "ontology/model/Decl.h"

#include <QColor>
#include <QFont>
#include <QObject>

namespace ontoscope::views {

/// What a colour stands for, wherever it appears.
enum class Tone : std::uint8_t { Neutral, Type, Function, Data, Accent, Danger, Warning, Success };

Tone toneOf(DeclKind kind);

/// The application's colours and fonts. GUI thread only.
class Theme : public QObject {
    Q_OBJECT

public:
    enum class Choice : std::uint8_t { System, Light, Dark };

    static Theme& instance();

    void apply(Choice choice, int fontSize);

    bool isDark() const { return m_isDark; }
    /// Readable as text on the background.
    QColor strong(Tone tone) const;
    /// The background, with some of the tone in it.
    QColor tint(Tone tone, float amount) const;
    QColor background() const;
    QColor text() const;
    QColor faintText() const;
    QColor line() const;
    QFont codeFont() const;

signals:
    void changed();

private:
    Theme();
    void refresh();

    Choice m_choice = Choice::System;
    int m_fontSize = 0;
    bool m_isDark = false;
};

inline const Theme& theme()
{
    return Theme::instance();
}

} // namespace ontoscope::views

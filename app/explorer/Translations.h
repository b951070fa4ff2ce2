#pragma once

#include <QLocale>
#include <QTranslator>

namespace ontoscope {

/// While it lives, new widgets and Qt's own dialogs speak one language, and numbers are written as in it.
class Translations {
public:
    /// Takes one of languages(), or nothing to follow the system.
    explicit Translations(const QString& language);
    Translations(const Translations&) = delete;
    Translations& operator=(const Translations&) = delete;
    ~Translations();

    /// The names of the locales that have a catalogue: "de", "zh_CN".
    static QStringList languages();

private:
    QLocale m_earlierLocale;
    QTranslator m_plurals;
    QTranslator m_own;
    QTranslator m_qt;
};

} // namespace ontoscope

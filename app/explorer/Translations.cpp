#include "app/explorer/Translations.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>

namespace ontoscope {

Translations::Translations(const QString& language)
{
    if (!language.isEmpty())
        QLocale::setDefault(QLocale(language));
    const auto install = [](QTranslator& translator, const QLocale& locale, const char* name, const QString& folder) {
        if (translator.load(locale, name, "_", folder))
            QCoreApplication::installTranslator(&translator);
    };
    // English first: it supplies the plurals wherever there is no other catalogue.
    install(m_plurals, QLocale(QLocale::English), "ontoscope", ":/i18n");
    install(m_own, QLocale(), "ontoscope", ":/i18n");
    install(m_qt, QLocale(), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

Translations::~Translations()
{
    QLocale::setDefault(m_earlierLocale);
}

QStringList Translations::languages()
{
    QStringList names;
    for (const QFileInfo& catalogue : QDir(":/i18n").entryInfoList())
        names.append(catalogue.baseName().section('_', 1));
    return names;
}

} // namespace ontoscope

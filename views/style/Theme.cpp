#include "views/style/Theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QStyleHints>
#include <QToolTip>

#include <array>

namespace ontoscope::views {

Tone toneOf(DeclKind kind)
{
    if (isType(kind) || kind == DeclKind::TypeAlias || kind == DeclKind::Extension || kind == DeclKind::TypeParameter)
        return Tone::Type;
    if (isFunction(kind) || kind == DeclKind::Macro || kind == DeclKind::Test)
        return Tone::Function;
    return isData(kind) ? Tone::Data : Tone::Neutral;
}

Theme& Theme::instance()
{
    static Theme shared;
    return shared;
}

Theme::Theme()
{
    QApplication::setStyle("Fusion");
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &Theme::refresh);
}

void Theme::apply(Choice choice, int fontSize)
{
    m_choice = choice;
    m_fontSize = fontSize;
    refresh();
}

QColor Theme::strong(Tone tone) const
{
    static constexpr auto light
        = std::to_array<QRgb>({ 0x5a6478, 0x6743d1, 0xa35c00, 0x00796d, 0x1f66d6, 0xc62f3a, 0x946a00, 0x23803b });
    static constexpr auto dark
        = std::to_array<QRgb>({ 0x9ca7bd, 0xb29dff, 0xf2b455, 0x4fd1bf, 0x6ba9ff, 0xff7f86, 0xe3c04d, 0x6ad283 });
    return (m_isDark ? dark : light).at(std::to_underlying(tone));
}

QColor Theme::tint(Tone tone, float amount) const
{
    // Thinned with white, the brown that is readable as text would turn beige.
    const QColor color = tone == Tone::Function && !m_isDark ? QColor(0xf59a00) : strong(tone);
    const QColor base = background();
    return QColor::fromRgbF(std::lerp(base.redF(), color.redF(), amount),
        std::lerp(base.greenF(), color.greenF(), amount), std::lerp(base.blueF(), color.blueF(), amount));
}

QColor Theme::background() const
{
    return m_isDark ? 0x1b1e25 : 0xffffff;
}

QColor Theme::text() const
{
    return m_isDark ? 0xdfe3ec : 0x1e2430;
}

QColor Theme::faintText() const
{
    return m_isDark ? 0x939caf : 0x646d7e;
}

QColor Theme::line() const
{
    return tint(Tone::Neutral, 0.22F);
}

QFont Theme::codeFont() const
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

void Theme::refresh()
{
    m_isDark = m_choice == Choice::System ? QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark
                                          : m_choice == Choice::Dark;
    const QColor window = tint(Tone::Neutral, 0.06F);
    QPalette palette(window, window);
    for (const auto role : { QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
             QPalette::ToolTipText }) {
        palette.setColor(role, text());
        palette.setColor(QPalette::Disabled, role, tint(Tone::Neutral, 0.5F));
    }
    palette.setColor(QPalette::Base, background());
    palette.setColor(QPalette::ToolTipBase, window);
    palette.setColor(QPalette::PlaceholderText, faintText());
    palette.setColor(QPalette::Midlight, tint(Tone::Neutral, 0.15F));
    palette.setColor(QPalette::Mid, line());
    palette.setColor(QPalette::Dark, tint(Tone::Neutral, 0.5F));
    palette.setColor(QPalette::Highlight, tint(Tone::Accent, 0.22F));
    palette.setColor(QPalette::Accent, strong(Tone::Accent));
    palette.setColor(QPalette::Link, strong(Tone::Accent));
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);

    QFont font = QApplication::font();
    if (m_fontSize > 0)
        font.setPointSize(m_fontSize);
    QApplication::setFont(font);

    // Setting the sheet again makes it read the new palette.
    QFile sheet(":/style.qss");
    if (sheet.open(QIODevice::ReadOnly))
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
    emit changed();
}

} // namespace ontoscope::views

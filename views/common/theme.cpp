#include "views/common/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace gccai {
namespace {

const Colors lightColors{.window = 0xf3f4f6,
                         .canvas = 0xffffff,
                         .ink = 0x1c2330,
                         .faintInk = 0x626b7a,
                         .rule = 0xc8cdd6,
                         .accent = 0x1d5bd6,
                         .good = 0x15753a,
                         .bad = 0xc02626,
                         .warning = 0x9a5b00,
                         .special = 0x8b32d1};

const Colors darkColors{.window = 0x262a32,
                        .canvas = 0x1a1d23,
                        .ink = 0xe3e6eb,
                        .faintInk = 0x9aa3b2,
                        .rule = 0x464d5a,
                        .accent = 0x6ea8ff,
                        .good = 0x5fd38a,
                        .bad = 0xff8080,
                        .warning = 0xf0b84d,
                        .special = 0xcf9cff};

class WorkbenchStyle : public QProxyStyle {
public:
    WorkbenchStyle() : QProxyStyle("Fusion") {}

    /// Fusion outlines a check box with a darker window colour, which a dark theme loses.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox && !option->state.testFlag(State_HasFocus)) {
            painter->save();
            painter->setPen(colors().faintInk);
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }

    /// A dock would write its title in the font that the application had when the dock was made.
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        if (element == CE_DockWidgetTitle && widget != nullptr) {
            painter->setFont(widget->font());
        }
        QProxyStyle::drawControl(element, option, painter, widget);
    }
};

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128;
}

QPalette paletteOf(const Colors& scheme) {
    QPalette palette(scheme.window, scheme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, scheme.ink);
        palette.setColor(QPalette::Disabled, role, scheme.wash(scheme.ink, 0.45F));
    }
    palette.setColor(QPalette::Base, scheme.canvas);
    palette.setColor(QPalette::ToolTipBase, scheme.canvas);
    palette.setColor(QPalette::AlternateBase, scheme.wash(scheme.ink, 0.035F));
    palette.setColor(QPalette::PlaceholderText, scheme.faintInk);
    palette.setColor(QPalette::Highlight, scheme.wash(scheme.accent, 0.35F));
    palette.setColor(QPalette::Link, scheme.accent);
    return palette;
}

} // namespace

QColor Colors::wash(const QColor& color, float strength) const {
    return QColor::fromRgbF(std::lerp(canvas.redF(), color.redF(), strength),
                            std::lerp(canvas.greenF(), color.greenF(), strength),
                            std::lerp(canvas.blueF(), color.blueF(), strength));
}

void applyScheme(Scheme scheme) {
    static const bool desktopIsDark = isDark(QApplication::palette());
    const bool dark = scheme == Scheme::System ? desktopIsDark : scheme == Scheme::Dark;
    // Without this, the palette stops at a tool bar that holds a widget with a style sheet.
    QApplication::setAttribute(Qt::AA_UseStyleSheetPropagationInWidgetStyles);
    QApplication::setPalette(paletteOf(dark ? darkColors : lightColors));
    // This also makes style sheets read the palette again.
    QApplication::setStyle(new WorkbenchStyle);
    QToolTip::setPalette(QApplication::palette());
}

const Colors& colors() {
    return isDark(QApplication::palette()) ? darkColors : lightColors;
}

QColor severityColor(Diagnostic::Severity severity) {
    if (severity == Diagnostic::Severity::Note) {
        return colors().faintInk;
    }
    return severity == Diagnostic::Severity::Error ? colors().bad : colors().warning;
}

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

} // namespace gccai

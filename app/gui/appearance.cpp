#include "app/gui/appearance.h"

#include "views/common/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QPointer>
#include <QSettings>

namespace gccai {
namespace {

constexpr auto themeKey = "appearance/theme";
constexpr auto textStepsKey = "appearance/text-steps";
constexpr int presentationSteps = 4;

/// It is not remembered: the next start is seldom at the projector.
bool isPresenting = false;

void applyTheme(const QString& name) {
    applyScheme(name == "dark" ? Scheme::Dark : (name == "light" ? Scheme::Light : Scheme::System));
}

/// A widget that was given a size of its own does not follow the application's font by itself.
void resizeAllText(double size) {
    QFont font = QApplication::font();
    QList<std::pair<QPointer<QWidget>, QFont>> ownFonts;
    for (QWidget* widget : QApplication::allWidgets()) {
        if (QFont own = widget->font(); widget->testAttribute(Qt::WA_SetFont) &&
                                        (own.resolveMask() & QFont::SizeResolved) != 0 &&
                                        own.pointSizeF() > 0) {
            own.setPointSizeF(own.pointSizeF() / font.pointSizeF() * size);
            ownFonts.append({widget, own});
        }
    }
    font.setPointSizeF(size);
    QApplication::setFont(font);
    for (const auto& [widget, own] : ownFonts) {
        if (widget) {
            widget->setFont(own);
        }
    }
}

void enlargeText(int addedSteps) {
    static const double usualSize = QApplication::font().pointSizeF();
    const int steps = std::clamp(QSettings().value(textStepsKey).toInt() + addedSteps, -2, 12);
    QSettings().setValue(textStepsKey, steps);
    resizeAllText(usualSize + steps + (isPresenting ? presentationSteps : 0));
}

} // namespace

void restoreAppearance(const QString& theme, bool presents) {
    isPresenting = presents;
    applyTheme(theme.isEmpty() ? QSettings().value(themeKey).toString() : theme);
    enlargeText(0);
}

void addAppearanceActions(QMenu& menu) {
    auto* themes = new QActionGroup(&menu);
    const auto addTheme = [&](const QString& text, const QString& name) {
        QAction* action = menu.addAction(text, [name] {
            QSettings().setValue(themeKey, name);
            applyTheme(name);
        });
        action->setCheckable(true);
        action->setChecked(QSettings().value(themeKey, "system") == name);
        themes->addAction(action);
    };
    addTheme("Theme of the &desktop", "system");
    addTheme("&Light theme", "light");
    addTheme("Dar&k theme", "dark");
    menu.addSeparator();
    menu.addAction("La&rger text", QKeySequence::ZoomIn, [] { enlargeText(1); });
    menu.addAction("&Smaller text", QKeySequence::ZoomOut, [] { enlargeText(-1); });
    QAction* present = menu.addAction("&Presentation", QKeySequence("F11"), [](bool isOn) {
        isPresenting = isOn;
        enlargeText(0);
    });
    present->setCheckable(true);
    present->setChecked(isPresenting);
}

} // namespace gccai

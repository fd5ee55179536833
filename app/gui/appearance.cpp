#include "app/gui/appearance.h"

#include "views/common/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QSettings>

namespace gccai {
namespace {

constexpr auto themeKey = "appearance/theme";
constexpr auto textStepsKey = "appearance/text-steps";

void applyTheme(const QString& name) {
    applyScheme(name == "dark" ? Scheme::Dark : (name == "light" ? Scheme::Light : Scheme::System));
}

void enlargeText(int addedSteps) {
    static const double usualSize = QApplication::font().pointSizeF();
    const int steps = std::clamp(QSettings().value(textStepsKey).toInt() + addedSteps, -2, 12);
    QSettings().setValue(textStepsKey, steps);
    QFont font = QApplication::font();
    font.setPointSizeF(usualSize + steps);
    QApplication::setFont(font);
}

} // namespace

void restoreAppearance(const QString& theme) {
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
}

} // namespace gccai

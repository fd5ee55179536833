#include "app/gui/palette_action.h"

#include "app/gui/main_window.h"
#include "core/project/python_files.h"
#include "views/common/widget_kit.h"
#include "views/shell/mode.h"
#include "views/shell/palette_sources.h"

#include <QMenuBar>

namespace gccai {
namespace {

constexpr auto paletteTitle = "&Command palette…";

/// It stays in a mode that follows the selection.
void goToCode(MainWindow& window, const Selection& selection) {
    const bool isFollowed = std::ranges::any_of(window.findChildren<Mode*>(), [](const Mode* mode) {
        return mode->isVisible() && QStringList{"passes", "native"}.contains(mode->name());
    });
    if (isPythonFile(selection.file)) {
        window.showMode("native");
    } else if (!isFollowed) {
        window.showMode("inspect");
    }
    window.session().select(selection);
}

PaletteEntry entryOfMode(MainWindow& window, const QString& title) {
    const QKeySequence keys(
        QString("Ctrl+%1").arg(window.modeNames().indexOf(title.toLower()) + 1));
    return {.title = title,
            .place = "Mode",
            .keys = keys.toString(QKeySequence::NativeText),
            .act = [&window, title] { window.showMode(title); }};
}

std::vector<PaletteSource> paletteSourcesOf(MainWindow& window) {
    std::vector<PaletteEntry> here;
    std::vector<PaletteEntry> everywhere;
    std::vector<PaletteEntry> inOtherModes;
    QList<QMenu*> menus;
    for (const QAction* heading : window.menuBar()->actions()) {
        QMenu* menu = menus.emplace_back(heading->menu());
        const QString title = shownText(heading->text());
        if (window.modeNames().contains(title.toLower())) {
            const PaletteEntry mode = everywhere.emplace_back(entryOfMode(window, title));
            std::ranges::move(entriesOfMenu(*menu, title, mode.act),
                              std::back_inserter(heading->isVisible() ? here : inOtherModes));
        } else {
            std::ranges::move(entriesOfMenu(*menu, title), std::back_inserter(everywhere));
        }
    }
    std::erase_if(everywhere,
                  [](const PaletteEntry& entry) { return entry.title == shownText(paletteTitle); });
    const GoToCode goTo = [&window](const Selection& selection) { goToCode(window, selection); };
    return {PaletteSource::of(here),
            PaletteSource::of(everywhere),
            PaletteSource::of(entriesOfButtons(window, menus)),
            PaletteSource::of(inOtherModes),
            projectFiles(window.session(), goTo),
            projectFunctions(window.session(), goTo)};
}

} // namespace

QAction* makePaletteAction(MainWindow& window) {
    return makeAction(
        &window, paletteTitle,
        [&window] { CommandPalette(paletteSourcesOf(window), &window).ask(); },
        QKeySequence("Ctrl+Shift+P"));
}

} // namespace gccai

#include "views/shell/palette_sources.h"

#include <QCommandLinkButton>
#include <QMenu>
#include <QPointer>
#include <QRegularExpression>
#include <QToolButton>

namespace gccai {
namespace {

QString withTick(const QString& text, bool isTicked) {
    return shownText(text) + (isTicked ? " ✓" : "");
}

PaletteEntry entryOfAction(QAction* action, const QString& place,
                           const std::function<void()>& prepare) {
    return {.title = withTick(action->text(), action->isChecked()),
            .place = place,
            .keys = action->shortcut().toString(QKeySequence::NativeText),
            .act = [action = QPointer(action), prepare] {
                if (prepare) {
                    prepare();
                }
                if (action && action->isEnabled()) {
                    action->trigger();
                }
            }};
}

PaletteEntry entryOfButton(QAbstractButton* button) {
    return {.title = withTick(button->text(), button->isChecked()),
            .act = [button = QPointer(button)] {
                if (button && button->isVisible()) {
                    button->click();
                }
            }};
}

} // namespace

QString shownText(QString text) {
    static const QRegularExpression mnemonic("&(.)");
    return text.replace(mnemonic, "\\1").trimmed();
}

std::vector<PaletteEntry> entriesOfMenu(QMenu& menu, const QString& place,
                                        const std::function<void()>& prepare) {
    emit menu.aboutToShow(); // Some are filled only then.
    std::vector<PaletteEntry> entries;
    for (QAction* action : menu.actions()) {
        if (!action->isVisible() || !action->isEnabled() || action->isSeparator()) {
            continue;
        }
        if (QMenu* inner = action->menu()) {
            std::ranges::move(
                entriesOfMenu(*inner, place + " › " + shownText(action->text()), prepare),
                std::back_inserter(entries));
        } else {
            entries.push_back(entryOfAction(action, place, prepare));
        }
    }
    return entries;
}

std::vector<PaletteEntry> entriesOfButtons(const QWidget& window, const QList<QMenu*>& menus) {
    QList<QAction*> known;
    for (const QMenu* menu : menus) {
        known += menu->actions();
    }
    std::vector<PaletteEntry> entries;
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        // The links of a welcome page repeat the File menu.
        if (!button->isVisible() || !button->isEnabled() || button->window() != &window ||
            button->text().isEmpty() || qobject_cast<QCommandLinkButton*>(button) != nullptr) {
            continue;
        }
        const auto* tool = qobject_cast<QToolButton*>(button);
        QMenu* menu = tool != nullptr ? tool->menu() : nullptr;
        QAction* action = tool != nullptr ? tool->defaultAction() : nullptr;
        if (menu == nullptr && action == nullptr) {
            entries.push_back(entryOfButton(button));
        } else if (menu == nullptr && !known.contains(action)) {
            entries.push_back(entryOfAction(action, {}, {}));
        } else if (menu != nullptr && !known.contains(menu->menuAction()) &&
                   !known.contains(menu->actions().value(0))) {
            std::ranges::move(entriesOfMenu(*menu, shownText(button->text())),
                              std::back_inserter(entries));
        }
    }
    return entries;
}

PaletteSource projectFiles(Session& session, const GoToCode& goTo) {
    std::vector<InspectPlan::File> files = session.inspection().result().plan.files;
    std::ranges::move(session.pythonFiles(), std::back_inserter(files));
    QStringList labels;
    std::ranges::transform(files, std::back_inserter(labels), &InspectPlan::File::label);
    const auto open = [&session, goTo](const InspectPlan::File& file) {
        goTo(session.startOf(file));
    };
    return {labels, [files = std::move(files), open](qsizetype index) {
                return PaletteEntry{.title = files[index].label,
                                    .place = "Project file",
                                    .act = [open, file = files[index]] { open(file); }};
            }};
}

PaletteSource projectFunctions(Session& session, const GoToCode& goTo) {
    const Inspection& inspection = session.inspection().result();
    std::vector<FunctionList> owners; // They keep the rows alive through a recompile.
    std::ranges::transform(inspection.units, std::back_inserter(owners), &InspectedUnit::functions);
    FunctionRows rows = inspection.functions();
    std::erase_if(rows, std::mem_fn(&FunctionRecord::inSystemHeader));
    QStringList signatures;
    std::ranges::transform(rows, std::back_inserter(signatures), &FunctionRecord::signature);
    return {signatures, [owners, rows = std::move(rows), goTo](qsizetype index) {
                const FunctionRecord& function = *rows[index];
                return PaletteEntry{
                    .title = function.signature,
                    .place = function.shownFile + ':' + QString::number(function.line),
                    .act = [goTo, selection = Selection::of(function)] { goTo(selection); }};
            }};
}

} // namespace gccai

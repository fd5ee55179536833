#include "tests/support/keyboard_audit.h"

#include "tests/support/window_controls.h"
#include "views/common/code_editor.h"

#include <QtTest>
#include <QtWidgets>

namespace gccai::test {
namespace {

/// Asks Qt's own shortcut map about a key, and keeps the answer from its receiver.
class ShortcutProbe : public QObject {
public:
    enum class Answer { None, One, Several };

    ShortcutProbe() { qApp->installEventFilter(this); }

    Answer press(const QWidget& window, const QKeySequence& keys) {
        answer_ = Answer::None;
        QTest::keyEvent(QTest::Shortcut, window.windowHandle(), keys[0].key(),
                        keys[0].keyboardModifiers());
        return answer_;
    }

    bool eventFilter(QObject* /*receiver*/, QEvent* event) override {
        if (event->type() == QEvent::Shortcut) {
            answer_ =
                static_cast<QShortcutEvent*>(event)->isAmbiguous() ? Answer::Several : Answer::One;
        }
        return event->type() == QEvent::Shortcut;
    }

private:
    Answer answer_ = Answer::None;
};

QList<QWidget*> tabStopsOf(const QWidget& window) {
    QList<QWidget*> stops = usable<QWidget>(window);
    stops.removeIf([](const QWidget* widget) {
        // Arrows move within a group of radio buttons.
        return !takesFocus(*widget) || (widget->focusPolicy() & Qt::TabFocus) == 0 ||
               widget->inherits("QRadioButton");
    });
    return stops;
}

void findClashes(const QList<QAction*>& actions, QMap<QKeySequence, QString>& shortcuts,
                 QStringList& faults) {
    QMap<QKeySequence, QString> mnemonics;
    for (const QAction* action : actions) {
        const auto claim = [&](QMap<QKeySequence, QString>& owners, const QKeySequence& keys) {
            if (!keys.isEmpty() && owners.contains(keys)) {
                faults << keys.toString() + " is on " + owners[keys] + " and on " + action->text();
            }
            owners[keys] = action->text();
        };
        if (!action->isVisible()) {
            continue;
        }
        claim(mnemonics, QKeySequence::mnemonic(action->text()));
        for (const QKeySequence& keys : action->shortcuts()) {
            claim(shortcuts, keys);
        }
        if (action->menu() != nullptr) {
            findClashes(action->menu()->actions(), shortcuts, faults);
        }
    }
}

} // namespace

QStringList namelessControls(QWidget& window) {
    static const QRegularExpression letterOrDigit("\\p{L}|\\d");
    QStringList faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        // A label or a button is named by its text, which it may get only when it is shown.
        const bool isUnwritten =
            (widget->inherits("QLabel") || widget->inherits("QAbstractButton") ||
             widget->inherits("QTabBar")) &&
            !widget->isVisible();
        if (takesFocus(*widget) && !isUnwritten && widget->window()->windowType() != Qt::Popup &&
            !spokenName(*widget).contains(letterOrDigit)) {
            faults << describeControl(*widget) + " has no name";
        }
    }
    return faults;
}

QStringList controlsThatTabMisses(QWidget& window) {
    QStringList faults;
    for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
        QList<QWidget*> missed = tabStopsOf(window);
        const qsizetype mostPresses = 100 + 2 * missed.size(); // Links in a text take some.
        missed.first()->setFocus();
        for (qsizetype press = 0; press < mostPresses && !missed.isEmpty(); ++press) {
            const auto* editor = qobject_cast<CodeEditor*>(window.focusWidget());
            Qt::KeyboardModifiers modifiers;
            modifiers.setFlag(Qt::ShiftModifier, key == Qt::Key_Backtab);
            modifiers.setFlag(Qt::ControlModifier, editor != nullptr && !editor->isReadOnly());
            QTest::keyClick(window.focusWidget(), key, modifiers);
            missed.removeAll(window.focusWidget());
        }
        if (!missed.isEmpty()) {
            faults << QString("%1 does not reach %2; it ends in %3")
                          .arg(QKeySequence(key).toString(), describeControl(*missed.first()),
                               describeControl(*window.focusWidget()));
        }
    }
    return faults;
}

QStringList clashingShortcuts(QWidget& window) {
    using Answer = ShortcutProbe::Answer;
    QList<QKeySequence> all = shortcutsIn(window);
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        all.append(QKeySequence(QString("Alt+") + letter));
    }
    ShortcutProbe probe;
    QStringList faults;
    QSet<QKeySequence> answered;
    QMultiMap<QKeySequence, QWidget*> unanswered;
    for (QWidget* control : tabStopsOf(window)) {
        control->setFocus();
        for (const QKeySequence& keys : all) {
            const Answer answer = probe.press(window, keys);
            if (answer == Answer::Several) {
                faults << keys.toString() + " is ambiguous";
            } else if (answer == Answer::One) {
                answered.insert(keys);
            } else if (keys[0].keyboardModifiers().testFlag(Qt::ControlModifier)) {
                unanswered.insert(keys, control);
            }
        }
    }
    for (const QKeySequence& keys : answered) {
        for (QWidget* control : unanswered.values(keys)) {
            faults << keys.toString() + " does not work in " + describeControl(*control);
        }
    }
    if (answered.isEmpty() && window.inherits("QMainWindow")) {
        faults << "No shortcut works";
    }
    return faults;
}

QStringList clashesInMenus(const QMainWindow& window) {
    QMap<QKeySequence, QString> shortcuts;
    QStringList faults;
    findClashes(window.menuBar()->actions(), shortcuts, faults);
    return faults;
}

QList<QKeySequence> shortcutsIn(const QObject& owner) {
    QSet<QKeySequence> all;
    for (const QAction* action : owner.findChildren<QAction*>()) {
        std::ranges::for_each(action->shortcuts(),
                              [&all](const QKeySequence& keys) { all << keys; });
    }
    for (const QShortcut* shortcut : owner.findChildren<QShortcut*>()) {
        all << shortcut->key();
    }
    all.remove({});
    return all.values();
}

} // namespace gccai::test

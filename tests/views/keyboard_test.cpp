#include "core/files/file_io.h"
#include "tests/support/keyboard_audit.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_controls.h"
#include "tests/support/window_driver.h"
#include "views/shell/command_palette.h"
#include "views/shell/doctor_dialog.h"
#include "views/shell/mode.h"

#include <QtWidgets>

namespace gccai::test {
namespace {

constexpr auto soundProgram =
    "int twice(int x) { return 2 * x; }\nint main(void) { return twice(0); }\n";
constexpr auto brokenProgram = "int main(void) {\n    return 0\n}\n";

/// Gathers the faults of each view of the window that it is led to.
class WindowAudit {
public:
    explicit WindowAudit(WindowDriver& user) : user_(user) {}

    void visitMode(const QString& name) {
        user_.window().showMode(name);
        note(name, clashesInMenus(user_.window()));
        check(user_.window(), name);
        visitTabs(user_.window(), name);
    }

    void visitDialog(QDialog& dialog) {
        dialog.show();
        check(dialog, dialog.windowTitle());
        dialog.hide();
    }

    [[nodiscard]] int views() const { return views_; }

    /// Each once, with the first view that had it.
    [[nodiscard]] bool printFaults() const {
        for (const auto [fault, view] : faults_.asKeyValueRange()) {
            qWarning("%s: %s", qUtf8Printable(view), qUtf8Printable(fault));
        }
        return !faults_.isEmpty();
    }

private:
    void visitTabs(const QWidget& area, const QString& view) {
        for (QTabWidget* tabs : area.findChildren<QTabWidget*>()) {
            if (!tabs->isVisible() || visited_.contains(tabs)) {
                continue;
            }
            visited_.insert(tabs);
            for (int tab = 0; tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                check(user_.window(), view + " › " + tabs->tabText(tab));
                visitTabs(*tabs->widget(tab), view + " › " + tabs->tabText(tab));
            }
            tabs->setCurrentIndex(0);
        }
    }

    void check(QWidget& window, const QString& view) {
        user_.waitUntilIdle();
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window, 30000)) {
            return note(view, {"It did not become active"});
        }
        ++views_;
        note(view,
             namelessControls(window) + controlsThatTabMisses(window) + clashingShortcuts(window));
    }

    void note(const QString& view, const QStringList& faults) {
        for (const QString& fault : faults) {
            faults_.insert(fault, faults_.value(fault, view));
        }
    }

    WindowDriver& user_;
    QSet<const QTabWidget*> visited_;
    QMap<QString, QString> faults_;
    int views_ = 0;
};

/// The table in docs/window.md: keys in backquotes, for "Everywhere" or for the modes named.
QMultiMap<QString, QKeySequence> documentedKeys() {
    static const QRegularExpression row("\n\\| (`[^|]*) \\| ([^|]*) \\|");
    static const QRegularExpression quoted("`([^`]+)`");
    const QString page = require(readTextFile(GCC_AI_SOURCE_DIR "/docs/window.md", mebibyte));
    QMultiMap<QString, QKeySequence> keys;
    for (const auto& cells : row.globalMatch(page.section("## Keys", 1).section("\n## ", 0, 0))) {
        for (const QString& place : cells.captured(2).toLower().split(", ")) {
            for (const auto& key : quoted.globalMatch(cells.captured(1))) {
                keys.insert(place, QKeySequence(key.captured(1)));
            }
        }
    }
    return keys;
}

QString spelled(const QList<QKeySequence>& keys) {
    QStringList texts = QKeySequence::listToString(keys).split("; ");
    texts.sort();
    texts.removeDuplicates();
    return texts.join(' ');
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void everyViewWorksByKeyboardAndHasNames() {
        const Sandbox sandbox;
        WindowDriver user;
        WindowAudit audit(user);
        audit.visitMode("inspect");
        user.open(sandbox.write("c/a.c", soundProgram));
        for (QDockWidget* dock : user.window().findChildren<QDockWidget*>()) {
            dock->show();
        }
        for (const QString& mode : user.window().modeNames()) {
            audit.visitMode(mode);
        }
        const DoctorDialog doctor(user.session(), &user.window());
        const CommandPalette palette({}, &user.window());
        for (QDialog* dialog : user.window().findChildren<QDialog*>()) {
            audit.visitDialog(*dialog);
        }
        user.open(sandbox.write("broken/a.c", brokenProgram));
        audit.visitMode("repair");
        user.open(sandbox.write("python/a.py", "print(1)\n"));
        audit.visitMode("native");
        audit.visitMode("inspect");
        QVERIFY(!audit.printFaults());
        QVERIFY2(audit.views() >= 50, qPrintable(QString::number(audit.views())));
    }

    void theAuditFindsPlantedFaults() {
        QMainWindow window;
        QMenu* menu = window.menuBar()->addMenu("&File");
        menu->addAction("&One", QKeySequence("Ctrl+1"));
        menu->addAction("&Other", QKeySequence("Ctrl+1"));
        menu->addAction("&Whole", QKeySequence::SelectAll);
        window.setCentralWidget(new QWidget);
        auto* column = new QVBoxLayout(window.centralWidget());
        column->addWidget(new QPlainTextEdit);
        column->addWidget(new QPushButton("&Fit"));
        column->addWidget(new QPushButton("+"));
        window.show();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window, 30000));
        QCOMPARE(namelessControls(window).size(), 2);
        QCOMPARE(clashesInMenus(window).size(), 2);
        VERIFY_CONTAINS(controlsThatTabMisses(window).value(0), "ends in QPlainTextEdit");
        const QString clashes = clashingShortcuts(window).join('\n');
        VERIFY_CONTAINS(clashes, "Ctrl+1 is ambiguous");
        VERIFY_CONTAINS(clashes, "Alt+F is ambiguous");
        VERIFY_CONTAINS(clashes, "Ctrl+A does not work in QPlainTextEdit");
    }

    void theManualListsExactlyTheKeysThatExist() {
        const Sandbox sandbox;
        WindowDriver user;
        user.open(sandbox.write("a.c", brokenProgram));
        user.window().showMode("repair"); // A diff brings keys of its own.
        user.waitUntilIdle();
        const QMultiMap<QString, QKeySequence> documented = documentedKeys();
        QList<QKeySequence> outsideModes = shortcutsIn(user.window());
        for (const Mode* mode : user.window().findChildren<Mode*>()) {
            const QList<QKeySequence> own = shortcutsIn(*mode);
            QCOMPARE(
                mode->name() + ": " + spelled(own),
                mode->name() + ": " +
                    spelled(documented.values(mode->name()) + documented.values("every mode")));
            outsideModes.removeIf([&own](const QKeySequence& keys) { return own.contains(keys); });
        }
        QCOMPARE(spelled(outsideModes), spelled(documented.values("everywhere")));
    }

    void tabGoesInTheOrderOfReading() {
        const Sandbox sandbox;
        WindowDriver user;
        user.open(sandbox.write("a.c", soundProgram));
        const QStringList expected{"Modes", "Compiler", "Flags", "Files", "Job log", "Source code"};
        QStringList visited;
        user.find<QTabBar>("Modes").setFocus();
        for (int press = 0; press < 30 && !visited.contains(expected.last()); ++press) {
            if (const QString name = user.window().focusWidget()->accessibleName();
                expected.contains(name)) {
                visited.append(name);
            }
            QTest::keyClick(user.window().focusWidget(), Qt::Key_Tab);
        }
        QCOMPARE(visited, expected);
    }

    void theKeysOfPassesWorkFromADock() {
        const Sandbox sandbox;
        WindowDriver user;
        user.open(sandbox.write("a.c", soundProgram));
        user.window().showMode("passes");
        user.waitUntilIdle();
        auto& files = user.find<QTreeView>("Files");
        auto& passes = user.find<QTreeWidget>("Passes");
        const QTreeWidgetItem* first = passes.currentItem();
        files.setFocus();
        QTest::keyClick(&files, Qt::Key_Right);
        QVERIFY(passes.currentItem() == first);
        QTest::keyClick(&files, Qt::Key_F8);
        QVERIFY(passes.currentItem() != first);
        QTest::keyClick(&files, Qt::Key_F, Qt::ControlModifier);
        QCOMPARE(user.window().focusWidget()->accessibleName(), "Function");
    }

    void savesThePictureNearestToTheFocus() {
        const Sandbox sandbox;
        WindowDriver user;
        user.open(sandbox.write("a.c", soundProgram));
        user.clickTab("Histogram");
        const auto saveFrom = [&](const QString& control) {
            user.window().activateWindow();
            std::ignore = QTest::qWaitForWindowActive(&user.window(), 30000);
            user.find<QWidget>(control).setFocus();
            QTimer::singleShot(0, this, [&] {
                auto& dialog = user.find<QFileDialog>();
                dialog.findChild<QLineEdit*>("fileNameEdit")->setText(sandbox.path(control));
                static_cast<QDialog&>(dialog).accept();
            });
            QTest::keyClick(&user.window(), Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
            return QString::fromUtf8(sandbox.read(control + ".svg"));
        };
        VERIFY_CONTAINS(saveFrom("Graph"), "return");
        VERIFY_CONTAINS(saveFrom("Filter"), "Functions");
    }
};

REGISTER_TEST(KeyboardTest)

} // namespace gccai::test

#include "keyboard_test.moc"

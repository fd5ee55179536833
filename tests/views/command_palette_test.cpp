#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_controls.h"
#include "tests/support/window_driver.h"
#include "views/shell/command_palette.h"
#include "views/shell/mode.h"

#include <QtWidgets>

namespace gccai::test {
namespace {

/// Opens the palette by its keys, types, and presses `keys`. Returns the rows as "name|where|keys".
QStringList usePalette(WindowDriver& user, const QString& text,
                       const QList<Qt::Key>& keys = {Qt::Key_Return},
                       const std::function<void()>& meanwhile = {}) {
    QStringList rows;
    user.window().activateWindow();
    std::ignore = QTest::qWaitForWindowActive(&user.window(), 30000);
    QTimer::singleShot(0, &user.window(), [&] {
        auto& palette = user.find<CommandPalette>();
        if (meanwhile) {
            meanwhile();
        }
        QTest::keyClicks(&user.find<QLineEdit>("Command, file or function"), text);
        for (QTreeWidgetItemIterator row(&user.find<QTreeWidget>("Matches")); *row != nullptr;
             ++row) {
            rows.append((*row)->text(0) + '|' + (*row)->text(1) + '|' + (*row)->text(2));
        }
        for (const Qt::Key key : keys) {
            QTest::keyClick(palette.focusWidget(), key);
        }
    });
    QTest::keyClick(&user.window(), Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
    return rows;
}

QString modeInSight(WindowDriver& user) {
    return usable<Mode>(user.window()).first()->name();
}

} // namespace

class CommandPaletteTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        sandbox_.write("<b>a&b.c", "int first(void) { return 1; }\n");
        sandbox_.write("tables.c", "int hashTableInsert(int x) { return x; }\n"
                                   "int hashTableRemove(int x) { return -x; }\n");
        sandbox_.write("tool.py", "print(1)\n");
        user_ = std::make_unique<WindowDriver>();
        user_->open(sandbox_.path());
    }
    void init() { user_->window().showMode("inspect"); }
    void cleanupTestCase() { user_.reset(); }

    void goesToAModeAndShowsItsKeys() {
        QCOMPARE(usePalette(*user_, "tune").value(0), "Tune|Mode|Ctrl+4");
        QCOMPARE(modeInSight(*user_), "tune");
    }

    void anActionOfAnotherModeGoesThere() {
        QCOMPARE(usePalette(*user_, "filter lab").value(0), "Filter the passes|Lab|Ctrl+F");
        QCOMPARE(modeInSight(*user_), "lab");
        QCOMPARE(user_->window().focusWidget(), &user_->find<QLineEdit>("Filter passes"));
    }

    void findsFunctionsAndFiles() {
        QCOMPARE(usePalette(*user_, "hashtab", {Qt::Key_Down, Qt::Key_Return}),
                 (QStringList{"hashTableInsert|tables.c:1|", "hashTableRemove|tables.c:2|"}));
        QCOMPARE(user_->session().selection().symbol, "hashTableRemove");
        user_->window().showMode("tune");
        QCOMPARE(usePalette(*user_, "<b>").value(0), "<b>a&b.c|Project file|");
        QCOMPARE(user_->session().selection().symbol, "first");
        QCOMPARE(modeInSight(*user_), "inspect");
        usePalette(*user_, "tool.py");
        QCOMPARE(modeInSight(*user_), "native");
        usePalette(*user_, "tables.c");
    }

    void offersWhatTheMenusHoldWhenItOpens() {
        const std::unique_ptr<QMenu> menu(user_->window().menuBar()->addMenu("E&xtras"));
        int calls = 0;
        menu->addMenu("Deeper")->addAction("&Zebra && co", [&calls] { ++calls; });
        menu->addAction("Zebra that is off")->setEnabled(false);
        usePalette(*user_, "zebra", {Qt::Key_Escape});
        QCOMPARE(calls, 0);
        QCOMPARE(usePalette(*user_, "zebra"), QStringList{"Zebra & co|Extras › Deeper|"});
        QCOMPARE(calls, 1);
        VERIFY_CONTAINS(usePalette(*user_, "slow sort", {Qt::Key_Escape}).value(0), "Open example");
        QVERIFY(usePalette(*user_, "qqqq", {Qt::Key_Return, Qt::Key_Escape}).isEmpty());
    }

    void pressesAButtonThatNoMenuHas() {
        QCOMPARE(usePalette(*user_, "dominators").value(0), "Dominators||");
        QCOMPARE(usePalette(*user_, "dominators").value(0), "Dominators ✓||");
    }

    void outlivesARecompile() {
        const QStringList rows = usePalette(*user_, "hashTableInsert", {Qt::Key_Return}, [this] {
            sandbox_.write("tables.c", "int other(void) { return 0; }\n");
            user_->session().recompile();
            user_->waitUntilIdle();
        });
        QCOMPARE(rows, QStringList{"hashTableInsert|tables.c:1|"});
        QVERIFY(user_->session().selectedFunction() == nullptr);
    }

    void makesOnlyTheEntriesThatItLists() {
        int made = 0;
        PaletteSource source{.entryAt = [&made](qsizetype index) {
            ++made;
            return PaletteEntry{.title = QString::number(index)};
        }};
        for (int index = 0; index < 100000; ++index) {
            source.texts.append(QString("function_%1").arg(index));
        }
        const CommandPalette palette({source}, &user_->window());
        palette.findChild<QLineEdit*>()->setText("func 9999");
        QCOMPARE(palette.findChild<QTreeWidget*>()->currentItem()->text(0), "9999");
        QVERIFY(made <= 400);
    }

private:
    Sandbox sandbox_;
    std::unique_ptr<WindowDriver> user_;
};

REGISTER_TEST(CommandPaletteTest)

} // namespace gccai::test

#include "command_palette_test.moc"

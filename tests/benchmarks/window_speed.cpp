// How long the window keeps the user waiting.

#include "core/files/file_io.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/plugin_run.h"
#include "tests/support/window_driver.h"
#include "views/common/code_editor.h"
#include "views/common/graph_view.h"
#include "views/inspect/function_table.h"
#include "views/shell/command_palette.h"

#include <QLineEdit>
#include <QMenu>
#include <QtTest>

#include <sys/resource.h>

namespace gccai::test {
namespace {

/// The longest gap between the ticks of a 1 ms timer, from the start of `act` until the window
/// has no more to do, its repainting included.
qint64 longestStall(WindowDriver& user, const std::function<void()>& act) {
    qint64 longest = 0;
    QElapsedTimer sinceTick;
    QElapsedTimer sinceBusy;
    QEventLoop loop;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    ticks.callOnTimeout([&] {
        longest = std::max(longest, sinceTick.restart());
        if (!user.session().jobs().isIdle()) {
            sinceBusy.restart();
        } else if (sinceBusy.hasExpired(600)) {
            loop.quit();
        }
    });
    sinceTick.start();
    ticks.start(1);
    act();
    sinceBusy.start();
    loop.exec();
    return longest;
}

void triggerMenuItem(WindowDriver& user, const QString& text) {
    for (QAction* action : user.window().findChildren<QAction*>()) {
        if (action->text() == text) {
            action->trigger();
        }
    }
}

/// Names like those of C++ templates: long, and alike at the start.
QByteArray manyFunctions(int file, int count) {
    QString code = "void g(int);\n";
    for (int index = 0; index < count; ++index) {
        code += QString("void "
                        "Library_Container_Detail_Iterator_Adaptor_with_a_long_shared_prefix_%1_%2("
                        "int x) { %3 }\n")
                    .arg(qHash(index * 100 + file, 1) % 100'000)
                    .arg(index)
                    .arg(QString("if (x) g(x);").repeated(index % 4));
    }
    return code.toUtf8();
}

} // namespace

void benchmarkWindow() {
    testToolchain();
    const Sandbox sandbox;
    const QString source =
        sandbox.write("sqlite3.c", require(readFile(sourceFiles("sqlite3").first())));
    WindowDriver user;
    const auto step = [&](const QString& name, const std::function<void()>& act) {
        printFigure("window: " + name, QString("longest stall %1 ms").arg(longestStall(user, act)));
    };
    const auto editor = [&] { return &user.find<CodeEditor>(); };
    step("open and compile SQLite", [&] { user.window().openProject(source); });
    printFigure("window: SQLite", user.session().inspection().result().summary());
    step("sort", [&] { user.find<FunctionTable>().sortByColumn(3, Qt::DescendingOrder); });
    step("select the largest function", [&] { user.clickRow("Functions", "sqlite3VdbeExec"); });
    step("choose a line deep inside it",
         [&] { emit editor()->lineChosen(editor()->currentLine() + 3000); });
    for (const QString tab : {"Details", "Scatter", "Histogram", "Problems", "Functions"}) {
        step("show " + tab, [&] { user.clickTab(tab); });
    }
    step("search the graph", [&] { user.find<QLineEdit>("Search GIMPLE").setText("pOp"); });
    step("unfold all of it", [&] { triggerMenuItem(user, "Unfold all"); });
    printFigure("window: unfolded",
                QString("%1 blocks").arg(user.find<GraphView>().graph().nodes.size()));
    step("fit", [&] { user.clickButton("Fit"); });
    step("go to the end of the file", [&] { editor()->goToLine(editor()->lines()); });
    step("type", [&] { QTest::keyClick(editor(), Qt::Key_Space); });
    step("save and recompile", [&] { user.clickButton("Save"); });

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    printFigure("window: peak memory", QString("%1 MB").arg(usage.ru_maxrss * 1024 / 1'000'000));
}

void benchmarkTable() {
    const Sandbox sandbox;
    for (int file = 0; file < 100; ++file) {
        sandbox.write(QString("part%1.c").arg(file), manyFunctions(file, 1000));
    }
    WindowDriver user;
    user.window().openProject(sandbox.path());
    user.session().chooseBuild({.flags = {"-O0"}});
    user.waitUntilIdle();
    printFigure("table", user.session().inspection().result().summary());

    auto& table = user.find<FunctionTable>();
    for (const QString key : {"function", "file", "symbol", "calls"}) {
        const int column = static_cast<int>(allColumnKeys().indexOf(key));
        const qint64 wait =
            longestStall(user, [&] { table.sortByColumn(column, Qt::DescendingOrder); });
        printFigure("table: sort by " + key, QString("%1 ms").arg(wait));
    }
    for (const QString filter : {"z", "prefix_12", "adaptor shared 7 calls>=2", ""}) {
        const qint64 wait =
            longestStall(user, [&] { user.find<QLineEdit>("Filter").setText(filter); });
        printFigure(QString("table: filter \"%1\"").arg(filter),
                    QString("%1 ms, %2 rows").arg(wait).arg(table.model()->rowCount()));
    }
}

void benchmarkPalette() {
    std::vector<PaletteEntry> entries;
    for (const QByteArray& line : manyFunctions(0, 100'000).split('\n')) {
        entries.push_back({.title = QString::fromUtf8(line).section(' ', 1).section('(', 0, 0)});
    }
    WindowDriver user;
    CommandPalette palette({PaletteSource::of(entries)}, &user.window());
    palette.show();
    for (const QString query : {"z", "l", "lcdi", "prefix_12", "adaptor shared 7", ""}) {
        const qint64 wait =
            longestStall(user, [&] { palette.findChild<QLineEdit*>()->setText(query); });
        printFigure(QString("palette: 100,000 names, \"%1\"").arg(query),
                    QString("%1 ms").arg(wait));
    }
}

} // namespace gccai::test

#include "tests/support/plugin_run.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/common/code_editor.h"
#include "views/common/theme.h"
#include "views/inspect/function_table.h"

namespace gccai::test {

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void aFirstStartOffersExamples() {
        WindowDriver user;
        user.clickButton("Shapes in C++");
        user.waitUntilIdle();
        QVERIFY(user.column("Functions").contains("areaOrZero(double)"));
        const qsizetype own = user.column("Functions").size();
        user.clickButton("System headers");
        QVERIFY(user.column("Functions").size() > own + 50);
    }

    void opensADroppedFile() {
        const Sandbox sandbox;
        WindowDriver user;
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(sandbox.write("<b>a.c", "void f(void) {}"))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window(), &enter);
        QApplication::sendEvent(&user.window(), &drop);
        user.waitUntilIdle();
        QCOMPARE(user.column("Files"), QStringList{"<b>a.c"});
    }

    void remembersFlagsLayoutAndRecentProjects() {
        const Sandbox sandbox;
        const QString file = sandbox.write("a.c", "void NAME(void) {}");
        {
            WindowDriver user;
            user.open(file);
            user.type("Flags", "-DNAME=chosen", true);
            user.waitUntilIdle();
            QCOMPARE(user.column("Functions"), QStringList{"chosen"});
            user.find<FunctionTable>().showColumns({"function", "edges"});
            QVERIFY(user.window().close());
        }
        WindowDriver user;
        user.clickButton("a.c");
        user.waitUntilIdle();
        QCOMPARE(user.column("Functions"), QStringList{"chosen"});
        QCOMPARE(user.find<FunctionTable>().shownColumnKeys(), (QStringList{"function", "edges"}));
    }

    void namesClangAsTheCause() {
        const Sandbox sandbox;
        WindowDriver user;
        user.open(sandbox.write("a.c", "void f(void) {}"));
        user.type("Compiler", "clang", true);
        user.waitUntilIdle();
        VERIFY_CONTAINS(user.banners(), "is Clang");
        QCOMPARE(user.column("Functions"), QStringList{});
    }

    void runsNothingOfAProjectsUntilItIsTrusted_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("contents");
        QTest::newRow("database") << "compile_commands.json"
                                  << R"([{"file":"a.c","arguments":["%1","a.c"]}])";
        QTest::newRow("settings")
            << ".gcc-ai/project.json"
            << R"({"schema":"gcc-ai.project.v1","projects":{"../":{"compiler":"%1"}}})";
    }

    void runsNothingOfAProjectsUntilItIsTrusted() {
        QFETCH(QString, name);
        QFETCH(QString, contents);
        const Sandbox sandbox;
        sandbox.write("a.c", "void f(void) {}");
        sandbox.write(
            name,
            contents.arg(sandbox.writeScript("cc", R"(touch "$0.ran"; exec gcc "$@")")).toUtf8());
        WindowDriver user;
        user.open(sandbox.path());
        QTest::keyClick(&user.window(), Qt::Key_F5);
        user.waitUntilIdle();
        QVERIFY(!QFile::exists(sandbox.path("cc.ran")));

        user.clickButton("Trust and compile");
        user.waitUntilIdle();
        QVERIFY(QFile::exists(sandbox.path("cc.ran")));
        user.open(sandbox.path());
        QCOMPARE(user.column("Functions"), QStringList{"f"});
    }

    void resultsAppearAsTheyComeAndSurviveACancel() {
        const Sandbox sandbox;
        sandbox.write("quick.c", "void quick(void) {}");
        sandbox.write("slow.c", "");
        const QString compiler =
            sandbox.writeScript("cc", R"(case "$*" in *slow.c) sleep 600;; esac; exec gcc "$@")");
        WindowDriver user;
        user.window().openProject(sandbox.path());
        user.session().chooseBuild({.compiler = compiler});
        QTRY_COMPARE_WITH_TIMEOUT(user.column("Functions"), QStringList{"quick"}, 120000);
        user.clickButton("Cancel");
        user.waitUntilIdle();
        VERIFY_CONTAINS(user.banners(), "Cancelled");
        QCOMPARE(user.column("Functions"), QStringList{"quick"});
    }

    void reopensAPastRun() {
        const Sandbox sandbox;
        WindowDriver user;
        user.open(sandbox.write("a.c", "void old(void) {}"));
        sandbox.write("a.c", "void one(void) {} void two(void) {}");
        QTRY_COMPARE_WITH_TIMEOUT(user.column("Functions").size(), 2, 60000);
        user.clickTab("Runs");
        user.waitUntilIdle();
        user.clickRow("Past runs", "1 function");
        user.waitUntilIdle();
        QCOMPARE(user.column("Functions"), QStringList{"old"});
        user.clickButton("Back to the present");
        user.waitUntilIdle();
        QCOMPARE(user.column("Functions").size(), 2);
    }

    void asksBeforeLosingEdits() {
        const Sandbox sandbox;
        WindowDriver user;
        user.open(sandbox.write("a.c", "void f(void) {}"));
        user.find<CodeEditor>().append("// new");
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Save}) {
            QTimer::singleShot(0, [&] { user.find<QMessageBox>().button(answer)->click(); });
            QCOMPARE(user.window().close(), answer == QMessageBox::Save);
        }
        QCOMPARE(sandbox.read("a.c"), "void f(void) {}// new");
    }

    void everyWidgetFollowsAChangeOfTheme() {
        WindowDriver user;
        for (const Scheme scheme : {Scheme::Dark, Scheme::Light}) {
            applyScheme(scheme);
            QCoreApplication::processEvents();
            for (const QWidget* widget : user.window().findChildren<QWidget*>()) {
                const bool isDark = widget->palette().color(QPalette::Base).lightness() < 128;
                QVERIFY2(isDark == (scheme == Scheme::Dark), widget->metaObject()->className());
            }
        }
    }

    void takesAScreenshotInEitherTheme() {
        const Sandbox sandbox;
        sandbox.write("a.c", interpreterWithCases(2));
        for (const QString theme : {"light", "dark"}) {
            const QStringList arguments{"a.c", "--mode",       "inspect", "--theme",
                                        theme, "--screenshot", "shot.png"};
            QCOMPARE(sandbox.run(builtProgram("gcc-ai-workbench"), arguments).code, 0);
            const QImage shot(sandbox.path("shot.png"));
            QCOMPARE(shot.size(), QSize(1280, 720));
            QCOMPARE(shot.pixelColor(100, 300).lightness() < 128, theme == "dark");
        }
        QCOMPARE(sandbox.run(builtProgram("gcc-ai-workbench"), {"--mode", "nonsense"}).code, 2);
    }
};

REGISTER_TEST(MainWindowTest)

} // namespace gccai::test

#include "main_window_test.moc"

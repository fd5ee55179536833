#include "core/files/file_io.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/common/code_editor.h"
#include "views/lab/differential_dialog.h"

#include <QClipboard>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTreeWidget>

namespace gccai::test {

class PackedRunsTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        QSettings().clear();
        sandbox_ = std::make_unique<Sandbox>();
        sandbox_->write("demo/a.c", "int packed(int n) { return n ? 1 : 2; }\n");
    }

    void aPacksPythonAndProgramsWaitForTrustToo() {
        WindowDriver user;
        user.open(packAndDelete({"inspect"}));
        const QString script = user.session().program().home() + "/a.py";
        VERIFY_OK(writeFile(script, "print(1)\n"));
        user.session().select({.file = script});
        QVERIFY(user.session().jobs().isIdle());

        auto& dialog = user.find<DifferentialDialog>();
        dialog.show();
        user.clickButton("Compare them");
        VERIFY_CONTAINS(dialog.findChild<QPlainTextEdit*>()->toPlainText(), "Trust the project");
    }

    void aPacksProgramsWaitForTrustWhileAnotherProjectIsOpen() {
        QCOMPARE(sandbox_->runCli({"unpack", packAndDelete({"inspect"}), "--out", "out"}).code, 0);
        const QString program = sandbox_->writeScript("out/files/demo/p", "touch \"$0.ran\"");
        WindowDriver user;
        user.open(sandbox_->write("mine/b.c", "void mine(void) {}"));
        auto& dialog = user.find<DifferentialDialog>();
        dialog.show();
        user.find<QLineEdit>("Reference").setText(program);
        user.find<QLineEdit>("Candidate").setText(program);
        user.clickButton("Compare them");
        user.waitUntilIdle();
        VERIFY_CONTAINS(dialog.findChild<QPlainTextEdit*>()->toPlainText(), "trust it first");
        QVERIFY(!QFile::exists(program + ".ran"));

        user.open(sandbox_->path("out"));
        user.session().trust();
        VERIFY_OK(user.session().checkTrusted({program}));
    }

    void aDroppedPackIsShownAndRunsNothingUntilItIsTrusted() {
        const QString mark = sandbox_->path("ran");
        const QString wrapper =
            sandbox_->writeScript("demo/wrap", "touch '" + mark.toUtf8() + "'; exec \"$@\"");
        const QString pack = packAndDelete({"inspect", "--", "-wrapper", wrapper});
        QVERIFY(QFile::remove(mark));
        WindowDriver user;
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(pack)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window(), &enter);
        QApplication::sendEvent(&user.window(), &drop);
        user.waitUntilIdle();
        QCOMPARE(user.column("Functions"), QStringList{"packed"});
        VERIFY_CONTAINS(user.find<CodeEditor>().text(), "int packed(int n)");
        VERIFY_CONTAINS(user.banners(), "nothing is compiled or run until you agree");

        // However the folder is come back to, and whichever mode is looked at.
        const QString source = user.session().program().project;
        const QString folder = QDir::cleanPath(source + "/../../..");
        for (const QString& path : {QFileInfo(source).path(), folder + "/files", folder, source}) {
            user.open(path);
            for (const char* mode : {"inspect", "passes", "lab", "tune", "repair", "native"}) {
                user.window().showMode(mode);
                QTest::keyClick(&user.window(), Qt::Key_F5);
                user.waitUntilIdle();
                VERIFY_CONTAINS(user.banners(), "until you agree");
            }
        }
        QVERIFY(!QFile::exists(mark));

        user.window().showMode("inspect");
        QTimer answer;
        answer.callOnTimeout([] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                VERIFY_CONTAINS(box->text(), "outside any sandbox");
                box->button(QMessageBox::Yes)->click();
            }
        });
        answer.start(10);
        user.clickButton("Trust…");
        user.waitUntilIdle();
        QVERIFY(QFile::exists(mark));

        QFile manifest(folder + "/gcc-ai-pack.json"); // As another pack in the same place.
        QVERIFY(manifest.open(QIODevice::Append | QIODevice::Unbuffered) &&
                manifest.write("\n") == 1);
        user.open(folder);
        VERIFY_CONTAINS(user.banners(), "until you agree");
    }

    void aPackedExperimentOpensInItsModeAndRepeats() {
        WindowDriver user;
        user.open(packAndDelete({"lab", "--objective", "size", "--flags=-Os"}));
        QCOMPARE(user.find<QTabBar>("Modes").tabText(user.find<QTabBar>("Modes").currentIndex()),
                 "Lab");
        QCOMPARE(user.column("Files"), QStringList{"a.c"});
        user.clickButton("Repeat in a sandbox…");
        user.waitUntilIdle();
        VERIFY_CONTAINS(user.find<QPlainTextEdit>("What would run").toPlainText(),
                        "Flags that are tried: -Os");
        user.clickButton("Run this in the sandbox");
        user.waitUntilIdle();
        VERIFY_CONTAINS(user.banners(), "The outcome agrees with the record");
        user.clickButton("Show the new run");
        user.waitUntilIdle();
        QVERIFY(!user.session().untrustedFile().isEmpty());

        chooseFromRunMenu(user, Qt::Key_Y);
        QVERIFY(QApplication::clipboard()->text().startsWith("gcc-ai repeat "));
    }

    void aDamagedPackSaysSoAndKeepsTheProject() {
        WindowDriver user;
        user.open(sandbox_->path("demo/a.c"));
        user.open(sandbox_->write("bad.gccai-run", "PK"));
        VERIFY_CONTAINS(user.banners(), "bad.gccai-run is refused: it is damaged");
        QCOMPARE(user.column("Functions"), QStringList{"packed"});
    }

    void aRunIsPackedFromTheKeyboardAndTheWorkspacePruned() {
        WindowDriver user;
        user.open(sandbox_->path("demo/a.c"));
        chooseFromRunMenu(user, Qt::Key_Y);
        QVERIFY(QApplication::clipboard()->text().startsWith("gcc-ai inspect --project"));
        chooseFromRunMenu(user, Qt::Key_P);
        user.type("Pack file", "mine.gccai-run", true);
        user.waitUntilIdle();
        QVERIFY(user.column("Packed files", 2).contains("files/demo/a.c"));
        QCOMPARE(sandbox_->runCli({"unpack", "demo/mine.gccai-run", "--out", "out"}).code, 0);
        user.clickButton("Close");

        for (QAction* action : user.window().menuBar()->actions().first()->menu()->actions()) {
            if (action->text() == "&Workspace…") {
                action->trigger();
            }
        }
        user.waitUntilIdle();
        QCOMPARE(user.column("Parts of the workspace", 1).at(3), "1");
        user.clickButton("Prune");
        user.waitUntilIdle();
        QCOMPARE(user.column("Parts of the workspace", 1).at(3), "0");
        VERIFY_CONTAINS(user.banners(), "Every run is kept");
    }

private:
    [[nodiscard]] QString packAndDelete(QStringList command) const {
        for (const char* option : {"--source=demo/a.c", "--directory=demo"}) {
            command.insert(1, option);
        }
        sandbox_->runCli(command);
        const QDir runs(sandbox_->path("demo/.gcc-ai/runs"));
        sandbox_->runCli({"pack", runs.entryInfoList().last().filePath(), "-o", "p.gccai-run"});
        QDir(sandbox_->path("demo")).removeRecursively();
        return sandbox_->path("p.gccai-run");
    }

    static void chooseFromRunMenu(WindowDriver& user, Qt::Key letter) {
        user.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.window()));
        user.clickTab("Runs");
        user.waitUntilIdle();
        auto& list = user.find<QTreeWidget>("Past runs");
        list.setFocus();
        QTest::keyClick(&list, Qt::Key_Home);
        QTest::keyClick(&list, Qt::Key_F10, Qt::ShiftModifier);
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keyClick(QApplication::activePopupWidget(), letter);
    }

    std::unique_ptr<Sandbox> sandbox_;
};

REGISTER_TEST(PackedRunsTest)

} // namespace gccai::test

#include "packed_runs_test.moc"

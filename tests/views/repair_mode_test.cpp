#include "core/workspace/run_reader.h"
#include "tests/support/model_server.h"
#include "tests/support/repair_runs.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/common/diff_editor.h"
#include "views/repair/model_dialog.h"

namespace gccai::test {
namespace {

const QByteArray right =
    "\xef\xbb\xbf" +
    programWith(
        "int total = 1; /* caf\xe9 */\nputs(\"a\");\nputs(\"b\");\nprintf(\"%d\\n\", total);")
        .replace("\n", "\r\n");
const QByteArray wrong = QByteArray(right).replace("= 1;", "= 1").replace(", total", ", totl");

} // namespace

class RepairModeTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        QSettings().clear();
        restart();
    }

    void cleanup() { user_.reset(); }

    void acceptsWhatItShowsAndUndoesItAfterARestart() {
        const Sandbox sandbox;
        user_->open(sandbox.write("a.c", wrong));
        VERIFY_CONTAINS(user_->column("Diagnostics").value(0), "error: expected");
        VERIFY_CONTAINS(user_->banners(), "Compiles; not tested");
        QCOMPARE(user_->find<DiffEditor>("After").markedWords(DiffEditor::Side::Added),
                 (QByteArrayList{";", "total"}));
        QCOMPARE(sandbox.read("a.c"), wrong);
        click("Accept");
        VERIFY_CONTAINS(user_->banners(), "Applied");
        QCOMPARE(sandbox.read("a.c"), right);

        restart();
        user_->open(sandbox.path("a.c"));
        VERIFY_CONTAINS(user_->banners(), "nothing to repair");
        click("Undo");
        QCOMPARE(sandbox.read("a.c"), wrong);
    }

    void aRejectedHunkAndTypingAreCheckedAgain() {
        const Sandbox sandbox;
        user_->open(sandbox.write("a.c", wrong));
        click("Inline");
        QCOMPARE(user_->find<DiffEditor>("Inline diff").markedWords(DiffEditor::Side::Removed),
                 QByteArrayList{"totl"});
        click("Inline");
        click("Next");
        click("Reject hunk");
        QTRY_VERIFY_WITH_TIMEOUT(user_->banners().contains("Rejected by the compile check"),
                                 60'000);
        click("Accept");
        QCOMPARE(sandbox.read("a.c"), wrong);

        auto& editor = user_->find<DiffEditor>("After");
        QVERIFY(editor.findFirst("totl", false, true, true, true));
        QTest::keyClicks(&editor, "total + 1");
        QTRY_VERIFY_WITH_TIMEOUT(user_->banners().contains("Compiles; not tested"), 60'000);
        click("Accept");
        QCOMPARE(sandbox.read("a.c"), QByteArray(right).replace(", total", ", total + 1"));
    }

    void refusesAFileThatChangedAndCommitsOneThatDidNot() {
        const Sandbox sandbox;
        sandbox.write("a.c", wrong);
        commitEverything(sandbox);
        user_->open(sandbox.path("a.c"));
        sandbox.write("a.c", wrong + "\r\n");
        click("Accept");
        VERIFY_CONTAINS(user_->banners(), "has changed since it was analysed");
        sandbox.write("a.c", wrong);
        click("Find repairs");
        button("Commit").click();
        click("Accept");
        QCOMPARE(sandbox.run("git", {"show", "HEAD:a.c"}).output, right);
    }

    void aBatchLeadsToAPathAndToAStack() {
        click("Broken programs");
        QCOMPARE(user_->column("Programs", 2),
                 (QStringList{"repair proposed", "not repaired", "sound", "repair proposed",
                              "repair proposed"}));
        user_->clickRow("Programs", "names.c");
        user_->clickRow("Diagnostics", "first ‘free’ here");
        QCOMPARE(user_->find<CodeEditor>("Source under repair").markedLines(), std::vector{12});

        button("Run and debug").click();
        click("Find repairs");
        user_->clickTab("Summary");
        user_->clickRow("Programs", "stock.c");
        VERIFY_CONTAINS(user_->column("Diagnostics").value(0), "SIGSEGV");
        user_->clickRow("Diagnostics", " count_of");
        QCOMPARE(user_->find<CodeEditor>("Source under repair").markedLines(), std::vector{14});

        user_->window().openRun(
            listRuns(user_->session().program().workspace(), 2, "repair").at(1));
        user_->waitUntilIdle();
        user_->clickRow("Programs", "average.c");
        VERIFY_CONTAINS(user_->banners(), "recorded run");
        QVERIFY(!user_->column("Repairs").isEmpty() && !button("Accept").isEnabled());
    }

    void reviewsABatchUndoesOneAndCommitsTheRest() {
        const Sandbox sandbox;
        for (const QString name : {"a.c", "c.c", "d.c", "e.c"}) {
            sandbox.write(name, wrong);
        }
        sandbox.write("b.c", right);
        commitEverything(sandbox);
        user_->open(sandbox.path());
        for (int accepted = 0; accepted < 3; ++accepted) {
            press(Qt::ALT | Qt::Key_Down);
            press(Qt::CTRL | Qt::Key_Return);
        }
        press(Qt::ALT | Qt::Key_Up);
        click("Undo");
        VERIFY_CONTAINS(user_->banners(), "c.c: does not compile");
        QVERIFY(button("Accept").isEnabled());
        for (int passed = 0; passed < 3; ++passed) {
            click("Next program");
        }
        QCOMPARE(user_->column("Programs", 2), (QStringList{"applied", "sound", "repair proposed",
                                                            "applied", "repair proposed"}));

        QCoreApplication::processEvents(); // A banner's new button appears then.
        QTimer::singleShot(
            0, [this] { user_->find<QMessageBox>().button(QMessageBox::Yes)->click(); });
        button("Commit 2 repairs…").click();
        user_->waitUntilIdle();
        VERIFY_CONTAINS(user_->banners(), "Committed 2 repairs as ");
        QCOMPARE(sandbox.run("git", {"show", "--name-only", "--format=%s"}).output,
                 "Repair 2 programs\n\na.c\nd.c\n");
        QCOMPARE(sandbox.run("git", {"status", "--porcelain"}).output, "");
    }

    void theSummaryAcceptsNothingUnseen() {
        const Sandbox sandbox;
        sandbox.write("a.c", wrong);
        sandbox.write("b.c", right);
        user_->open(sandbox.path());
        press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(sandbox.read("a.c"), wrong);
        press(Qt::ALT | Qt::Key_Down);
        press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(sandbox.read("a.c"), right);
    }

    void bothSidesOfADiffOpenAtTheHunk() {
        const Sandbox sandbox;
        const QByteArray padding(60, '\n');
        for (const QString name : {"a.c", "b.c"}) {
            sandbox.write(name, padding + programWith("puts(\"a\")") + padding);
        }
        user_->open(sandbox.path());
        for (int program = 0; program < 2; ++program) {
            press(Qt::ALT | Qt::Key_Down);
            QTRY_VERIFY(user_->find<DiffEditor>("Before").firstVisibleLine() > 50);
            QCOMPARE(user_->find<DiffEditor>("After").firstVisibleLine(),
                     user_->find<DiffEditor>("Before").firstVisibleLine());
        }
    }

    void twoWindowsShareAWorkspaceAndNeitherOverwritesTheOther() {
        const Sandbox sandbox;
        user_->open(sandbox.write("a.c", wrong));
        WindowDriver other;
        other.clickTab("Repair");
        other.open(sandbox.path("a.c"));
        other.clickButton("Accept");
        other.waitUntilIdle();
        click("Accept");
        VERIFY_CONTAINS(user_->banners(), "has changed since it was analysed");
        QCOMPARE(sandbox.read("a.c"), right);

        click("Undo");
        QCOMPARE(sandbox.read("a.c"), wrong);
        other.waitUntilIdle();
        const std::vector<RunInfo> runs = listRuns(other.session().program().workspace(), 100);
        QVERIFY(std::ranges::count(runs, "repair", &RunInfo::kind) >= 4);
        QCOMPARE(std::ranges::count(runs, QString(), &RunInfo::problem), std::ssize(runs));
    }

    void sendsAModelExactlyWhatItShowed() {
        const Sandbox sandbox;
        ModelServer server({ModelServer::chatWithCode(programWith("puts(\"from the model\");"))});
        user_->open(sandbox.write("a.c", programWith("puts(\"a\")")));
        for (const bool sends : {false, true}) {
            QString shown;
            QTimer::singleShot(0, [&] {
                auto& dialog = user_->find<ModelDialog>();
                user_->find<QComboBox>("Service").setCurrentIndex(1);
                user_->find<QLineEdit>("Server").setText(server.url());
                shown = user_->find<QPlainTextEdit>("Exact request").toPlainText();
                sends ? button("Send").click() : dialog.reject();
            });
            button("Ask a model…").click();
            user_->waitUntilIdle();
            QCOMPARE(server.requests().size(), sends ? 1U : 0U);
            QVERIFY(!sends || server.requests().at(0).body == shown.toUtf8());
        }
        VERIFY_CONTAINS(user_->column("Repairs").value(0), "the model little-model");
        click("Accept");
        VERIFY_CONTAINS(sandbox.read("a.c"), "from the model");
    }

private:
    void restart() {
        user_.reset();
        user_ = std::make_unique<WindowDriver>();
        user_->clickTab("Repair");
    }

    void click(const QString& text) {
        user_->clickButton(text);
        user_->waitUntilIdle();
    }

    void press(QKeyCombination keys) {
        QTest::keySequence(&user_->window(), QKeySequence(keys));
        user_->waitUntilIdle();
    }

    QAbstractButton& button(const QString& text) {
        const QList<QAbstractButton*> all = user_->window().findChildren<QAbstractButton*>();
        return **std::ranges::find_if(all, [&text](const QAbstractButton* each) {
            return each->text() == text && each->isVisible();
        });
    }

    std::unique_ptr<WindowDriver> user_;
};

REGISTER_TEST(RepairModeTest)

} // namespace gccai::test

#include "repair_mode_test.moc"

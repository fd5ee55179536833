#include "core/files/shell_words.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/native/linked_text.h"
#include "views/shell/welcome_page.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>

namespace gccai::test {

class PythonPageTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        sandbox_ = std::make_unique<Sandbox>();
        user_ = std::make_unique<WindowDriver>();
        user_->find<QLineEdit>("Interpreter").setText("/usr/bin/python3");
        sandbox_->write("main.py", "\xEF\xBB\xBF"
                                   "import maße\r\n"
                                   "def half(größe: float) -> float:\r\n"
                                   "\treturn größe / 2.0\r\n"
                                   "def main():\r\n"
                                   "\tfor step in range(3):\r\n"
                                   "\t\tprint(half(maße.scale(step / 4)))\r\n"
                                   "main()\r\n");
        sandbox_->write("maße.py", "def scale(x: float) -> float:\n"
                                   "    return x * 1.5\n");
    }

    void cleanup() { user_.reset(); }

    void aLineOfPythonLeadsToItsCodeAndBack() {
        user_->open(sandbox_->path());
        QCOMPARE(shownMode(), "Native");
        QCOMPARE(user_->banners(), "");
        QCOMPARE(user_->column("Files"), (QStringList{"main.py", "maße.py"}));
        QCOMPARE(user_->column("Routes"),
                 (QStringList{"✓ Native", "✓ Portable C", "✓ C-API", "✓ Freeze"}));
        QCOMPARE(user_->find<QComboBox>("Python function").currentText(), "main");

        choose("Target", "aarch64-linux-gnu");
        choose("Python function", "maße.py:scale");
        auto& python = user_->find<CodeEditor>("Python source");
        QTest::keyClick(&python, Qt::Key_Down);
        VERIFY_CONTAINS(shadedIn("Python source"), "x * 1.5");
        VERIFY_CONTAINS(shadedIn("C source"), "1.5");
        VERIFY_CONTAINS(shadedIn("IR"), "multiply");
        VERIFY_CONTAINS(shadedIn("Machine code"), "fmul");

        QVERIFY(user_->column("Inferred types", 2).contains("größe"));
        user_->clickRow("Inferred types", "2");
        user_->waitUntilIdle();
        QCOMPARE(user_->find<QComboBox>("Python function").currentText(), "half");
        auto& ir = user_->find<LinkedText>("IR");
        QVERIFY(ir.findFirst("return", false, true, true, true));
        QTest::keyClick(&ir, Qt::Key_Up);
        QTest::keyClick(&ir, Qt::Key_Down);
        QCOMPARE(python.markedLines(), std::vector{3});
        user_->clickButton("Copy as command");
        VERIFY_CONTAINS(runCopiedCommand().output, "half in C");
    }

    void aRefusalIsMarkedAndTheUserChoosesAnotherRoute() {
        user_->open(sandbox_->write("store.py", "print('é')\nimport sqlite3\n"));
        VERIFY_CONTAINS(user_->banners(), "The Native route cannot take this program");
        auto& python = user_->find<CodeEditor>("Python source");
        VERIFY_CONTAINS(python.annotation(1), "sqlite3");
        VERIFY_CONTAINS(user_->find<QPlainTextEdit>("Reasons").toPlainText(), "store.py:2:");
        QVERIFY(!action("&Compare").isEnabled());
        QCOMPARE(user_->find<QComboBox>("Route").currentText(), "Native");

        user_->clickButton("Use C-API");
        user_->waitUntilIdle();
        VERIFY_CONTAINS(user_->banners(), "It needs CPython 3.");
        QCOMPARE(python.annotation(1), "");
        QVERIFY(user_->find<LinkedText>("Machine code").isVisible());
        QTest::keyClick(&user_->window(), Qt::Key_R, Qt::ControlModifier);
        user_->waitUntilIdle();
        VERIFY_CONTAINS(user_->banners(), "They agree");
    }

    void itFollowsAModuleThroughASyntaxError() {
        user_->open(sandbox_->path("main.py"));
        auto& python = user_->find<CodeEditor>("Python source");
        sandbox_->write("maße.py", "\n\ndef scale(x:\n");
        QTRY_VERIFY_WITH_TIMEOUT(python.annotation(2).startsWith("error"), 30'000);
        VERIFY_CONTAINS(user_->banners(), "cannot be read as Python");
        sandbox_->write("maße.py", "def scale(x):\n    return x * 7.25\n");
        QTRY_VERIFY_WITH_TIMEOUT(user_->find<CodeEditor>("C source").text().contains("7.25"),
                                 30'000);
        user_->waitUntilIdle();
        QCOMPARE(user_->banners(), "");
    }

    void aComparisonShowsTheFirstDifference() {
        user_->open(sandbox_->write(
            "a.py", "import sys\nprint(sys.argv[1])\nprint(sys.argv[0].endswith('.py'))\n"));
        user_->clickTab("Comparison");
        user_->type("Arguments", "'two words'");
        user_->clickButton("Compare");
        user_->waitUntilIdle();
        VERIFY_CONTAINS(user_->banners(), "differs on line 2");
        const auto& result = user_->find<DiffEditor>("The result's output");
        QCOMPARE(result.text(), "two words\nFalse\n");
        QCOMPARE(result.markedWords(DiffEditor::Side::Added), QByteArrayList{"False"});
        user_->clickButton("Copy as command");
        VERIFY_CONTAINS(runCopiedCommand().output, "differs on line 2");
    }

    void buildingAndFreezingGiveWhatTheirCommandsDo() {
        user_->open(sandbox_->path("main.py"));
        QTimer::singleShot(0,
                           [this] { static_cast<QDialog&>(user_->find<QFileDialog>()).accept(); });
        action("&Build…").trigger();
        user_->waitUntilIdle();
        VERIFY_CONTAINS(user_->banners(), "It needs no Python");
        const QByteArray printed = "0.0\n0.1875\n0.375\n";
        QCOMPARE(sandbox_->run(sandbox_->path("main"), {}).output, printed);
        const QByteArray built = sandbox_->read("main");
        QVERIFY(QFile::remove(sandbox_->path("main")));
        action("The command that &builds").trigger();
        QVERIFY(runCopiedCommand().succeeded());
        QCOMPARE(sandbox_->read("main"), built);

        user_->clickRow("Routes", "Freeze");
        user_->waitUntilIdle();
        user_->type("Bundle's folder", "frozen", true);
        user_->waitUntilIdle();
        user_->clickButton("Freeze");
        user_->waitUntilIdle();
        VERIFY_CONTAINS(user_->banners(), sandbox_->path("frozen/"));
        QCOMPARE(sandbox_->run(user_->banners().section("Run ", 1), {}).output, printed);
        user_->open(sandbox_->path());
        QCOMPARE(user_->column("Files"), (QStringList{"main.py", "maße.py"}));
    }

    void otherModesSendPythonToNativeAndTakeItsC() {
        user_->open(sandbox_->path("main.py"));
        user_->window().showMode("lab");
        VERIFY_CONTAINS(user_->banners(), "main.py is Python, which belongs to Native mode");
        QVERIFY(user_->find<WelcomePage>().isVisible());
        user_->clickButton("Show it in Native");
        action("In &Inspect").trigger();
        user_->waitUntilIdle();
        QCOMPARE(shownMode(), "Inspect");
        QCOMPARE(user_->session().program().project, sandbox_->path(".gcc-ai/python/main.c"));
        QCOMPARE(user_->banners(), "");
        const FunctionRecord* selected = user_->session().selectedFunction();
        QVERIFY(selected != nullptr && selected->symbol.contains("main"));
    }

    void aFolderOfBothLanguagesShowsTheSelectedOne() {
        sandbox_->write("tool.c", "int main(void) { return 0; }\n");
        sandbox_->write("venv/pyvenv.cfg", "");
        sandbox_->write("venv/installed.py", "");
        user_->open(sandbox_->path());
        QCOMPARE(shownMode(), "Inspect");
        QCOMPARE(user_->column("Files"), (QStringList{"tool.c", "main.py", "maße.py"}));
        user_->clickRow("Files", "maße.py");
        user_->waitUntilIdle();
        QVERIFY(user_->find<QComboBox>("Python function").isVisible());
        QCOMPARE(user_->find<QComboBox>("Python function").currentText(), "scale");
        user_->clickRow("Files", "tool.c");
        user_->waitUntilIdle();
        QVERIFY(user_->find<QComboBox>("C function").isVisible());
        QVERIFY(!action("&Compare").isVisible());
    }

    void theExampleOpensFromTheEmptyState() {
        user_->window().showMode("native");
        user_->clickButton("Planets in Python");
        user_->waitUntilIdle();
        QCOMPARE(user_->column("Routes").first(), "✓ Native");
        QVERIFY(user_->window().minimumSizeHint().width() <= 1280);
        QVERIFY(user_->window().minimumSizeHint().height() <= 720);
    }

private:
    QString shownMode() {
        const auto& bar = user_->find<QTabBar>("Modes");
        return bar.tabText(bar.currentIndex());
    }

    QAction& action(const QString& text) {
        const QList<QAction*> all = user_->window().findChildren<QAction*>();
        const auto found = std::ranges::find(all, text, &QAction::text);
        if (found == all.end()) {
            qFatal("No action says %s", qUtf8Printable(text));
        }
        return **found;
    }

    void choose(const QString& name, const QString& text) {
        auto& box = user_->find<QComboBox>(name);
        QVERIFY2(box.findText(text) >= 0, qUtf8Printable(text));
        box.setCurrentText(text);
        emit box.textActivated(text);
        user_->waitUntilIdle();
    }

    QString shadedIn(const QString& name) {
        QString shaded;
        const auto& pane = user_->find<CodeEditor>(name);
        for (const int line : pane.markedLines()) {
            shaded += pane.text(line - 1);
        }
        return shaded;
    }

    ProcessResult runCopiedCommand() {
        return sandbox_->runCli(require(splitWords(QApplication::clipboard()->text())).mid(1));
    }

    std::unique_ptr<Sandbox> sandbox_;
    std::unique_ptr<WindowDriver> user_;
};

REGISTER_TEST(PythonPageTest)

} // namespace gccai::test

#include "python_page_test.moc"

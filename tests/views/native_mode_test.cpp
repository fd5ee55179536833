#include "core/files/file_io.h"
#include "tests/support/sandbox.h"
#include "tests/support/selfcc_runs.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/common/graph_view.h"
#include "views/lab/forest_plot.h"
#include "views/native/hex_view.h"
#include "views/native/linked_text.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace gccai::test {

class NativeModeTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        sandbox_ = std::make_unique<Sandbox>();
        user_ = std::make_unique<WindowDriver>();
        QVERIFY(user_->window().showMode("native"));
        user_->open(sandbox_->write(
            "targets.c",
            require(readFile(GCC_AI_SOURCE_DIR "/resources/examples/targets/targets.c"))));
    }

    void cleanup() { user_.reset(); }

    void aLineIsShadedInSourceIrGraphAndCode() {
        choose("C function", "digit_sum");
        QCOMPARE(user_->session().selection().symbol, "digit_sum");
        choose("Target", "aarch64-linux-gnu");
        choose("Pass", user_->find<QComboBox>("Pass").itemText(
                           user_->find<QComboBox>("Pass").findText("division", Qt::MatchEndsWith)));
        auto& source = user_->find<CodeEditor>("C source");
        source.goToLine(27);
        QTest::keyClick(&source, Qt::Key_Down);
        VERIFY_CONTAINS(shadedIn("IR"), "multiply_high");
        VERIFY_CONTAINS(shadedIn("Machine code"), "umull");
        QVERIFY(!shadedIn("Machine code").contains("stp"));
        user_->clickTab("Graph");
        user_->waitUntilIdle();
        const GraphView& graph = user_->find<GraphView>();
        QCOMPARE(graph.emphasis().selected.size(), 1U);
        QCOMPARE(graph.graph().clusters.size(), 1U);

        auto& code = user_->find<LinkedText>("Machine code");
        code.goToLine(2);
        QTest::keyClick(&code, Qt::Key_Up);
        QCOMPARE(source.markedLines(), std::vector{32});
        user_->clickButton("Copy as command");
        VERIFY_CONTAINS(QApplication::clipboard()->text(),
                        "--function digit_sum --target aarch64-linux-gnu");
    }

    void anotherTargetOrGccStandsBeside() {
        choose("C function", "squared_length");
        choose("Beside", "Beside arm64-apple-darwin");
        VERIFY_CONTAINS(user_->find<LinkedText>("Code beside it").text(), "fmul");
        VERIFY_CONTAINS(user_->find<LinkedText>("Machine code").text(), "mulss");
        choose("Beside", "Beside GCC");
        VERIFY_CONTAINS(user_->find<QLabel>("Code beside it").text(), "GCC -O2");
        choose("Target", "x86_64-apple-darwin");
        VERIFY_CONTAINS(user_->find<QLabel>("Code beside it").text(), "no GCC for");
    }

    void partsOfTheImageAndTheirBytesLeadToEachOther() {
        choose("Target", "arm64-apple-darwin");
        user_->clickTab("Image");
        auto& bytes = user_->find<HexView>();
        QTest::mouseClick(bytes.viewport(), Qt::LeftButton, {}, bytes.boxOf(5).center().toPoint());
        QCOMPARE(bytes.markedBytes().toHex(), "0c000001");
        VERIFY_CONTAINS(user_->find<QLabel>("Meaning").text(),
                        "Mach-O header › Processor, 4 bytes");
        auto& parts = user_->find<QTreeWidget>("Parts of the image");
        QTest::keyClick(&parts, Qt::Key_End);
        QVERIFY(bytes.markedBytes().startsWith("\xFA\xDE\x0C\xC0"));
    }

    void itRunsWhereItCanAndSaysWhyNot() {
        choose("Target", "x86_64-windows");
        user_->clickButton("Run");
        user_->waitUntilIdle();
        VERIFY_CONTAINS(user_->find<QPlainTextEdit>("Output").toPlainText(), "long has 4 bytes");
        VERIFY_CONTAINS(user_->banners(), "under Wine, and exited with status 0");
        choose("Target", "aarch64-windows");
        VERIFY_CONTAINS(user_->banners(), "Nothing here runs");
        choose("Way", "bare");
        VERIFY_CONTAINS(user_->banners(), "cannot go with aarch64-windows");
    }

    void aPassCanBeSwitchedOff() {
        choose("C function", "digit_sum");
        choose("Target", "aarch64-linux-gnu");
        for (QAction* action : user_->window().findChildren<QAction*>()) {
            if (action->data() == "division") {
                action->toggle();
            }
        }
        user_->waitUntilIdle();
        VERIFY_CONTAINS(user_->find<LinkedText>("Machine code").text(), "udiv");
        user_->clickButton("Copy as command");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "--without division");
    }

    void anInterpreterLosesItsSwitchAndTheLabSaysWhatThatWins() {
        user_->open(sandbox_->write("machine/stack.c",
                                    require(readFile(specialiserExamples().first().first))));
        choose("C function", "run");
        user_->clickTab("Specialise");
        user_->waitUntilIdle();
        VERIFY_CONTAINS(user_->find<LinkedText>("Original").text(), "switch");
        const auto& residual = user_->find<LinkedText>("Residual");
        QVERIFY(residual.text().contains("remainder") && !residual.text().contains("switch"));
        user_->find<QLineEdit>("Workload").setText("{binary} 9000");
        user_->clickButton("Compare times");
        user_->waitUntilIdle();
        VERIFY_CONTAINS(user_->banners(), "The residual program");
        QVERIFY(user_->find<ForestPlot>().isVisible());

        user_->find<QCheckBox>("Static code").click();
        user_->waitUntilIdle();
        VERIFY_CONTAINS(user_->banners(), "'run' is not specialised");
        QVERIFY(residual.text().isEmpty());
        user_->clickButton("Copy as command");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "--specialise 2");
    }

    void itFollowsTheFileThroughAnErrorAndARename() {
        sandbox_->write("targets.c", "int main(void) { return }");
        QTRY_VERIFY_WITH_TIMEOUT(user_->banners().contains("targets.c:1:25: error"), 30'000);
        sandbox_->write("targets.c", "int other(void) { return 42; }");
        QTRY_VERIFY_WITH_TIMEOUT(user_->find<LinkedText>("Machine code").text().contains("0x2a"),
                                 30'000);
        VERIFY_CONTAINS(user_->banners(), "It is not linked");
    }

    void anUntrustedProjectTakesTheLastOnesCodeAway() {
        const auto& code = user_->find<LinkedText>("Machine code");
        QVERIFY(code.isVisible());
        user_->open(sandbox_->write("other/compile_commands.json", "[]"));
        QVERIFY(user_->window().showMode("native"));
        QVERIFY(!code.isVisible());
    }

private:
    void choose(const QString& name, const QString& text) {
        auto& box = user_->find<QComboBox>(name);
        QVERIFY2(box.findText(text) >= 0, qUtf8Printable(text));
        box.setCurrentText(text);
        emit box.activated(box.currentIndex());
        user_->waitUntilIdle();
    }

    QString shadedIn(const QString& name) {
        QString shaded;
        const auto& pane = user_->find<LinkedText>(name);
        for (const int line : pane.markedLines()) {
            shaded += pane.text(line - 1);
        }
        return shaded;
    }

    std::unique_ptr<Sandbox> sandbox_;
    std::unique_ptr<WindowDriver> user_;
};

REGISTER_TEST(NativeModeTest)

} // namespace gccai::test

#include "native_mode_test.moc"

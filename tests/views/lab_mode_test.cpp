#include "core/files/file_io.h"
#include "tests/support/plugin_run.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/common/chart.h"
#include "views/common/code_editor.h"
#include "views/lab/forest_plot.h"
#include "views/lab/lab_results.h"

namespace gccai::test {

class LabModeTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        QSettings().clear();
        user_ = std::make_unique<WindowDriver>();
        user_->clickTab("Lab");
        user_->clickButton("A slow sort");
        user_->waitUntilIdle();
    }

    void cleanup() {
        const QString example = user_->session().program().project;
        user_.reset();
        QVERIFY(QDir(example).removeRecursively());
    }

    void goesFromPickingPassesToAPromotedPolicy() {
        QVERIFY(!user_->column("Candidates").contains("tree-tracer")); // It does not run at -O2.
        tick("tree-slp1");
        tick("tree-evrp");
        runFor("instructions");
        VERIFY_CONTAINS(user_->banners(), "Promoted: tree-slp1");

        const Sandbox sandbox;
        QTimer answer;
        answer.callOnTimeout([&] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(sandbox.path("won"));
                dialog->accept();
            }
        });
        answer.start(10);
        user_->clickButton("Save policy…");
        QVERIFY(sandbox.read("won.policy").endsWith("\ndisable_pass=tree-slp1\n"));

        for (const auto& [name, mark] :
             {std::pair("a.svg", "improves, promoted"), std::pair("a.pdf", "%PDF"),
              std::pair("a.png", "PNG"), std::pair("a.csv", "tree-evrp,regresses,")}) {
            VERIFY_OK(user_->find<LabResults>().save(sandbox.path(name)));
            QVERIFY2(sandbox.read(name).contains(mark), name);
        }
    }

    void aRowLeadsToTheCodeThatChanged() {
        tick("tree-evrp");
        tick("tree-slp1");
        runFor(".text bytes");
        auto& forest = user_->find<ForestPlot>();
        QTest::mouseClick(&forest.chart(), Qt::LeftButton, {}, forest.positionOf("tree-evrp"));
        QCOMPARE(forest.chosen(), "tree-evrp");
        QTest::keyClick(&forest, Qt::Key_Up);
        QCOMPARE(user_->column("Changed functions"), QStringList{"bubble_sort"});
        user_->clickRow("Changed functions", "bubble_sort");
        QCOMPARE(user_->session().selection().symbol, "bubble_sort");
        user_->waitUntilIdle();
        QVERIFY(user_->find<CodeEditor>("Code").isVisible());
        VERIFY_CONTAINS(user_->banners(),
                        "B is without tree-slp1. They first differ after tree-slp1");
    }

    void fillsInLiveAndKeepsAStoppedRun() {
        tick("tree-slp1");
        user_->type("Runs", "5000", true);
        user_->clickButton("Run");
        const Experiment& shown = user_->find<LabResults>().experiment();
        QTRY_VERIFY_WITH_TIMEOUT(
            !shown.analysis.variants.empty() && shown.analysis.variants[0].pairs > 0, 120000);
        const int pairs = shown.analysis.variants[0].pairs;
        QCOMPARE(user_->find<ForestPlot>().chart().graphCount(),
                 2); // The candidate, and the A/A lane.
        QTimer::singleShot(0,
                           [this] { user_->find<QMessageBox>().button(QMessageBox::No)->click(); });
        QVERIFY(!user_->window().close());
        user_->clickButton("Stop");
        user_->waitUntilIdle();

        user_->clickTab("Runs");
        user_->waitUntilIdle();
        user_->clickRow("Past runs", "lab");
        user_->waitUntilIdle();
        VERIFY_CONTAINS(user_->banners(), "No decision");
        QVERIFY(shown.analysis.variants.at(0).pairs >= pairs);
    }

    void repeatsAndComparesRuns() {
        tick("tree-slp1");
        runFor(".text bytes");
        auto& results = user_->find<LabResults>();
        const RunInfo first = results.experiment().run;
        user_->clickButton("None");
        user_->clickButton("Set up again");
        user_->clickButton("Copy as command");
        QCOMPARE(QApplication::clipboard()->text(), first.command);

        runFor("loaded bytes");
        results.compareWith(first.directory);
        user_->waitUntilIdle();
        QCOMPARE(user_->find<ForestPlot>().chart().graphCount(), 2);
    }

    void thePolicyEditorCompletesChecksAndMatches() {
        user_->clickTab("Policy editor");
        auto& editor = user_->find<CodeEditor>("Policy");
        editor.setFocus();
        for (const char* start : {"dis", "tree-slp1 if max_l"}) {
            QTest::keyClicks(&editor, start);
            QVERIFY(editor.isListActive());
            QTest::keyClick(&editor, Qt::Key_Tab);
        }
        const int line = editor.currentLine() - 1;
        QCOMPARE(editor.text(line), "disable_pass=tree-slp1 if max_loop_depth");
        QTRY_VERIFY(editor.annotation(line).contains("expected one of"));
        QTest::keyClicks(&editor, "==2");
        QTRY_COMPARE(user_->column("Rules", 1), QStringList{"1 function"});
        QCOMPARE(editor.annotation(line), "");

        user_->clickButton("Audit");
        QTRY_COMPARE_WITH_TIMEOUT(user_->column("Rules", 3), QStringList{"1"}, 60000);
        user_->clickButton("Try as a candidate");
        runFor(".text bytes");
        VERIFY_CONTAINS(user_->banners(), "Promoted: ");
    }

    void comparesAnyTwoPrograms() {
        const Sandbox sandbox;
        for (QAction* action : user_->window().findChildren<QAction*>()) {
            if (action->text().startsWith("&Differential")) {
                action->trigger();
            }
        }
        user_->find<QLineEdit>("Reference").setText(sandbox.writeScript("a", "cat"));
        user_->find<QLineEdit>("Candidate").setText(sandbox.writeScript("b", "tr 1 2"));
        user_->clickButton("Compare them");
        user_->waitUntilIdle();
        VERIFY_CONTAINS(user_->find<QPlainTextEdit>("Differential report").toPlainText(),
                        "shrunk to \"1\"");
    }

private:
    void tick(const QString& pass) {
        user_->clickRow("Candidates", pass);
        QTest::keyClick(&user_->find<QTreeWidget>("Candidates"), Qt::Key_Space);
    }

    void runFor(const QString& objective) {
        user_->find<QComboBox>("Objective").setCurrentText(objective);
        user_->clickButton("Run");
        user_->waitUntilIdle();
    }

    std::unique_ptr<WindowDriver> user_;
};

REGISTER_TEST(LabModeTest)

} // namespace gccai::test

#include "lab_mode_test.moc"

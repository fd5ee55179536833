#include "core/corpus/corpus_store.h"
#include "core/workspace/run_reader.h"
#include "tests/support/planted_corpus.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/common/chart.h"
#include "views/learn/evaluation_page.h"
#include "views/learn/gain_scatter.h"
#include "views/learn/rules_page.h"

namespace gccai::test {

class LearnModeTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        QSettings().clear();
        user_ = std::make_unique<WindowDriver>();
        user_->clickTab("Learn");
    }

    void cleanup() { user_.reset(); }

    void goesFromTheExamplesToAFunctionAndAnEvaluation() {
        user_->clickButton("Try it on the examples");
        const auto& progress = user_->find<QProgressBar>("Progress of the corpus");
        QTRY_VERIFY_WITH_TIMEOUT(progress.value() > 0, 120000);
        QCOMPARE(progress.maximum(), 3 * 28);
        user_->waitUntilIdle();
        QCOMPARE(user_->column("Measured workloads"), (QStringList{"journey", "loops", "shapes"}));

        user_->clickTab("Explore");
        user_->find<QComboBox>("Action").setCurrentText("-fno-omit-frame-pointer");
        auto& scatter = user_->find<GainScatter>();
        const GainPoint point = std::ranges::max(scatter.points(), {}, &GainPoint::value);
        QTest::mouseClick(&scatter.chart(), Qt::LeftButton, {},
                          scatter.positionOf(point).toPoint());
        user_->find<QComboBox>("Model").setCurrentText("The ranking model");
        user_->waitUntilIdle();
        VERIFY_CONTAINS(user_->find<QLabel>("Chosen function").text(), titleOf(*point.observation));
        const qsizetype row = user_->column("Model's choices").indexOf("-fno-omit-frame-pointer");
        QCOMPARE(user_->column("Model's choices", 3).value(row),
                 QString::asprintf("%+.2f%%", point.gain));
        VERIFY_CONTAINS(user_->column("Model's choices", 4).value(row), "=");

        user_->clickButton("Show in Inspect");
        user_->waitUntilIdle();
        QVERIFY(!scatter.isVisible() && user_->session().selectedFunction() != nullptr);
        QCOMPARE(user_->session().selectedFunction()->symbol,
                 point.observation->function->record.symbol);

        user_->clickTab("Learn");
        user_->clickTab("Held out");
        user_->clickButton("Evaluate");
        user_->waitUntilIdle();
        VERIFY_CONTAINS(user_->banners(), "On 1 project, the policy changes .text bytes by");
        const Evaluation& evaluation = user_->find<EvaluationPage>().evaluation();
        QCOMPARE(user_->find<Chart>().graphCount(), 2 * 4);

        const RunInfo run = describeRun(evaluation.run.directory);
        init();
        user_->window().openRun(run);
        user_->waitUntilIdle();
        QCOMPARE(user_->column("Evaluated projects"), QStringList{"bubbles"});
        user_->window().openRun(run); // While it loads, no row of the last one can be clicked.
        QCOMPARE(user_->column("Evaluated projects"), QStringList());
    }

    void showsRulesAndRefusalsAndTrains() {
        const Sandbox sandbox;
        const Corpus corpus =
            plantedCorpus(6, 100, {"-fno-gcse", "-Oz"}, [](const auto& features, int action) {
                return action == 1 && features[feature("calls")] >= 50 ? 9 : -9;
            });
        for (const CorpusWorkload& workload : corpus.workloads) {
            VERIFY_OK(CorpusStore(sandbox.path("c")).keep(workload));
        }
        openCorpus(sandbox.path("nothing"));
        VERIFY_CONTAINS(user_->banners(), "nothing");
        openCorpus(sandbox.path("c"));
        user_->clickTab("Rules");
        user_->clickButton("Search for rules");
        user_->waitUntilIdle();
        QCOMPARE(user_->column("Rules and refusals", 1), (QStringList{"calls>=50", ""}));
        QCOMPARE(user_->find<GainScatter>().points().size(), 600U);
        user_->clickRow("Rules and refusals", "-fno-gcse");
        VERIFY_CONTAINS(user_->find<QLabel>("Verdict").text(), "It helps nowhere");

        user_->find<RulesPage>().trainModel(policy::Model::Use::Decide, sandbox.path("own.model"));
        user_->waitUntilIdle();
        VERIFY_CONTAINS(sandbox.read("own.policy"), "model=\"own.model\"");
        QCOMPARE(user_->find<QLineEdit>("Policy").text(), sandbox.path("own.policy"));
        user_->clickTab("Explore");
        user_->find<QComboBox>("Action").setCurrentText("-Oz");
        user_->clickRow("Most affected", "+4.5%");
        VERIFY_CONTAINS(user_->find<QLabel>("Model's verdict").text(), "chooses 1 of 1 action");
        QVERIFY(user_->column("Model's choices", 4).first().startsWith("calls="));
    }

private:
    void openCorpus(const QString& path) {
        auto& box = user_->find<QLineEdit>("Corpus folder");
        box.setText(path); // Qt Test cannot type letters outside ASCII.
        QTest::keyClick(&box, Qt::Key_Return);
        user_->waitUntilIdle();
    }

    std::unique_ptr<WindowDriver> user_;
};

REGISTER_TEST(LearnModeTest)

} // namespace gccai::test

#include "learn_mode_test.moc"

#include "core/tune/tune_report.h"
#include "tests/support/random_text.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/common/chart.h"
#include "views/common/code_editor.h"
#include "views/passes/ir_text.h"
#include "views/tune/treemap.h"
#include "views/tune/treemap_layout.h"
#include "views/tune/tune_results.h"
#include "views/tune/tuned_function_pane.h"

namespace gccai::test {

class TuneModeTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        QSettings().clear();
        user_ = std::make_unique<WindowDriver>();
        user_->clickTab("Tune");
        user_->clickButton("A slow sort");
        user_->waitUntilIdle();
    }

    void cleanup() {
        const QString example = user_->session().program().project;
        user_.reset();
        QVERIFY(QDir(example).removeRecursively());
    }

    void goesFromASearchToAFunctionAndItsPasses() {
        user_->session().chooseBuild({.flags = {"-Os"}});
        user_->type("Workload", "{binary}");
        search("8");
        VERIFY_CONTAINS(user_->banners(), ".text bytes go from");
        QCOMPARE(tagsIn(user_->find<Chart>()), (QStringList{"-Os", "-Oz"}));
        user_->clickTab("Size and speed");
        QCOMPARE(tagsIn(user_->find<Chart>()), (QStringList{"-Os", "-Oz", "tuned"}));

        auto& map = user_->find<Treemap>();
        const FunctionId winner = functionsByGain(tuning()).first();
        map.choose({});
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.tileOf(winner).center().toPoint());
        QCOMPARE(map.chosen(), winner);
        user_->waitUntilIdle();
        QVERIFY(user_->column("Actions tried", 1).contains("kept"));
        QStringList shown;
        for (const auto* editor : user_->find<TunedFunctionPane>().findChildren<IrText*>()) {
            shown.append(editor->text());
        }
        VERIFY_CONTAINS(shown.join('\n'), "ret");

        user_->clickButton("Follow in Passes");
        user_->waitUntilIdle();
        QCOMPARE(user_->session().selection().symbol, tuning().baseline->functions[winner].symbol);
        QVERIFY(!map.isVisible());
        VERIFY_CONTAINS(user_->banners(), "They first differ");

        user_->clickTab("Tune");
        user_->clickButton("Send to the Lab");
        user_->clickButton("Copy as command");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "--objective size");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "--benchmark-cmd");
        const QScrollBar* log = user_->find<QPlainTextEdit>("Job log").verticalScrollBar();
        QCOMPARE(log->value(), log->maximum());
    }

    void stopsWithTheBestSoFarAndReopens() {
        user_->type("Builds", "5000", true);
        user_->session().chooseBuild({.flags = {"-Os"}});
        user_->clickButton("Start");
        QTRY_VERIFY_WITH_TIMEOUT(!tuning().checkpoints.empty(), 120000);
        QVERIFY(!tuning().decision);
        user_->clickButton("Stop");
        user_->waitUntilIdle();
        QVERIFY(tuning().decision && tuning().decision->isAccepted);
        QVERIFY(tuning().steps.size() < 100);
        const QString policy = tuning().decision->policy;

        user_->find<TuneResults>().clear({});
        user_->clickTab("Runs");
        user_->waitUntilIdle();
        user_->clickRow("Past runs", "tune");
        user_->waitUntilIdle();
        user_->clickTab("Policy");
        QCOMPARE(user_->find<CodeEditor>("Tuned policy").text(), policy);
    }

    void saysWhyItCannotStart() {
        user_->type("Tests", "{binary} && echo '<b>no</b>' && false");
        search("8");
        VERIFY_CONTAINS(user_->banners(), "The baseline fails before anything is changed");
        VERIFY_CONTAINS(user_->banners(), "<b>no</b>");
    }

    void tilesFillTheMapInProportion() {
        RandomText random(3);
        const QRectF area(10, 20, 640, 300);
        for (int round = 0; round < 50; ++round) {
            std::vector<double> weights(1 + random.below(60));
            std::ranges::generate(weights, [&] { return 1 + random.below(1 << random.below(20)); });
            std::ranges::sort(weights, std::greater());
            const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
            const std::vector<QRectF> tiles = squarify(weights, area);
            QCOMPARE(tiles.size(), weights.size());
            for (std::size_t place = 0; place < tiles.size(); ++place) {
                const QRectF& tile = tiles[place];
                QVERIFY(std::abs(tile.width() * tile.height() - 640 * 300 * weights[place] / sum) <
                        1e-3);
                QVERIFY(area.contains(tile.center()));
                QCOMPARE(
                    std::ranges::count_if(
                        tiles, [&](const QRectF& each) { return each.contains(tile.center()); }),
                    1);
            }
        }
    }

private:
    const Tuning& tuning() { return user_->find<TuneResults>().tuning(); }

    void search(const QString& builds) {
        user_->type("Builds", builds, true);
        user_->clickButton("Start");
        user_->waitUntilIdle();
    }

    static QStringList tagsIn(const Chart& chart) {
        QStringList tags;
        for (int index = 0; index < chart.itemCount(); ++index) {
            if (const auto* tag = qobject_cast<QCPItemText*>(chart.item(index))) {
                tags.append(tag->text());
            }
        }
        tags.sort();
        return tags;
    }

    std::unique_ptr<WindowDriver> user_;
};

REGISTER_TEST(TuneModeTest)

} // namespace gccai::test

#include "tune_mode_test.moc"

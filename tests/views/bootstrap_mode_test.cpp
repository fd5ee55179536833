#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/common/diff_editor.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>

namespace gccai::test {

class BootstrapModeTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        user_ = std::make_unique<WindowDriver>();
        QVERIFY(user_->window().showMode("bootstrap"));
        user_->waitUntilIdle();
    }

    void cleanup() { user_.reset(); }

    void runsAChainThenPinsAndUsesItsStage() {
        VERIFY_CONTAINS(user_->banners(), "Press Run");
        user_->type("Seeds", "tcc");
        click("Copy as command");
        QCOMPARE(QApplication::clipboard()->text(), "gcc-ai bootstrap --seed tcc --out chain");
        click("Run");
        VERIFY_CONTAINS(user_->banners(), "Fixpoint");
        QCOMPARE(hashOn("stage 1 from tcc"), hashOn("stage 2 from tcc"));
        QVERIFY(hashOn("stage 0 from tcc") != hashOn("stage 1 from tcc"));
        QTest::mouseClick(&user_->find<QPushButton>("stage 1 from tcc"), Qt::LeftButton);
        user_->waitUntilIdle();
        VERIFY_CONTAINS(textOf("Stage"), "-o ../seed1/stage1");

        click("Pin as the seed");
        VERIFY_CONTAINS(textOf("Pinned seed"), hashOn("stage 2 from tcc").right(12));
        user_->type("Seeds", "pinned");
        click("Run");
        QCOMPARE(hashOn("stage 0 from pinned"), hashOn("stage 2 from pinned"));
        click("Undo the pin");
        QCOMPARE(textOf("Pinned seed"), "No seed is pinned.");
    }

    void reopensTheLastChainAndComparesAnyTwoStages() {
        VERIFY_CONTAINS(user_->banners(), "Fixpoint");
        user_->type("Seeds", "tcc");
        user_->clickButton("Trusting Trust");
        click("Run");
        VERIFY_CONTAINS(user_->banners(), "but not the same one");
        user_->clickRow("Differences", ".text");
        VERIFY_CONTAINS(user_->find<DiffEditor>("First listing").text(), "push rbp");
        QCOMPARE(user_->find<DiffEditor>("Second listing").text(), "");
        user_->find<QComboBox>("Second stage").setCurrentText("stage 1 from the marked seed");
        user_->waitUntilIdle();
        VERIFY_CONTAINS(user_->banners(), "They are identical");
    }

    void showsEachHostAndTargetWithHowItWasVerified() {
        user_->type("Seeds", "tcc");
        user_->find<QLineEdit>("Targets").setText("arm64-macos x86_64-windows");
        click("Run");
        VERIFY_CONTAINS(user_->banners(), "Built and checked, not run: arm64-apple-darwin");
        auto& grid = user_->find<QTableWidget>("Hosts and targets");
        QVERIFY(grid.isVisible());
        QCOMPARE(grid.verticalHeaderItem(1)->text(), "on x86_64-windows");
        QCOMPARE(grid.horizontalHeaderItem(2)->text(), "for arm64-apple-darwin");
        QCOMPARE(grid.item(1, 2)->text(),
                 grid.item(0, 2)->text().replace("natively", "under Wine"));
        VERIFY_CONTAINS(grid.item(2, 2)->text(), "not run");
        grid.setCurrentCell(1, 2);
        QTest::keyClick(&grid, Qt::Key_Return);
        user_->waitUntilIdle();
        VERIFY_CONTAINS(textOf("Stage"), "$ wine ../cross/");
    }

    void explainsAMissedFixpointAndAMissingSeed() {
        user_->type("Seeds", "tcc");
        user_->clickButton("Embed the time");
        click("Run");
        VERIFY_CONTAINS(user_->banners(), "A date or a time is built in");
        user_->type("Seeds", "no-such-cc");
        click("Run");
        VERIFY_CONTAINS(user_->banners(), "no-such-cc was not found");
    }

private:
    void click(const QString& text) {
        user_->clickButton(text);
        user_->waitUntilIdle();
    }

    QString hashOn(const QString& stage) {
        return user_->find<QPushButton>(stage).text().section('\n', 1);
    }
    QString textOf(const QString& pane) { return user_->find<QPlainTextEdit>(pane).toPlainText(); }

    std::unique_ptr<WindowDriver> user_;
};

REGISTER_TEST(BootstrapModeTest)

} // namespace gccai::test

#include "bootstrap_mode_test.moc"

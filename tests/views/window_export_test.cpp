#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "tests/support/written_reports.h"
#include "views/common/theme.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QStatusBar>

namespace gccai::test {

class WindowExportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void init() {
        sandbox_ = std::make_unique<Sandbox>();
        user_ = std::make_unique<WindowDriver>();
    }

    void cleanup() { user_.reset(); }

    void saysWhenThereIsNoRun() { VERIFY_CONTAINS(exportByKeyboard("a.html"), "no run to export"); }

    void suggestsTheModesNewestRunAndDrawsItLight() {
        sandbox_->write("a.c", "int f(int n) { return n * 3; }\n");
        QVERIFY(sandbox_->runCli({"lab", "--source", "a.c", "--flags=-O2", "--objective", "size"})
                    .succeeded());
        user_->open(sandbox_->path("a.c"));
        applyScheme(Scheme::Dark);
        const QPalette dark = QApplication::palette();

        user_->window().showMode("lab");
        VERIFY_CONTAINS(exportByKeyboard("lab.html"), "The report is in");
        QCOMPARE(offeredKinds_, QStringList({"inspect", "lab"}));
        const ExportedPage page = ExportedPage::read(sandbox_->path("lab.html"));
        VERIFY_CONTAINS(page.text, "Experiment on a.c");
        QVERIFY(page.svgs.first().contains("#ffffff"));
        QVERIFY(!page.svgs.first().contains(colors().canvas.name()));
        QCOMPARE(QApplication::palette(), dark);

        user_->window().showMode("inspect");
        VERIFY_CONTAINS(exportByKeyboard("inspect.pdf"), "The report is in");
        VERIFY_CONTAINS(sandbox_->run("pdftotext", {"inspect.pdf", "-"}).output,
                        "Inspection of a.c");

        QVERIFY(QDir(sandbox_->path(".gcc-ai/telemetry")).removeRecursively());
        VERIFY_CONTAINS(exportByKeyboard("gone.html"), "Cannot read");
        QVERIFY(!QFile::exists(sandbox_->path("gone.html")));
    }

    void suggestsTheChainThatIsShown() {
        user_->open(sandbox_->write("a.c", "int main(void) { return 0; }\n"));
        user_->window().showMode("bootstrap");
        user_->waitUntilIdle();
        user_->type("Seeds", "tcc");
        user_->clickButton("Run");
        user_->waitUntilIdle();
        user_->session().recompile();
        user_->waitUntilIdle();
        VERIFY_CONTAINS(exportByKeyboard("chain.html"), "The report is in");
        const QString text = ExportedPage::read(sandbox_->path("chain.html")).text;
        VERIFY_CONTAINS(text, "Fixpoint: from 1 seed");
        VERIFY_CONTAINS(text, "gcc-ai bootstrap --seed tcc --out chain");
    }

private:
    /// Takes the suggested run. Returns what the window said in the end.
    QString exportByKeyboard(const QString& name) {
        QString said;
        QTimer answers;
        answers.callOnTimeout([&] { answerDialog(name, said); });
        answers.start(20);
        MainWindow& window = user_->window();
        window.statusBar()->clearMessage();
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window)) {
            return "The window is not active.";
        }
        QTest::keyClick(&window, Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        const auto allSaid = [&] { return said + window.statusBar()->currentMessage(); };
        return QTest::qWaitFor([&] { return !allSaid().isEmpty(); }, 120000) ? allSaid()
                                                                             : "Nothing was said.";
    }

    void answerDialog(const QString& name, QString& said) {
        QWidget* dialog = QApplication::activeModalWidget();
        if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
            said = box->text();
            box->accept();
        } else if (qobject_cast<QFileDialog*>(dialog) != nullptr) {
            auto* edit = dialog->findChild<QLineEdit*>("fileNameEdit");
            edit->setText(sandbox_->path(name));
            QTest::keyClick(edit, Qt::Key_Return);
        } else if (dialog != nullptr) {
            offeredKinds_ = user_->column("Runs to export", 1);
            // Posted, since the next dialog opens inside this key's handling.
            QApplication::postEvent(dialog->focusWidget(),
                                    new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, {}));
        }
    }

    std::unique_ptr<Sandbox> sandbox_;
    std::unique_ptr<WindowDriver> user_;
    QStringList offeredKinds_;
};

REGISTER_TEST(WindowExportTest)

} // namespace gccai::test

#include "window_export_test.moc"

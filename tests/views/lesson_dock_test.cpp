#include "app/gui/appearance.h"
#include "app/gui/lesson_dock.h"
#include "core/files/file_io.h"
#include "core/lessons/lesson_library.h"
#include "core/lessons/student_copy.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/common/chart.h"
#include "views/common/code_editor.h"
#include "views/common/graph_view.h"
#include "views/common/theme.h"
#include "views/lessons/lesson_text.h"
#include "views/native/specialise_page.h"
#include "views/passes/tour_view.h"
#include "views/shell/mode.h"

#include <QCommandLinkButton>

namespace gccai::test {

/// With `$GCC_AI_PICTURES` naming a folder, it saves a picture of each step there.
class LessonDockTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        QSettings().clear();
        restoreAppearance();
        user_ = std::make_unique<WindowDriver>();
    }

    void cleanup() { user_.reset(); }

    void everyStepSetsUpTheViewThatItNames_data() {
        QTest::addColumn<int>("row");
        int row = 0;
        for (const Lesson& lesson : loadLessonLibrary().lessons) {
            QTest::newRow(qUtf8Printable(lesson.name)) << row++;
        }
    }

    void everyStepSetsUpTheViewThatItNames() {
        QFETCH(int, row);
        giveLesson(row, "usual");
    }

    void twoLessonsCanBeGivenOnAProjector() {
        press(Qt::Key_F11);
        giveLesson(0, "large");
        applyScheme(Scheme::Dark);
        giveLesson(4, "large");
    }

    void presentingEnlargesEverythingAndGoesBackExactly() {
        dock().start(require(loadLesson("ssa")));
        for (int step = 1; step <= 3; ++step) { // Its graph fits, and so could be shrunk back.
            press(Qt::Key_PageDown, Qt::AltModifier);
        }
        press(Qt::Key_Return, Qt::AltModifier);
        user_->clickTab("Scatter");
        const QMap<QString, double> usual = sizesOfThings();
        press(Qt::Key_F11);
        const QMap<QString, double> large = sizesOfThings();
        for (const QString& thing : usual.keys()) {
            QVERIFY2(large[thing] > 1.25 * usual[thing],
                     qUtf8Printable(
                         QString("%1: %2 to %3").arg(thing).arg(usual[thing]).arg(large[thing])));
        }
        QCOMPARE(user_->window().size(), QSize(1280, 720));
        press(Qt::Key_F11);
        QCOMPARE(sizesOfThings(), usual);
        QCOMPARE(user_->window().size(), QSize(1280, 720));
    }

    void theOtherDocksComeBackAndTheLessonIsNotSavedInTheLayout() {
        const auto project = [this] { return user_->window().findChild<QDockWidget*>("Project"); };
        const int width = project()->width();
        QVERIFY(!dock().isVisible());
        dock().start(require(loadLesson("ssa")));
        QVERIFY(!project()->isVisible() && shownMode() == nullptr);
        dock().toggleViewAction()->trigger();
        QTRY_COMPARE(project()->width(), width);
        QVERIFY(project()->isVisible() && shownMode() != nullptr);

        press(Qt::Key_F1);
        QVERIFY(user_->window().close());
        user_.reset();
        user_ = std::make_unique<WindowDriver>();
        QVERIFY(project()->isVisible() && !dock().isVisible());
    }

    void aTeachersLessonRunsNothingUntilItIsTrusted() {
        const Sandbox sandbox;
        sandbox.write("l/a.c", "int f(void) { return 1; }\n");
        const QString wrapper = sandbox.writeScript("wrap", "touch \"$0.ran\"; exec \"$@\"");
        const QString picture = sandbox.path("outside.png");
        QVERIFY(user_->window().grab().save(picture));
        const QString text =
            "# Mine\n## Step\n<b>raw</b> ![](<" + picture +
            ">)\n```view\nmode: inspect\nfile: a.c\nfunction: f\nflags: -wrapper '" + wrapper +
            "'\n```\n### Predict\nWhat?\n### Answer\nThis.\n";
        for (const QString ending : {"", "The teacher has changed it."}) {
            QFile::remove(wrapper + ".ran");
            dock().start(require(loadLesson(sandbox.write("l/l.md", (text + ending).toUtf8()))));
            press(Qt::Key_PageDown, Qt::AltModifier);
            VERIFY_CONTAINS(shownText(), "<b>raw</b>");
            QVERIFY(user_->find<LessonText>().document()->size().height() < 400);
            press(Qt::Key_Return, Qt::AltModifier);
            VERIFY_CONTAINS(user_->banners(), "only if you trust");
            QVERIFY(!QFile::exists(wrapper + ".ran") && shownMode() == nullptr);
            press(Qt::Key_U, Qt::AltModifier);
            QTRY_VERIFY_WITH_TIMEOUT(shownMode() != nullptr, 120000);
            QVERIFY(QFile::exists(wrapper + ".ran"));
        }
        QVERIFY(!QFile::exists(sandbox.path("l/.gcc-ai")));
    }

    void saysWhenTheStudentsCopyDiffersAndRestoresIt() {
        const Lesson lesson = require(loadLesson("ssa"));
        const QString copy = studentFolderOf(lesson) + "/in_range.c";
        VERIFY_OK(writeCacheFile(copy, "int other(void) { return 0; }\n"));
        dock().start(lesson);
        press(Qt::Key_PageDown, Qt::AltModifier);
        press(Qt::Key_Return, Qt::AltModifier);
        VERIFY_CONTAINS(user_->banners(), "You have changed in_range.c");
        press(Qt::Key_E, Qt::AltModifier);
        QTRY_COMPARE_WITH_TIMEOUT(user_->session().selection().symbol, "in_range", 120000);
        QCOMPARE(require(readFile(copy)), lesson.files["in_range.c"]);
    }

    void anAnswerThatScrollsCanBeDrawnAgain() {
        dock().start(require(loadLesson("ssa")));
        press(Qt::Key_PageDown, Qt::AltModifier);
        press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(shownMode() != nullptr); // Asking for the current mode lifts the curtain too.
        auto& text = user_->find<LessonText>();
        text.setMaximumHeight(150);
        for (int look = 0; look < 2; ++look) {
            press(Qt::Key_Return, Qt::AltModifier);
            QTRY_VERIFY(text.verticalScrollBar()->value() > 0);
        }
    }

    void startsFromTheCommandLine() {
        const Sandbox sandbox;
        const QString program = builtProgram("gcc-ai-workbench");
        QCOMPARE(
            sandbox.run(program, {"--lesson", "loops", "--present", "--screenshot", "s.png"}).code,
            0);
        QCOMPARE(QImage(sandbox.path("s.png")).size(), QSize(1280, 720));
        const ProcessResult refused = sandbox.run(program, {"--lesson", "nonsense"});
        QCOMPARE(refused.code, 2);
        VERIFY_CONTAINS(refused.errors, "The lessons are: ssa");
    }

private:
    LessonDock& dock() { return user_->find<LessonDock>(); }
    QString shownText() { return user_->find<LessonText>().toPlainText(); }

    Mode* shownMode() {
        const QList<Mode*> modes = user_->window().findChildren<Mode*>();
        const auto shown = std::ranges::find_if(modes, &QWidget::isVisible);
        return shown != modes.end() ? *shown : nullptr;
    }

    /// One job's end may start the next, a turn of the event loop later.
    void settle() {
        for (int quietTurns = 0; quietTurns < 3;) {
            QTest::qWait(5);
            quietTurns = user_->session().jobs().isIdle() ? quietTurns + 1 : 0;
        }
    }

    void pressOnly(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QWidget* focus = QApplication::focusWidget();
        QTest::keyClick(focus != nullptr ? focus : &user_->window(), key, modifiers);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        pressOnly(key, modifiers);
        settle();
    }

    void takePicture(const QString& name) {
        if (const QString folder = qEnvironmentVariable("GCC_AI_PICTURES"); !folder.isEmpty()) {
            QVERIFY(user_->window().grab().save(folder + '/' + name + ".png"));
        }
    }

    /// By keyboard alone.
    void giveLesson(int row, const QString& size) {
        const Lesson lesson = loadLessonLibrary().lessons.at(row);
        press(Qt::Key_F1);
        pressOnly(Qt::Key_Home);
        for (int down = 0; down < row; ++down) {
            pressOnly(Qt::Key_Down);
        }
        takePicture(size + "-list");
        press(Qt::Key_Return);
        VERIFY_CONTAINS(shownText(), lesson.title);
        takePicture(size + '-' + lesson.name);
        int number = 0;
        for (const LessonStep& step : lesson.steps) {
            const QString name = QString("%1-%2-%3").arg(size, lesson.name).arg(++number);
            press(Qt::Key_PageDown, Qt::AltModifier);
            QVERIFY2(shownText().startsWith(step.title), qUtf8Printable(name));
            QVERIFY(!shownText().contains("\nAnswer\n") && shownMode() == nullptr);
            QCOMPARE(user_->find<CodeEditor>("Source of the step").buffer().bytes,
                     lesson.files[step.scene.file]);
            takePicture(name + "-predict");

            look(step.scene);
            VERIFY_CONTAINS(shownText(), "\nAnswer\n");
            takePicture(name);
            verifyScene(step.scene, resolvePath(studentFolderOf(lesson)));
            QVERIFY2(!QTest::currentTestFailed(), qUtf8Printable(name));
            QCOMPARE(user_->window().size(), QSize(1280, 720));
        }
        press(Qt::Key_PageDown, Qt::AltModifier);
        QVERIFY(user_->find<QListWidget>("Lessons").hasFocus());
    }

    void look(const Scene& scene) {
        pressOnly(Qt::Key_Return, Qt::AltModifier);
        QTRY_VERIFY_WITH_TIMEOUT(shownMode() != nullptr, 120000);
        // A whole bootstrap is slow, and the check of the claims runs each of them.
        if (scene.view == Scene::View::Bootstrap) {
            VERIFY_CONTAINS(user_->banners(), "Building");
            pressOnly(Qt::Key_Period, Qt::ControlModifier);
        }
        settle();
    }

    void verifyScene(const Scene& scene, const QString& folder) {
        QVERIFY(shownMode() != nullptr);
        QCOMPARE(shownMode()->name(), scene.modeName());
        const QString command = shownMode()->commandLine();
        if (scene.view == Scene::View::Bootstrap) {
            QCOMPARE(command, QString("gcc-ai bootstrap --seed gcc ") +
                                  (scene.embedsTime ? "--embed-time " : "") +
                                  (scene.usesMarkedSeed ? "--trusting-trust " : "") +
                                  "--out chain");
            return;
        }
        const Program program = scene.program(folder);
        QVERIFY(user_->session().program() == program);
        if (!scene.function.isEmpty()) {
            QCOMPARE(user_->session().selection().symbol, scene.function);
        }
        if (scene.view == Scene::View::Inspect) {
            QVERIFY(!user_->find<GraphView>().graph().nodes.empty());
            QCOMPARE(user_->find<CodeEditor>("Source code").currentLine(), scene.line);
        } else if (scene.view == Scene::View::Passes) {
            const auto& view = user_->find<TourView>();
            QVERIFY(view.stop() != nullptr);
            QCOMPARE(view.stop()->pass.step().pass, scene.pass);
            QCOMPARE(view.tour()->other != nullptr, !scene.againstFlags.isEmpty());
            QCOMPARE(view.tour()->journey().symbol,
                     scene.clone.isEmpty() ? scene.function : scene.clone);
        } else if (scene.view == Scene::View::Lab) {
            QCOMPARE(command, scene.labRequest(program).commandLine());
            QVERIFY2(user_->banners().contains("promoted", Qt::CaseInsensitive),
                     qUtf8Printable(user_->banners()));
        } else if (scene.view == Scene::View::Repair) {
            QCOMPARE(command, scene.repairRequest(program).commandLine());
            VERIFY_CONTAINS(user_->banners(), scene.file);
        } else {
            const auto& page = user_->find<SpecialisePage>();
            QVERIFY(page.isVisible() && page.residual());
            QCOMPARE(page.residual()->function.name, scene.function + ".1");
        }
    }

    /// As painted, since a dock does not tell which font it uses.
    int widthOfDockTitle() {
        const QImage strip =
            dock().grab({0, 0, dock().width() / 2, dock().widget()->y()}).toImage();
        QRect ink;
        for (int x = 0; x < strip.width(); ++x) {
            for (int y = 0; y < strip.height(); ++y) {
                if (std::abs(strip.pixelColor(x, y).lightness() - colors().ink.lightness()) < 100) {
                    ink |= QRect(x, y, 1, 1);
                }
            }
        }
        return ink.width();
    }

    QMap<QString, double> sizesOfThings() {
        const auto& table = user_->find<QTableView>("Functions");
        const auto& graph = user_->find<GraphView>();
        const QTextDocument& text = *user_->find<LessonText>().document();
        QMap<QString, double> sizes{
            {"editor", user_->find<CodeEditor>("Source code").textHeight(0)},
            {"dock title", widthOfDockTitle()},
            {"example", user_->window().findChild<QCommandLinkButton*>()->heightForWidth(200)},
            {"table heading", table.columnWidth(3)},
            {"lesson", text.find("d_1").charFormat().font().pointSizeF()},
            {"chart", user_->find<Chart>().xAxis->tickLabelFont().pointSizeF()},
            {"graph", graph.transform().mapRect(graph.graph().nodes.at(2).box).width()}};
        int number = 0;
        for (const QWidget* widget : user_->window().findChildren<QWidget*>()) {
            sizes[QString("%1 %2").arg(widget->metaObject()->className()).arg(++number)] =
                widget->font().pointSizeF();
        }
        return sizes;
    }

    std::unique_ptr<WindowDriver> user_;
};

REGISTER_TEST(LessonDockTest)

} // namespace gccai::test

#include "lesson_dock_test.moc"

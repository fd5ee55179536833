#include "tests/support/captures.h"
#include "tests/support/plugin_run.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/common/chart.h"
#include "views/passes/graph_diff.h"
#include "views/passes/ir_text.h"
#include "views/passes/pass_list.h"
#include "views/passes/size_chart.h"
#include "views/passes/step_notes.h"
#include "views/passes/tour_view.h"

namespace gccai::test {

class PassesModeTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        QSettings().clear();
        sandbox_ = std::make_unique<Sandbox>();
        user_ = std::make_unique<WindowDriver>();
        user_->clickTab("Passes");
        user_->open(sandbox_->write("a.c", exampleFile("journey/journey.c")));
        follow("brighten");
    }

    void cleanup() { user_.reset(); }

    void stepsFromSourceToVectorisedAssembly() {
        QCOMPARE(pass(), "tree-original");
        user_->window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user_->window()));
        auto& list = user_->find<PassList>();
        list.setFocus();
        QTest::keyClick(&list, Qt::Key_Down);
        QCOMPARE(pass(), "tree-gimple");
        QStringList seen;
        while (pass() != "rtl-final" && seen.size() < 100) {
            QTest::keyClick(&list, Qt::Key_Right);
            seen << pass();
            QVERIFY(view().stop()->isEventful);
        }
        QVERIFY(seen.contains("tree-vect") && !seen.contains("ipa-cp"));
        VERIFY_CONTAINS(code().text(), "paddd");
        QTest::keyClick(&list, Qt::Key_Left);
        QCOMPARE(pass(), seen[seen.size() - 2]);
        QCOMPARE(user_->window().size(), QSize(1280, 720));
    }

    void playsAndFollowsTheChart() {
        user_->clickButton("Play");
        QTRY_COMPARE(pass(), "tree-lower");
        user_->clickButton("Play");
        Chart& chart = user_->find<SizeChart>().chart();
        const double end = chart.xAxis->coordToPixel(double(view().tour()->stops.size()) - 1);
        QTest::mouseClick(&chart, Qt::LeftButton, {}, {int(end), chart.height() / 2});
        QCOMPARE(pass(), "rtl-final");
    }

    void explainsAPassAndItsWords() {
        user_->clickRow("Passes", "tree-vect");
        VERIFY_CONTAINS(user_->find<StepNotes>().toPlainText(), "Loop vectorisation.");
        VERIFY_CONTAINS(user_->find<StepNotes>().toPlainText(), "Line 9: loop vectorized");
        QHelpEvent hover(QEvent::ToolTip, pointOf(code(), "PHI"), {});
        QApplication::sendEvent(code().viewport(), &hover);
        VERIFY_CONTAINS(QToolTip::text(), "where paths meet");
        QVERIFY(!code().text().contains("VDEF"));
        trigger("&Virtual operands");
        VERIFY_CONTAINS(code().text(), "VDEF");
    }

    void sourceCodeAndAssemblyHighlightEachOther() {
        user_->clickRow("Passes", "tree-lim2");
        auto& source = user_->find<CodeEditor>("Followed source");
        auto& assembly = user_->find<IrText>("Assembly");
        click(source, "int lift");
        VERIFY_CONTAINS(code().emphasisedLines().join(), " + 8;");
        VERIFY_CONTAINS(assembly.emphasisedLines().join(), "imull");
        VERIFY_CONTAINS(user_->find<QLabel>("History of the line").text(),
                        "moved by <a href=\"tree-lim2\"");

        user_->clickTab("Assembly");
        click(assembly, "paddd");
        QCOMPARE(source.markedLines(), std::vector{11});
        click(code(), "PHI");
        QCOMPARE(source.markedLines(), std::vector<int>());

        user_->clickTab("Graph");
        auto& graph = user_->find<GraphDiff>();
        QTRY_COMPARE(graph.graph().nodes.size(), 4);
        const auto first = std::ranges::find(graph.graph().nodes, "bb 2", &GraphNode::title);
        QCOMPARE(first->change, Change::Changed);
        QTest::mouseClick(&graph, Qt::LeftButton, {},
                          graph.transform().map(first->box.center()).toPoint());
        QCOMPARE(source.markedLines(), std::vector{16});
    }

    void followsBranchesAndInlining() {
        follow("checked_divide");
        user_->clickRow("Passes", "checked_divide.cold");
        user_->waitUntilIdle();
        QCOMPARE(view().tour()->journey().symbol, "checked_divide.cold");
        follow("square");
        VERIFY_CONTAINS(user_->banners(), "inlined into brighten (by tree-einline)");
        user_->clickButton("Follow it there");
        user_->waitUntilIdle();
        QCOMPARE(user_->session().selection().symbol, "brighten");
        QCOMPARE(pass(), "tree-einline");
        follow("brigten");
        VERIFY_CONTAINS(user_->banners(), "Did you mean brighten?");
    }

    void aWhatIfBecomesARuleOrACandidate() {
        user_->clickRow("Passes", "tree-ivopts");
        user_->clickButton("What if this pass were off?");
        user_->waitUntilIdle();
        QCOMPARE(pass(), "rtl-final");
        QVERIFY(view().stop()->diff->changed());
        VERIFY_CONTAINS(user_->banners(), "first differ after tree-ivopts. The function goes from");
        user_->clickButton("Send to the Lab");
        VERIFY_CONTAINS(user_->column("Candidates").join(' '), "without-tree-ivopts");
        user_->clickTab("Passes");
        user_->clickButton("Make it a rule");
        auto& policy = user_->find<CodeEditor>("Policy");
        QVERIFY(policy.isVisible());
        QVERIFY(policy.text().endsWith("\ndisable_pass=tree-ivopts if function==\"brighten\"\n"));
    }

    void comparesSideBySideAndCopiesTheCommand() {
        user_->clickButton("Compare…");
        user_->type("Added flags", "-fno-tree-vectorize", true);
        user_->waitUntilIdle();
        QCOMPARE(pass(), "tree-vect");
        QVERIFY(user_->find<IrText>("Earlier code").isVisible());
        VERIFY_CONTAINS(user_->find<IrText>("Earlier code").text(), "vector(4)");
        QVERIFY(!code().text().contains("vector(4)"));

        user_->clickButton("Copy as command");
        const QString command =
            QApplication::clipboard()->text().replace(0, 6, builtProgram("gcc-ai"));
        VERIFY_CONTAINS(sandbox_->run("sh", {"-c", command}).output, "MEM <vector(4) int>");
        user_->clickButton("Stop comparing");
        user_->waitUntilIdle();
        QVERIFY(user_->find<CodeEditor>("Followed source").isVisible());
    }

    void bothSidesOfAComparisonStayLevel() {
        const QByteArray calls = QByteArray("use();\n").repeated(300);
        user_->open(sandbox_->write("long.c", "void use(void);\nint f(void) {\n" + calls +
                                                  "#ifdef ONE\nreturn 1;\n#endif\nreturn 0;\n}\n"));
        follow("f");
        user_->clickButton("Compare…");
        user_->type("Added flags", "-DONE", true);
        user_->waitUntilIdle();
        const IrText& earlier = user_->find<IrText>("Earlier code");
        QTRY_VERIFY(code().firstVisibleLine() > 250);
        QTRY_COMPARE(earlier.firstVisibleLine(), code().firstVisibleLine());
        QTest::keyClick(&code(), Qt::Key_Home, Qt::ControlModifier);
        QTRY_COMPARE(earlier.firstVisibleLine(), 0);
    }

    void staysOnItsPassWhenTheSourceChanges() {
        user_->clickRow("Passes", "tree-ccp1");
        const QByteArray source = sandbox_->read("a.c");
        sandbox_->write("a.c", source + "oops");
        QTRY_VERIFY_WITH_TIMEOUT(user_->banners().contains("does not compile"), 60'000);
        sandbox_->write("a.c", QByteArray(source).replace("base = 4", "base = 21"));
        QTRY_VERIFY_WITH_TIMEOUT(code().text().contains(" + 42;"), 60'000);
        QCOMPARE(pass(), "tree-ccp1");
    }

    void anotherProjectTakesTheOldButtonsAway() {
        user_->clickRow("Passes", "tree-ivopts");
        user_->clickButton("What if this pass were off?");
        user_->waitUntilIdle();
        user_->open(sandbox_->write("other/compile_commands.json", "[]"));
        QVERIFY(!user_->banners().contains("tree-ivopts"));
    }

    void dropsATourThatIsOutdatedWhileTheModeIsHidden() {
        user_->clickRow("Passes", "tree-ivopts");
        user_->clickButton("What if this pass were off?");
        user_->window().showMode("inspect");
        Selection another = user_->session().selection();
        another.symbol = "checked_divide";
        user_->session().select(another);
        user_->waitUntilIdle();
        QVERIFY(view().tour()->other == nullptr);
        user_->clickTab("Passes");
        user_->waitUntilIdle();
        QCOMPARE(view().tour()->journey().symbol, "checked_divide");
    }

    void bisectsAndShowsThePass() {
        user_->open(sandbox_->write("wrong/a.c", programBrokenByATailCall("return 3;")));
        user_->clickButton("Bisect…");
        user_->type("Test command", "{binary}", true);
        user_->waitUntilIdle();
        VERIFY_CONTAINS(user_->banners(), "tree-tailc in ask turns it");
        user_->clickButton("Show the pass");
        user_->waitUntilIdle();
        QCOMPARE(pass(), "tree-tailc");
        VERIFY_CONTAINS(linesMarked(view().stop()->pass.step(), '+'), "[tail call]");
    }

private:
    void follow(const QString& function) {
        user_->type("Function name", function, true);
        user_->waitUntilIdle();
    }

    void trigger(const QString& text) {
        const QList<QAction*> actions = user_->window().findChildren<QAction*>();
        (*std::ranges::find(actions, text, &QAction::text))->trigger();
    }

    static QPoint pointOf(CodeEditor& editor, const char* text) {
        const long place = editor.buffer().bytes.indexOf(text) + 1;
        editor.SendScintilla(CodeEditor::SCI_SCROLLRANGE, place, place);
        return {int(editor.SendScintilla(CodeEditor::SCI_POINTXFROMPOSITION, 0UL, place)),
                int(editor.SendScintilla(CodeEditor::SCI_POINTYFROMPOSITION, 0UL, place)) + 4};
    }

    static void click(CodeEditor& editor, const char* text) {
        QTest::mouseClick(editor.viewport(), Qt::LeftButton, {}, pointOf(editor, text));
    }

    TourView& view() { return user_->find<TourView>(); }
    IrText& code() { return user_->find<IrText>("Code"); }
    QString pass() { return view().stop() != nullptr ? view().stop()->pass.step().pass : ""; }

    std::unique_ptr<Sandbox> sandbox_;
    std::unique_ptr<WindowDriver> user_;
};

REGISTER_TEST(PassesModeTest)

} // namespace gccai::test

#include "passes_mode_test.moc"

#include "tests/support/plugin_run.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/common/chart.h"
#include "views/common/code_editor.h"
#include "views/common/file_editor.h"
#include "views/common/graph_pane.h"
#include "views/common/graph_view.h"
#include "views/inspect/feature_histogram.h"
#include "views/inspect/feature_scatter.h"
#include "views/inspect/function_table.h"

namespace gccai::test {

class InspectModeTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        QSettings().clear();
        sandbox_ = std::make_unique<Sandbox>();
        for (const char* name : {"arrays.c", "calculator.c", "loops.h"}) {
            sandbox_->write(name, exampleFile(QString("loops/") + name));
        }
        user_ = std::make_unique<WindowDriver>();
        for (QAbstractItemModel* model : {user_->find<QTableView>("Functions").model(),
                                          user_->find<QTreeView>("Files").model()}) {
            new QAbstractItemModelTester(model, model);
        }
        user_->open(sandbox_->path());
        select("find");
    }

    void cleanup() { user_.reset(); }

    void aBlockAndItsSourceSelectEachOther() {
        QCOMPARE(view().graph().nodes.size(), 9U);
        QTest::mouseClick(&view(), Qt::LeftButton, {}, positionOf(4));
        QCOMPARE(editor().markedLines(), std::vector{8});
        QCOMPARE(editor().currentLine(), 8);

        clickLine(7);
        QCOMPARE(selectedBlocks(), std::vector{3});
        clickLine(17); // In another function.
        QCOMPARE(user_->session().selection().symbol, "insertion_sort");
        QCOMPARE(user_->find<FunctionTable>().currentIndex().data().toString(), "insertion_sort");
        QCOMPARE(selectedBlocks().size(), 1U);
    }

    void theKeyboardWalksAndFoldsTheGraph() {
        for (int step = 0; step < 3; ++step) {
            QTest::keyClick(&view(), Qt::Key_Down);
        }
        QCOMPARE(selectedBlocks(), std::vector{6}); // After entry and bb 2: the loop's header.
        for (const std::size_t nodes : {7U, 9U}) {
            QTest::keyClick(&view(), Qt::Key_Return);
            user_->waitUntilIdle();
            QCOMPARE(view().graph().nodes.size(), nodes);
        }
    }

    void showsDominatorsAndSearches() {
        user_->clickButton("Dominators");
        user_->waitUntilIdle();
        QCOMPARE(view().graph().edges.size(), 7U);
        user_->type("Search GIMPLE", "phi", true);
        QCOMPARE(view().emphasis().matches.size(), 2U);
        QCOMPARE(selectedBlocks(), std::vector{6});
    }

    void aLargeGraphOpensFolded() {
        sandbox_->write("big.c", interpreterWithCases(400));
        QTRY_VERIFY_WITH_TIMEOUT(user_->column("Functions").contains("run"), 120000);
        select("run");
        QVERIFY(view().graph().nodes.size() <= 80);
        clickLine(200);
        const GraphNode& node = view().graph().nodes.at(*view().emphasis().selected.begin());
        QCOMPARE(node.place, "line 200");
    }

    void exportsGraphAndChart() {
        user_->clickTab("Scatter");
        for (const auto& [suffix, mark] :
             {std::pair("svg", "<svg"), std::pair("png", "PNG"), std::pair("pdf", "%PDF")}) {
            VERIFY_OK(user_->find<GraphPane>().save(sandbox_->path(QString("graph.") + suffix)));
            VERIFY_OK(user_->find<FeatureScatter>().chart().save(
                sandbox_->path(QString("chart.") + suffix)));
            QVERIFY(sandbox_->read(QString("graph.") + suffix).contains(mark));
            QVERIFY(sandbox_->read(QString("chart.") + suffix).contains(mark));
        }
        VERIFY_CONTAINS(sandbox_->read("graph.svg"), "i_5 = PHI &lt;");
        VERIFY_CONTAINS(sandbox_->read("chart.svg"), "Complexity");
        VERIFY_OK(user_->find<GraphPane>().save(sandbox_->path("graph.dot")));
        QVERIFY(sandbox_->run("dot", {"graph.dot"}).succeeded());
    }

    void theTableFiltersSortsAndMatchesItsCommand() {
        auto& table = user_->find<FunctionTable>();
        user_->type("Filter", "max_loop_depth>=2");
        QCOMPARE(user_->column("Functions"), (QStringList{"insertion_sort", "multiply"}));
        QHeaderView* header = table.horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(3) + 20, 8});
        QCOMPARE(user_->column("Functions"), (QStringList{"multiply", "insertion_sort"}));
        table.showColumns({"function", "loops"});
        VERIFY_OK(table.saveCsv(sandbox_->path("window.csv")));
        QCOMPARE(sandbox_->read("window.csv"),
                 "function,loops\r\nmultiply,3\r\ninsertion_sort,2\r\n");

        user_->clickButton("Copy as command");
        const QString command = "PATH=\"$0:$PATH\"; " + QApplication::clipboard()->text();
        QCOMPARE(sandbox_->run("sh", {"-c", command, builtProgram("")}).output.simplified(),
                 "Function Loops multiply 3 insertion_sort 2");
    }

    void aFunctionThatIsSelectedBeforeItsRowComesIsScrolledTo() {
        QByteArray source;
        for (int number = 0; number < 60; ++number) {
            source += "void f" + QByteArray::number(number) + "(void) {}\n";
        }
        user_->window().openProject(sandbox_->write("many/many.c", source));
        user_->session().select(
            {.unit = "many.c", .symbol = "f59", .file = user_->session().program().project});
        user_->waitUntilIdle();
        const auto& table = user_->find<FunctionTable>();
        QCOMPARE(table.currentIndex().data().toString(), "f59");
        QVERIFY(table.viewport()->rect().intersects(table.visualRect(table.currentIndex())));
    }

    void theChartsLeadToFunctions() {
        user_->clickTab("Scatter");
        auto& scatter = user_->find<FeatureScatter>();
        const FunctionRecord* evaluate = user_->session().inspection().result().functions().back();
        QTest::mouseClick(&scatter.chart(), Qt::LeftButton, {},
                          scatter.positionOf(*evaluate).toPoint());
        QCOMPARE(user_->session().selection().symbol, "evaluate");

        user_->clickTab("Histogram");
        Chart& histogram = user_->find<FeatureHistogram>().chart();
        QTest::mouseClick(&histogram, Qt::LeftButton, {},
                          {qRound(histogram.xAxis->coordToPixel(1)), 40});
        QCOMPARE(user_->column("Functions"), QStringList{"evaluate"}); // 16 to 31 blocks.
    }

    void detailsShowTripCounts() {
        select("multiply");
        user_->clickTab("Details");
        user_->clickRow("Loops and values", "loop 1");
        VERIFY_CONTAINS(user_->find<QTreeWidget>("Loops and values").currentItem()->text(2),
                        "trips: 8;");
        QCOMPARE(editor().currentLine(), 29);
    }

    void savingShowsErrorsInlineAndRecompilesOnlyThatFile() {
        editor().insertAt("blunder", 10, 0);
        QTest::keyClick(&editor(), Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(editor().annotation(10).contains("error"), 60000);
        user_->waitUntilIdle();
        QCOMPARE(user_->column("Functions"), QStringList{"evaluate"});
        QVERIFY(user_->session().inspection().result().findUnit("calculator.c")->fromCache);
        VERIFY_CONTAINS(view().message(), "does not compile");

        sandbox_->write("arrays.c", exampleFile("loops/arrays.c")); // Mended in another editor.
        QTRY_COMPARE_WITH_TIMEOUT(view().graph().nodes.size(), 9U, 60000);
        QTRY_VERIFY(!editor().text().contains("blunder"));
        QCOMPARE(editor().annotation(10), "");
    }

    void editsSurviveBrowsingAndAnOutsideChange() {
        editor().insertAt("/* mine */", 0, 0);
        select("evaluate");
        select("find");
        sandbox_->write("arrays.c", "int theirs;\n");
        QTRY_VERIFY(user_->banners().contains("Another program changed"));
        user_->clickButton("Save");
        QCOMPARE(sandbox_->read("arrays.c"), "int theirs;\n");
        user_->clickButton("Save mine");
        QVERIFY(sandbox_->read("arrays.c").startsWith("/* mine */"));
    }

    void savingAsksBeforeItReplacesAFileThatGrewTooLargeToRead() {
        editor().insertAt("/* mine */", 0, 0);
        const qint64 size = 65 << 20;
        QVERIFY(QFile::resize(sandbox_->path("arrays.c"), size));
        QVERIFY(!user_->find<FileEditor>().save());
        QCOMPARE(QFileInfo(sandbox_->path("arrays.c")).size(), size);
    }

    void savingKeepsTheFilesOwnBytes() {
        user_->open(
            sandbox_->write("dos.c", "\xEF\xBB\xBF/* \xE9 */\r\nint f(void) { return 0; }\r\n"));
        editor().goToLine(3);
        QTest::keyClicks(&editor(), "int x;");
        QTest::keyClick(&editor(), Qt::Key_Return);
        user_->clickButton("Save");
        QCOMPARE(sandbox_->read("dos.c"),
                 "\xEF\xBB\xBF/* \xE9 */\r\nint f(void) { return 0; }\r\nint x;\r\n");
    }

private:
    GraphView& view() { return user_->find<GraphView>(); }
    CodeEditor& editor() { return user_->find<CodeEditor>(); }

    void select(const QString& function) {
        user_->clickRow("Functions", function);
        user_->waitUntilIdle();
    }

    void clickLine(int line) {
        editor().setFirstVisibleLine(line - 3);
        QTest::mouseClick(editor().viewport(), Qt::LeftButton, {},
                          {200, editor().textHeight(0) * 5 / 2});
        user_->waitUntilIdle();
    }

    QPoint positionOf(int block) {
        user_->clickButton("Fit");
        const Graph& graph = view().graph();
        return view()
            .transform()
            .map(graph.nodes[graph.nodeOfBlock.at(block)].box.center())
            .toPoint();
    }

    std::vector<int> selectedBlocks() {
        std::vector<int> blocks;
        for (const int node : view().emphasis().selected) {
            blocks.push_back(view().graph().nodes[node].block.value_or(-1));
        }
        return blocks;
    }

    std::unique_ptr<Sandbox> sandbox_;
    std::unique_ptr<WindowDriver> user_;
};

REGISTER_TEST(InspectModeTest)

} // namespace gccai::test

#include "inspect_mode_test.moc"

#include "plugin/schema/features.h"
#include "tests/support/plugin_run.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

constexpr auto searchLoop = "int find(const int* a, int n, int x) {\n"
                            "  for (int i = 0; i < n; i++)\n"
                            "    if (a[i] == x)\n"
                            "      return i;\n"
                            "  return -1;\n"
                            "}\n";

QString differences(const Json& record, const std::map<std::string, int>& expected) {
    QStringList wrong;
    for (const auto& [key, count] : expected) {
        if (record.at(key) != count) {
            wrong.append(QString("%1 is %2, not %3")
                             .arg(key.c_str())
                             .arg(record[key].get<int>())
                             .arg(count));
        }
    }
    return wrong.join("; ");
}

} // namespace

class FeaturesTest : public QObject {
    Q_OBJECT

private slots:
    void countsASearchLoop_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("C") << "a.c" << QStringList{"-O2"};
        QTest::newRow("C with -g") << "a.c" << QStringList{"-O2", "-g"};
        QTest::newRow("C++") << "a.cpp" << QStringList{"-O2"};
    }

    // entry -> 2 [i = 0] -> 6 [PHI i; if (i < n)] -> 3 [4 to load a[i]; if] -> 5 [i++] -> 6.
    // 3 -> 4 [result = i; hint], 6 -> 7 [result = -1], both -> 8 [PHI; return] -> exit.
    void countsASearchLoop() {
        QFETCH(QString, file);
        QFETCH(QStringList, flags);
        const Json find = compileCode(file, searchLoop, flags).find("function-ir", "find");
        QCOMPARE(stringField(find, "schema"), "gcc-ai.telemetry.v3");
        QCOMPARE(differences(find, {{"basic_blocks", 9},
                                    {"gimple_statements", 1 + 1 + 5 + 1 + 2 + 1 + 1},
                                    {"phi_nodes", 2},
                                    {"calls", 0},
                                    {"branches", 2},
                                    {"edges", 10},
                                    {"memory_reads", 2}, // The load and the return.
                                    {"memory_writes", 0},
                                    {"back_edges", 1},
                                    {"max_loop_depth", 1},
                                    {"dominator_height", 4}, // entry, 2, 6, 3, 5
                                    {"cyclomatic_complexity", 10 - 9 + 2},
                                    {"max_out_degree", 2},
                                    {"indirect_accesses", 1},
                                    {"peak_live_ssa_names", 5}, // a, n, x, i and one temporary
                                    {"loops", 1},
                                    {"loop_exits", 2},
                                    {"line", 1},
                                    {"end_line", 6}}),
                 "");
    }

    void countsCallsStoresAndFloats() {
        // 1: _1 = x * y   2: _2 = _1 + 1.0   3: *out = _2   4: g(&local)   5: f()
        // 6: the end of local's life   7: return
        const PluginRun run =
            compileCode("a.c", "void g(int*);\n"
                               "void mix(double* out, double x, double y, void (*f)(void)) {\n"
                               "  int local; *out = x * y + 1.0; g(&local); f(); }\n");
        QCOMPARE(differences(run.find("function-ir", "mix"), {{"basic_blocks", 3},
                                                              {"gimple_statements", 7},
                                                              {"float_ops", 3},
                                                              {"calls", 2},
                                                              {"indirect_calls", 1},
                                                              {"indirect_accesses", 1},
                                                              {"address_taken_locals", 1},
                                                              {"memory_writes", 4},
                                                              {"memory_reads", 5},
                                                              {"cyclomatic_complexity", 1}}),
                 "");
    }

    void countsASwitchAsOneBranch() {
        const PluginRun run =
            compileCode("a.c", "int g(int); int pick(int x) { switch (x) {\n"
                               "case 1: return g(1); case 2: case 3: return g(2);\n"
                               "case 9: return g(3); default: return 0; } }\n");
        QCOMPARE(
            differences(run.find("function-ir", "pick"), {{"branches", 1}, {"max_out_degree", 4}}),
            "");
        QStringList labels;
        for (const Edge& edge : run.find("function-cfg", "pick").get<Cfg>().edges) {
            labels += edge.cases;
        }
        labels.sort();
        QCOMPARE(labels, (QStringList{"1", "2 ... 3", "9", "default"}));
    }

    void recordsTheLoopTreeAndTripCounts() {
        const PluginRun run = compileCode("a.c", "void clear(int m[8][5]) {\n"
                                                 "  for (int r = 0; r < 8; r++)\n"
                                                 "    for (int c = 0; c < 5; c++)\n"
                                                 "      m[r][c] = 0;\n}\n");
        auto loops = run.find("function-ir", "clear")["loop_tree"].get<std::vector<Loop>>();
        std::ranges::sort(loops, {}, &Loop::depth);
        QCOMPARE(loops.size(), 2U);
        QCOMPARE(loops[1].parent, loops[0].id);
        QCOMPARE(std::pair(loops[0].line, loops[1].line), std::pair(2, 3));
        QCOMPARE(loops[1].exits.size(), 1U);

        QMap<int, QString> trips;
        for (const Json& loop : run.find("function-ranges", "clear").value("loops", Json())) {
            trips[loop["id"]] = stringField(loop, "trip_count");
        }
        QCOMPARE(trips, (QMap<int, QString>{{loops[0].id, "8"}, {loops[1].id, "5"}}));
    }

    void recordsValueRanges() {
        const PluginRun run = compileCode("a.c", "int low(int x) { return (x & 15) + 1; }");
        VERIFY_CONTAINS(toJsonLine(run.find("function-ranges", "low")["values"]),
                        R"([["1","16"]])");
    }

    void givesCxxSymbolsSignaturesAndExceptionEdges() {
        const PluginRun run =
            compileCode("a.cpp", "namespace n { struct S { ~S(); int f(char) const; };\n"
                                 "void g(); int S::f(char) const { S s; g(); return 1; } }");
        QCOMPARE(stringField(run.find("function-ir", "_ZNK1n1S1fEc"), "signature"),
                 "n::S::f(char) const");
        const Cfg cfg = run.find("function-cfg", "_ZNK1n1S1fEc").get<Cfg>();
        QVERIFY(std::ranges::any_of(cfg.edges,
                                    [](const Edge& edge) { return (edge.flags & 8U) != 0; }));
    }

    void exportsAGraphThatAgreesWithTheCounts() {
        const Cfg cfg = compileCode("a.c", searchLoop).find("function-cfg", "find").get<Cfg>();
        QCOMPARE(cfg.blocks.size(), 9U);
        QCOMPARE(cfg.edges.size(), 10U);
        QCOMPARE(cfg.blocksOnLine(3), std::vector{3});
        QCOMPARE(cfg.findBlock(8)->immediateDominator, 6);
        QCOMPARE(cfg.findBlock(3)->loop, 1);
        QCOMPARE(cfg.findBlock(4)->loop, 0);
        const auto back = std::ranges::find(cfg.edges, true, &Edge::isBack);
        QCOMPARE(BlockPair(back->from, back->to), BlockPair(5, 6));
    }

    void debugInformationChangesNoCount() {
        const QByteArray code = exampleFile("shapes/shapes.cpp");
        const std::vector<Json> plain = compileCode("a.cpp", code, {"-O2"}).all("function-ir");
        const std::vector<Json> debug =
            compileCode("a.cpp", code, {"-O2", "-g3"}).all("function-ir");
        QVERIFY(plain.size() > 50);
        QCOMPARE(debug.size(), plain.size());
        for (std::size_t index = 0; index < plain.size(); ++index) {
            QCOMPARE(debug[index].get<FunctionRecord>().features,
                     plain[index].get<FunctionRecord>().features);
        }
    }
};

REGISTER_TEST(FeaturesTest)

} // namespace gccai::test

#include "features_test.moc"

#include "core/passes/explanations.h"
#include "core/passes/line_history.h"
#include "core/passes/passes_json.h"
#include "tests/support/captures.h"
#include "tests/support/gcc_dumps.h"
#include "tests/support/plugin_run.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

constexpr auto cxxIdioms =
    "#include <stdexcept>\n"
    "void use(int);\n"
    "struct Guard { Guard(int); ~Guard(); int held; };\n"
    "Guard::Guard(int x) : held(x) { use(x); }\n"
    "template <typename T> __attribute__((noinline)) T twice(T x) { return x + x; }\n"
    "int guarded(int x) {\n"
    "    Guard guard(x);\n"
    "    auto scaled = [x](int y) __attribute__((noipa)) { return x * y; };\n"
    "    try { use(scaled(3)); } catch (const std::range_error&) { return -1; }\n"
    "    return twice(x) + int(twice(x * 0.5));\n"
    "}\n";

constexpr auto cloningProgram =
    "void use(int);\n"
    "struct pair { int a, b; };\n"
    "static __attribute__((noinline)) int scaled(int x, int by) { use(x); return x * by; }\n"
    "static __attribute__((noinline)) int first(struct pair* p) { int a = p->a; use(a); return a; "
    "}\n"
    "int split(int x) {\n"
    "    if (x == 0) return 0;\n"
    "    use(1); use(2); use(3); use(4); use(5); use(6); use(7); use(8); use(x);\n"
    "    return 1;\n"
    "}\n"
    "static int once(int x) { for (int i = 0; i < x; i++) { use(i); use(x); use(i * x); use(3); } "
    "return x; }\n"
    "static __attribute__((noinline)) int twin1(int x) { use(x); return x + 9; }\n"
    "static __attribute__((noinline)) int twin2(int x) { use(x); return x + 9; }\n"
    "static inline int unused(int x) { return x; }\n"
    "int all(int x, struct pair* p) {\n"
    "    return scaled(x, 7) + scaled(x + 1, 7) + first(p) + split(x) + split(x + 2) + once(x)\n"
    "         + twin1(x) + twin2(x);\n"
    "}\n";

QByteArray journeyExample() {
    return exampleFile("journey/journey.c");
}

QStringList effectsOnLine(const Journey& journey, int line, LineEvent::Kind kind) {
    QStringList passes;
    for (const LineEvent& event : historyOfLine(journey, line)) {
        passes << (event.kind == kind ? QStringList{journey.steps[event.step].pass}
                                      : QStringList());
    }
    return passes;
}

} // namespace

class CaptureTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithGccsOwnDumps_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("function");
        QTest::addColumn<QString>("level");
        QTest::newRow("vectors") << "a.c" << journeyExample() << "brighten"
                                 << "-O2";
        QTest::newRow("cold part") << "a.c" << journeyExample() << "checked_divide"
                                   << "-O2";
        QTest::newRow("unoptimised") << "a.c" << journeyExample() << "clamp"
                                     << "-O0";
        QTest::newRow("switch") << "a.c" << interpreterWithCases(8) << "run"
                                << "-O3";
        QTest::newRow("exceptions") << "a.cpp" << QByteArray(cxxIdioms) << "guarded"
                                    << "-O2";
        QTest::newRow("template") << "a.cpp" << QByteArray(cxxIdioms) << "_Z5twiceIdET_S0_"
                                  << "-Os";
    }

    void agreesWithGccsOwnDumps() {
        QFETCH(QString, file);
        QFETCH(QByteArray, code);
        QFETCH(QString, function);
        QFETCH(QString, level);
        const Timeline timeline = require(captureCode(file, code, function, {level}));
        const Sandbox sandbox;
        QVERIFY(sandbox
                    .run(testCompiler(), {level, "-c", "-fdump-tree-all", "-fdump-rtl-all",
                                          sandbox.write(file, code)})
                    .succeeded());
        const DumpCheck check(timeline.journeys.front(), sandbox.path());
        QVERIFY2(check.faults.isEmpty(), qUtf8Printable(check.faults.mid(0, 3).join('\n')));
        QVERIFY(check.gimplePasses > (level == "-O0" ? 12 : 80));
        QVERIFY(check.rtlPasses > (level == "-O0" ? 12 : 40));
        for (const Step& step : timeline.journeys.front().steps) {
            QVERIFY2(!step.changed() || explainPass(step.pass), qUtf8Printable(step.pass));
            QCOMPARE(step.diff->unified().isEmpty(), !step.changed());
        }
    }

    void changesNoCode_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QStringList>("functions");
        QTest::newRow("C") << "a.c" << QByteArray(cloningProgram)
                           << QStringList{"scaled", "split", "once", "twin2", "all"};
        QTest::newRow("C++") << "a.cpp" << QByteArray(cxxIdioms)
                             << QStringList{"guarded", "twice", "Guard::Guard", "operator()"};
    }

    void changesNoCode() {
        QFETCH(QString, file);
        QFETCH(QByteArray, code);
        QFETCH(QStringList, functions);
        const Sandbox sandbox;
        const QStringList compile{"-O2", "-g", "-S", "-o-", sandbox.write(file, code)};
        const QByteArray pure = sandbox.run(testCompiler(), compile).output;
        QVERIFY(pure.contains("ret"));
        for (const QString& function : functions) {
            const TelemetryOptions options{.output = sandbox.write("run.jsonl", ""),
                                           .capture = function};
            QCOMPARE(
                sandbox.run(testCompiler(), compile + pluginFlags(testToolchain(), options)).output,
                pure);
            QVERIFY(sandbox.read("run.jsonl").contains("\"tree-gimple\""));
        }
    }

    void showsKnownEffectsUnderTheirPasses() {
        const Timeline timeline = require(captureCode("a.c", journeyExample(), "brighten"));
        const Journey& journey = timeline.journeys.front();
        const Step& inlining = stepOf(journey, "einline");
        VERIFY_CONTAINS(linesMarked(inlining, '-'), "= square (gain_");
        VERIFY_CONTAINS(inlining.remarks.at(0).describe(), "line 10, optimised: Inlining square");

        VERIFY_CONTAINS(linesMarked(stepOf(journey, "tree-ccp1"), '-'), " * 2;");
        VERIFY_CONTAINS(linesMarked(stepOf(journey, "tree-ccp1"), '+'), " + 8;");
        QCOMPARE(effectsOnLine(journey, 7, LineEvent::Kind::Removed), QStringList{"tree-ccp1"});

        // GCC 12 drops an unused value with dead stores, and later ones as they propagate.
        const QStringList deadCode = effectsOnLine(journey, 8, LineEvent::Kind::Removed);
        QCOMPARE(deadCode.size(), 1);
        VERIFY_CONTAINS(linesMarked(stepOf(journey, deadCode.first()), '-'), "(D) * 7;");
        QVERIFY(QStringList({"tree-dse1", "tree-cddce1", "tree-ccp1"}).contains(deadCode.first()));

        QCOMPARE(effectsOnLine(journey, 10, LineEvent::Kind::Moved).value(0), "tree-lim2");
        const Step& vectors = stepOf(journey, "tree-vect");
        VERIFY_CONTAINS(linesMarked(vectors, '+'), "MEM <vector(4) int>");
        VERIFY_CONTAINS(vectors.remarks.at(0).describe(), "line 9, optimised: loop vectorized");
        const auto sum = std::ranges::find_if(journey.assembly()->rows, [](const SharedRow& row) {
            return row->text.contains("paddd");
        });
        QCOMPARE((*sum)->line, 11);
    }

    void saysWhyItMissed() {
        const Timeline timeline = require(captureCode(
            "a.c", "void use(int);\nvoid f(int n) {\nfor (int i = 0; i < 64; i++) use(i);\n}", "f",
            {"-O3"}));
        const std::vector<Remark>& remarks = stepOf(timeline.journeys[0], "tree-vect").remarks;
        QVERIFY(std::ranges::any_of(remarks, [](const Remark& remark) {
            return remark.missed && remark.line == 3 && remark.text.contains("clobbers memory");
        }));
        const Remark& inlining = stepOf(timeline.journeys[0], "ipa-inline").remarks.at(0);
        QVERIFY(inlining.missed);
        VERIFY_CONTAINS(inlining.text, "body not available");
    }

    void aRenumberingIsNoChange() {
        const Timeline timeline = require(captureCode("a.c", journeyExample(), "brighten"));
        const Step& renumbering = stepOf(timeline.journeys[0], "tree-release_ssa");
        QVERIFY(renumbering.diff->before().text() != renumbering.code().text());
        QVERIFY(!renumbering.changed());

        const Timeline debugged =
            require(captureCode("a.c", journeyExample(), "brighten", {"-O2", "-g"}));
        QCOMPARE(debugged.journeys[0].assembly()->digest, timeline.journeys[0].assembly()->digest);
    }

    void storesEqualSnapshotsOnce() {
        const Sandbox sandbox;
        const PluginRun run =
            runWithPlugin(sandbox, {"-O2", "-c", sandbox.write("a.c", journeyExample()),
                                    "-fplugin-arg-ai_native-capture=gcd"});
        QVERIFY(run.all("capture-step").size() > 4 * run.all("capture-snapshot").size());
    }

    void countsFeaturesAsInspectDoes() {
        const QByteArray code = interpreterWithCases(5);
        const Json record = compileCode("a.c", code).find("function-ir", "run");
        const Timeline timeline = require(captureCode("a.c", code, "run"));
        const SnapshotFeatures& counted = stepOf(timeline.journeys[0], "tree-ssa").code().features;
        for (const auto& [key, count] :
             {std::pair("gimple_statements", counted.statements), std::pair("edges", counted.edges),
              std::pair("basic_blocks", counted.basicBlocks), std::pair("calls", counted.calls),
              std::pair("phi_nodes", counted.phiNodes), std::pair("branches", counted.branches),
              std::pair("back_edges", counted.backEdges)}) {
            QVERIFY2(record[key] == count, key);
        }
    }

    void clonesAreBranches_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("clone");
        QTest::addColumn<QString>("pass");
        QTest::newRow("part") << QByteArray(cloningProgram) << "split.part.0"
                              << "tree-fnsplit";
        QTest::newRow("constprop") << QByteArray(cloningProgram) << "scaled.constprop.0"
                                   << "ipa-cp";
        QTest::newRow("isra") << QByteArray(cloningProgram) << "first.isra.0"
                              << "ipa-sra";
        QTest::newRow("cold") << journeyExample() << "checked_divide.cold"
                              << "rtl-bbpart";
    }

    void clonesAreBranches() {
        QFETCH(QByteArray, code);
        QFETCH(QString, clone);
        QFETCH(QString, pass);
        const Timeline timeline = require(captureCode("a.c", code, clone));
        const Journey& branch = timeline.journeys[timeline.chosen];
        QCOMPARE(branch.symbol, clone);
        QCOMPARE(timeline.journeys[branch.parent].symbol, clone.section('.', 0, 0));
        QCOMPARE(branch.madeBy(), pass);
        QVERIFY(branch.steps[branch.firstOwnStep].changed());
        VERIFY_CONTAINS(branch.assembly()->text(), clone + ":\n");
    }

    void saysWhereAFunctionWent_data() {
        QTest::addColumn<QString>("function");
        QTest::addColumn<QString>("fate");
        QTest::newRow("late") << "once"
                              << "inlined into all (by ipa-inline), and has no code";
        QTest::newRow("copies") << "split"
                                << "Copies of it were inlined into all";
        QTest::newRow("cloned") << "scaled"
                                << "lives on as scaled.constprop.0";
        QTest::newRow("merged") << "twin2"
                                << "ipa-icf found it identical to twin1";
        QTest::newRow("unused") << "unused"
                                << "Nothing in this file needs its code";
    }

    void saysWhereAFunctionWent() {
        QFETCH(QString, function);
        QFETCH(QString, fate);
        const Timeline timeline = require(captureCode("a.c", cloningProgram, function));
        VERIFY_CONTAINS(timeline.describeFate(timeline.journeys[0]), fate);
    }

    void stoppingEarlyLosesNothing() {
        const Sandbox sandbox;
        const Program program{.project = sandbox.write("a.c", cloningProgram),
                              .compiler = testCompiler(),
                              .flags = {"-O2"}};
        JobContext job;
        for (const QString function : {"once", "split", "scaled", "all"}) {
            const Json early = timelineAsJson(require(runPasses({program, function}, job)));
            Json whole = timelineAsJson(require(runPasses({program, function, {}, true}, job)));
            QVERIFY(whole["unit_bytes"] > 100);
            whole["unit_bytes"] = whole["function_bytes"] = nullptr;
            QVERIFY2(early == whole, qPrintable(function));
        }
    }

    /// The other compiler is another version when the test compiler is.
    void alignsTwoCompilersByPass() {
        const Timeline own = require(captureCode("a.c", journeyExample(), "gcd"));
        const Timeline other =
            require(captureCode("a.c", journeyExample(), "gcd", {"-O2"},
                                {.compiler = "gcc", .flags = {"-fno-optimize-sibling-calls"}}));
        const AlignedJourneys aligned = alignJourneys(own.journeys[0], other.journeys[0]);
        const AlignedPass& recursion = aligned.passes[require(aligned.find("tree-tailr1"))];
        QVERIFY(recursion.differs() && recursion.right == nullptr);
        const auto shared = std::ranges::count_if(aligned.passes, [](const AlignedPass& pass) {
            return pass.left != nullptr && pass.right != nullptr;
        });
        QVERIFY(shared > std::ssize(aligned.passes) * 3 / 4);
        QVERIFY(aligned.passes.back().left != nullptr && aligned.passes.back().right != nullptr);
    }

    void followsAWrapperOfATwin() {
        const Timeline timeline =
            require(captureCode("a.c",
                                "void use(int);\nint one(int x) { use(x); use(x); return x * 7; }\n"
                                "int two(int x) { use(x); use(x); return x * 7; }",
                                "two"));
        VERIFY_CONTAINS(linesMarked(stepOf(timeline.journeys[0], "ipa-icf"), '+'), "one (x_");
        QVERIFY(timeline.journeys[0].assembly() != nullptr);
    }

    void notesOnTheFrameAreNoChange() {
        const Timeline timeline = require(
            captureCode("a.c",
                        "void use(int);\nint f(int x) { if (x > 3) { use(1); use(2); return 1; }\n"
                        "if (x == 1) { use(7); return 4; } use(3); return 2; }",
                        "f"));
        QVERIFY(!stepOf(timeline.journeys[0], "rtl-dwarf2").changed());
    }

    void aLiveLineIsNeverSaidToBeRemoved() {
        for (const QByteArray code : {"int f(int* a, int n) {\nint s = 0;\nfor (int i = 0; i < n; "
                                      "i++)\ns += a[i];\nreturn s;\n}",
                                      "int f(int x) {\nif (x > 2)\nreturn 7;\nreturn 9;\n}"}) {
            const Timeline timeline = require(captureCode("a.c", code, "f"));
            for (int line = 1; line <= 5; ++line) {
                for (const LineEvent& event : highlightsOf(
                         timeline.journeys[0], historyOfLine(timeline.journeys[0], line))) {
                    QVERIFY2(event.kind != LineEvent::Kind::Removed,
                             qPrintable(QString("line %1, %2")
                                            .arg(line)
                                            .arg(timeline.journeys[0].steps[event.step].pass)));
                }
            }
        }
    }

    void followsFunctionsThatChangeTheirNames() {
        const QByteArray code =
            "int renamed(int) __asm__(\"other\");\nint renamed(int x) { return x; }\n"
            "__attribute__((target_clones(\"avx2\", \"default\"))) int tuned(int x) { return x * "
            "5; }";
        QCOMPARE(require(captureCode("a.c", code, "other")).journeys[0].steps[0].pass,
                 "tree-original");
        const Timeline tuned = require(captureCode("a.c", code, "tuned"));
        VERIFY_CONTAINS(tuned.journeys.at(1).assembly()->text(), "tuned.avx2");
    }

    void offersTheChoicesOfAnAmbiguousName() {
        VERIFY_FAILS_WITH(captureCode("a.cpp",
                                      "int f(int x) { return x; } template <class T> T f(T x) { "
                                      "return x; } template char f(char);",
                                      "f"),
                          "char f<char>(char)");
        VERIFY_FAILS_WITH(
            captureCode("a.cpp", "static int f(int) { return 1; } static int f(char) { return 2; }",
                        "f"),
            "a.cpp:f(char)");
        QCOMPARE(require(captureCode("a.cpp", cxxIdioms, "_ZN5GuardC1Ei")).journeys[0].symbol,
                 "_ZN5GuardC2Ei");
    }

    void followsCxx() {
        for (const QString name : {"operator()", "Guard::Guard", "double twice<double>(double)"}) {
            const Outcome<Timeline> timeline = captureCode("a.cpp", cxxIdioms, name);
            VERIFY_OK(timeline);
            QCOMPARE(timeline->journeys[0].steps[0].code().form, Form::Generic);
            QVERIFY(timeline->journeys[0].assembly() != nullptr);
        }
        VERIFY_FAILS_WITH(captureCode("a.cpp", cxxIdioms, "twice"), "a.cpp:int twice<int>(int)");
        const Timeline guarded = require(captureCode("a.cpp", cxxIdioms, "guarded"));
        VERIFY_CONTAINS(stepOf(guarded.journeys[0], "tree-ssa").code().text(),
                        "on an exception, goto");
    }

    void followsWhatGccOutlines() {
        const QByteArray code =
            "void use(int);\n"
            "void f(int x) {\n#pragma omp parallel\n use(x);\n}\n"
            "void g(int x) { __attribute__((noipa)) void inner(void) { use(x); } inner(); }";
        for (const QString name : {"f._omp_fn.0", "inner"}) {
            const Outcome<Timeline> timeline = captureCode("a.c", code, name, {"-O2", "-fopenmp"});
            VERIFY_OK(timeline);
            VERIFY_CONTAINS(timeline->journeys[0].assembly()->text(), "use");
            QVERIFY(timeline->journeys[0].steps.size() > 100);
        }
        const Timeline outer = require(captureCode("a.c", code, "f", {"-O2", "-fopenmp"}));
        QCOMPARE(outer.journeys.at(1).madeBy(), "tree-ompexp");
    }

    void keepsTheTimelineUpToACrash() {
        const Configuration broken{.policy = "disable_pass=rtl-ira", .allowUnsafePasses = true};
        const Timeline timeline =
            require(captureCode("a.c", "int f(int x) { return x * 3; }", "f", {"-O2"}, broken));
        QVERIFY(timeline.interruption && timeline.interruption->isCrash);
        QCOMPARE(timeline.interruption->pass, "rtl-reload");
        QCOMPARE(timeline.journeys[0].steps.back().code().form, Form::Rtl);
        VERIFY_CONTAINS(timeline.describeFate(timeline.journeys[0]),
                        "GCC crashed in rtl-reload, working on f");
    }
};

REGISTER_TEST(CaptureTest)

} // namespace gccai::test

#include "capture_test.moc"

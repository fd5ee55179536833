#include "core/files/file_io.h"
#include "core/lab/lab_job.h"
#include "tests/support/plugin_run.h"
#include "tests/support/random_text.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

constexpr auto sleeper =
    "#include <unistd.h>\n#ifndef MILLISECONDS\n#define MILLISECONDS 30\n#endif\n"
    "int main(void) { usleep(1000 * (MILLISECONDS)); return 0; }";

QStringList verdictsOf(const Json& result) {
    QStringList verdicts;
    for (const Json& variant : result.value("variants", Json::array())) {
        verdicts.append(stringField(variant, "verdict"));
    }
    return verdicts.isEmpty() ? QStringList{toJsonLine(result)} : verdicts;
}

QList<int> positionsOfControl(const QString& run) {
    QList<int> positions;
    for (const Sample& sample : require(loadExperiment(run)).samples.value(controlName)) {
        positions.append(sample.position);
    }
    return positions;
}

} // namespace

class LabTest : public QObject {
    Q_OBJECT

private slots:
    void init() { sandbox_ = std::make_unique<Sandbox>(); }

    void promotesAPassAndThePolicyRebuildsTheWinner() {
        sandbox_->write("a.c", exampleFile("bubbles/bubbles.c"));
        const Json result = lab({"--passes", "slp,tracer,evpr", "--objective", "instructions",
                                 "--check-reproducible", "--policy-out", "won"});
        QCOMPARE(verdictsOf(result), (QStringList{"improves", "identical", "build-failed"}));
        QVERIFY(result["neutrality"]["identical"].get<bool>());
        QCOMPARE(result["checks"].size(), 2U);
        VERIFY_CONTAINS(sandbox_->read("won"), "\ndisable_pass=tree-slp1\n");
        QCOMPARE(result["variants"][0]["changed_functions"].size(), 1U);
        QCOMPARE(stringField(result["variants"][0]["changed_functions"][0], "symbol"),
                 "bubble_sort");
        QCOMPARE(result["variants"][1]["pairs"].get<int>(), 0);

        sandbox_->runCli({"compile", "--policy", "won", "--", "-O2", "a.c", "-o", "rebuilt"});
        QCOMPARE(sha256(sandbox_->read("rebuilt")), stringField(result["variants"][0], "sha256"));
    }

    // The program asks whether GCC has inlined a function, so a policy really changes its answer.
    // It asks only on input that starts with a minus sign, which the workload never has.
    void aPlantedMiscompileIsNotPromoted() {
        sandbox_->write(
            "a.c",
            exampleFile("bubbles/bubbles.c")
                .replace("int main(void) {",
                         "static inline int known(int x) { return __builtin_constant_p(x); }\n"
                         "int main(void) { if (ungetc(getchar(), stdin) == '-') return known(1);"));
        sandbox_->write(
            "rules",
            "disable_pass=slp\ndisable_pass=einline\ndisable_pass=ipa-cp\ndisable_pass=ipa-inline");
        const Json result = lab({"--policy", "rules", "--allow-unsafe-passes", "--objective",
                                 "instructions", "--policy-out", "won"});
        QCOMPARE(verdictsOf(result), QStringList{"improves"});
        QVERIFY(!result["decision"]["promoted"].get<bool>());
        VERIFY_CONTAINS(stringField(result["decision"], "reason"), "failed the differential check");
        QVERIFY(!QFile::exists(sandbox_->path("won")));
        const QString input =
            stringField(result["checks"][0]["comparison"]["divergence"], "input_file");
        QCOMPARE(require(readFile(input)), "-");
    }

    void aBadVariantIsMarkedAndStopsNoOther() {
        sandbox_->write("a.c", "#include <stdio.h>\n#ifndef DO\n#define DO\n#endif\n"
                               "int main(void) { DO; puts(\"done\"); return 0; }");
        const Json result =
            lab({"--runs", "5", "--margin", "90", "--flags=-DDO=+",
                 "--flags='-DDO=__builtin_trap()'", "--flags='-DDO=for(;;)'",
                 "--flags='-DDO=puts(\"more\")'", "--flags='-DDO=return 1'", "--flags=-O0"});
        QCOMPARE(verdictsOf(result).mid(0, 5),
                 (QStringList{"build-failed", "crashed", "hung", "wrong-output", "wrong-output"}));
        QVERIFY(result["variants"][5]["pairs"].get<int>() >= 5);
    }

    void aStoredRunGivesTheSameNumbersAndRepeats() {
        sandbox_->write("a.c", sleeper);
        const Json first = lab({"--wall", "--runs", "7", "--flags=-DMILLISECONDS=1", "--seed", "9",
                                "--differential-trials", "0"});
        QCOMPARE(verdictsOf(first), QStringList{"improves"});
        QCOMPARE(stringField(first["variants"][0], "phase"), "confirm");
        VERIFY_CONTAINS(first["notes"].get<QStringList>().join(' '), "only a screen");
        QVERIFY(first["sensitivity"]["detectable_percent"] >=
                first["sensitivity"]["detectable_with_more_percent"]);

        const QString run = stringField(first, "run");
        QCOMPARE(toJsonLine(jsonOf({"lab", "--run", run})), toJsonLine(first));
        for (const Json& record : parseJsonLines(require(readFile(run + "/run.jsonl")))) {
            QCOMPARE(stringField(record, "schema"), "gcc-ai.policy-lab.v1");
        }
        const Json second = jsonOf({"lab", "--repeat", run, "--compare", run});
        QVERIFY(second["request"] == first["request"] && second["compared_with"] == first);

        const QList<int> order = positionsOfControl(run);
        QCOMPARE(order.size(), 2 + 7 + 30);
        QCOMPARE(QSet<int>(order.begin(), order.end()), (QSet{0, 1, 2}));
        QCOMPARE(positionsOfControl(stringField(second, "run")), order);
    }

    void aDamagedRunOpensOrNamesItself() {
        sandbox_->write("a.c", sleeper);
        const QString file =
            stringField(lab({"--objective", "size", "--flags=-O0"}), "run") + "/run.jsonl";
        const QByteArray whole = require(readFile(file));
        RandomText random(12);
        for (int round = 0; round < 300; ++round) {
            const Outcome<Experiment> read =
                loadExperiment(sandbox_->write("copy.jsonl", random.damage(whole)));
            QVERIFY(read ? !read->analysis.variants.empty()
                         : read.problem().message.contains("copy.jsonl"));
        }
    }

    void measuresALibraryAsObjects_data() {
        QTest::addColumn<QString>("flag");
        QTest::newRow("plain") << "-fno-lto";
        QTest::newRow("LTO") << "-flto";
    }

    void measuresALibraryAsObjects() {
        QFETCH(QString, flag);
        for (const char* name : {"arrays.c", "calculator.c", "loops.h"}) {
            sandbox_->write(name, exampleFile(QString("loops/") + name));
        }
        const Json result = jsonOf(
            {"lab", "--project", ".", "--objective", "size", "--flags=-Os", "--", "-O2", flag});
        QCOMPARE(verdictsOf(result), QStringList{"improves"});
        QCOMPARE(result["control"]["function_bytes"].size(), 4U);
        QVERIFY(
            result["control"]["source_digests"].contains(sandbox_->path("loops.h").toStdString()));
        VERIFY_CONTAINS(stringField(result["decision"], "reason"), "no differential trials");
    }

    void linksCAndCxxAndAsksWhichMain() {
        sandbox_->write(
            "a.cpp",
            "#include <string>\nextern \"C\" int root(int);\n"
            "int main(int n, char** v) { return root(std::string(v[n - 1]).size()) != 3; }");
        sandbox_->write("root.c", "#include <math.h>\nint root(int x) { return sqrt(x); }");
        sandbox_->write("tool.c", "int main(void) { return 0; }");
        const QStringList command{"lab",
                                  "--project",
                                  ".",
                                  "--flags=-O1",
                                  "--runs",
                                  "5",
                                  "--benchmark-cmd",
                                  "{binary} 123456789"};
        VERIFY_CONTAINS(stringField(jsonOf(command), "error"),
                        "--main; these have a main function: a.cpp, tool.c");
        const Json result = jsonOf(command + QStringList{"--main", "a.cpp"});
        QVERIFY(result["variants"][0]["pairs"].get<int>() >= 5);
        QVERIFY(!result["notes"].get<QStringList>().join(' ').contains("exited with"));
    }

    void usesTheProjectsOwnBuildWithoutTouchingIt() {
        sandbox_->write("src/sort.c", exampleFile("bubbles/bubbles.c"));
        sandbox_->write(
            "Makefile",
            "CC = gcc\nout/sort: src/sort.c\n\tmkdir -p out && $(CC) -O2 -g -o $@ $<\n");
        const QStringList command{"lab",  "--project",   ".",        "--build-cmd",
                                  "make", "--binary",    "out/sort", "--passes",
                                  "slp",  "--objective", "size",     "--check-reproducible"};
        const Json result = jsonOf(command);
        QCOMPARE(stringField(result["decision"], "winner"), "slp");
        QVERIFY(!QFile::exists(sandbox_->path("out")));
        sandbox_->run("make", {}); // What the user has built must not stand in for a variant.
        QCOMPARE(stringField(jsonOf(command)["decision"], "winner"), "slp");
        VERIFY_CONTAINS(
            stringField(jsonOf(QStringList(command).replaceInStrings("make", "true")), "error"),
            "compiled nothing");
    }

    void seesAChangeInAStaleObjectOrASharedLibrary() {
        sandbox_->write("sort.c", exampleFile("bubbles/bubbles.c"));
        sandbox_->write("start.c", "int start(void); int main(void) { return start(); }");
        sandbox_->write(
            "Makefile",
            "CFLAGS = -O2 -fPIC\nsort.o: CFLAGS += -Dmain=start\n"
            "p: start.o libsort.so\n\t$(CC) -o p start.o -L. -lsort -Wl,-rpath,'$$ORIGIN'\n"
            "libsort.so: sort.o\n\t$(CC) -shared -o $@ $<\n");
        QVERIFY(sandbox_->run("make", {"p"}).succeeded());
        const Json result =
            jsonOf({"lab", "--project", ".", "--build-cmd", "make p", "--binary", "p", "--passes",
                    "slp", "--objective", "size", "--margin", "0"});
        QCOMPARE(verdictsOf(result), QStringList{"improves"});
    }

    void neverBuildsInTheUsersOwnBuildTree() {
        sandbox_->write("a.c", sleeper);
        sandbox_->write("build/CMakeCache.txt", "");
        sandbox_->write("build/Makefile", "all:\n\trm '" + sandbox_->path("a.c").toUtf8() + "'\n");
        VERIFY_CONTAINS(
            stringField(lab({"--build-cmd", "make -C build", "--binary", "p", "--passes", "ch"}),
                        "error"),
            "No such file");
        QVERIFY(QFile::exists(sandbox_->path("a.c")));
    }

    void linksADatabaseWithRepeatsAndLibrariesInOrder() {
        sandbox_->write("one.c", "int two(void); int one(void) { return two(); }");
        sandbox_->write("two.c", "int two(void) { return 0; }");
        sandbox_->write("a.c", "int one(void); int main(void) { return one(); }");
        sandbox_->run("sh",
                      {"-c", "gcc -c one.c two.c && ar rcs one.a one.o && ar rcs libtwo.a two.o"});
        sandbox_->write("db.json", "[{\"file\":\"a.c\",\"command\":\"gcc -c "
                                   "a.c\"},{\"file\":\"a.c\",\"command\":\"gcc -fPIC -c a.c\"}]");
        const Json result = jsonOf({"lab", "--project", "db.json", "--objective", "size",
                                    "--flags=-Os", "--", "one.a", "-L.", "-ltwo"});
        QVERIFY2(result.contains("control"), toJsonLine(result));
        QVERIFY(result["control"]["function_bytes"].contains("two"));
    }

    void aVaryingWordHidesNoWrongAnswer() {
        sandbox_->write(
            "a.c",
            "#include <stdio.h>\n#include <unistd.h>\n#ifndef ANSWER\n#define ANSWER 42\n#endif\n"
            "int main(void) { printf(\"process %d says %d\\n\", getpid(), ANSWER); }");
        const Json result =
            lab({"--objective", "size", "--margin", "90", "--flags=-DANSWER=0", "--flags=-O0"});
        QCOMPARE(verdictsOf(result), (QStringList{"wrong-output", "within-noise"}));
        VERIFY_CONTAINS(
            stringField(lab({"--flags=-O0", "--benchmark-cmd", "{binary} <missing.txt"}), "error"),
            "missing.txt");
    }

    void refusesAnIrreproducibleBuild() {
        sandbox_->write("a.c", sleeper);
        const ProcessResult result = sandbox_->runCli(
            {"lab", "--source", "a.c", "--objective", "size", "--flags=-Os", "--binary", "a.out",
             "--build-cmd", "gcc a.c -DMILLISECONDS=1$(date +%N)%2 -Wl,--build-id=uuid"});
        QCOMPARE(result.code, 1);
        VERIFY_CONTAINS(
            result.output,
            "Not promoted: Pure GCC and the control differ. The build is not reproducible");
    }

    void refusesBeforeSpendingAnything_data() {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("cause");
        QTest::newRow("few runs") << QStringList{"--passes", "evrp", "--runs", "3"} << "at least 5";
        QTest::newRow("few to confirm")
            << QStringList{"--passes", "evrp", "--confirm-runs", "7"} << "at least 8";
        QTest::newRow("no table") << QStringList{"--passes", "evrp", "--csv", "no/such"}
                                  << "could not be written";
        QTest::newRow("no candidate") << QStringList{} << "candidates";
        QTest::newRow("repeated") << QStringList{"--passes", "evrp,evrp"} << "repeated";
        QTest::newRow("no {binary}")
            << QStringList{"--passes", "evrp", "--benchmark-cmd", "./a.out"} << "{binary}";
        QTest::newRow("nowhere to write")
            << QStringList{"--passes", "evrp", "--policy-out", "no/such"} << "could not be written";
    }

    void refusesBeforeSpendingAnything() {
        QFETCH(QStringList, options);
        QFETCH(QString, cause);
        sandbox_->write("a.c", sleeper);
        VERIFY_CONTAINS(stringField(lab(options), "error"), cause);
        QCOMPARE(sandbox_->snapshot().keys(), QStringList{"a.c"});
    }

    void aSignalKeepsTheSamplesAndLeavesNoChild_data() {
        QTest::addColumn<QString>("signal");
        QTest::newRow("cancel") << "INT";
        QTest::newRow("kill") << "KILL";
    }

    void aSignalKeepsTheSamplesAndLeavesNoChild() {
        QFETCH(QString, signal);
        sandbox_->write("a.c", sleeper);
        const QString workload =
            QString("{binary}; echo >>count; if [ $(wc -l <count) = 30 ]; then "
                    "sleep 600 & echo $! >pid; kill -%1 $PPID; wait; fi")
                .arg(signal);
        const ProcessResult result = sandbox_->runCli(
            {"lab", "--source", "a.c", "--flags=-DMILLISECONDS=1", "--benchmark-cmd", workload});
        QCOMPARE(result.code, signal == "INT" ? 130 : 9);
        QTRY_VERIFY(!isAlive(sandbox_->read("pid").trimmed().toLongLong()));

        const Json reopened =
            jsonOf({"lab", "--run",
                    stringField(jsonOf({"runs", "--source", "a.c"})["runs"][0], "directory")});
        QCOMPARE(verdictsOf(reopened), QStringList{"undecided"});
        QCOMPARE(reopened["variants"][0]["pairs"].get<int>(),
                 5); // 7 checks and 6 warm-up runs came first.
    }

    void auditsAPolicyAndListsThePassesThatRan() {
        sandbox_->write("a.c", exampleFile("bubbles/bubbles.c"));
        sandbox_->write("rules", "disable_pass=evrp if max_loop_depth>=3\n\ndisable_pass=tracer\n");
        const Json rules =
            jsonOf({"audit", "--source", "a.c", "--policy", "rules", "--", "-O2"})["rules"];
        QCOMPARE(rules[0]["evaluated"].get<int>(), 3);
        QCOMPARE(rules[0]["symbols"].get<QStringList>(), QStringList{"stir"});
        QCOMPARE(rules[1]["evaluated"].get<int>(), 0); // GCC never opens that gate at -O2.

        const QString listed =
            sandbox_->runCli({"list-passes", "--source", "a.c", "--", "-O2"}).output;
        QVERIFY(listed.contains("tree-slp1") && !listed.contains("tree-tracer") &&
                !listed.contains("rtl-expand"));
    }

private:
    Json jsonOf(QStringList arguments) const {
        arguments.insert(1, "--json");
        return require(parseJson(sandbox_->runCli(arguments).output));
    }

    Json lab(const QStringList& options) const {
        return jsonOf(QStringList{"lab", "--source", "a.c"} + options + QStringList{"--", "-O2"});
    }

    std::unique_ptr<Sandbox> sandbox_;
};

REGISTER_TEST(LabTest)

} // namespace gccai::test

#include "lab_test.moc"

#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "tests/support/plugin_run.h"
#include "tests/support/test_registry.h"

namespace gccai::test {

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void doctorSaysWhatToInstall() {
        const Sandbox sandbox;
        QCOMPARE(sandbox.runCli({"doctor"}).code, 0);
        const ProcessResult bare = sandbox.run(
            "env", {"PATH=" + sandbox.path(), builtProgram("gcc-ai"), "doctor", "--json"});
        QCOMPARE(bare.code, 1);
        const QString advice =
            require(parseJson(bare.output))["advice"].get<QStringList>().join('\n');
        VERIFY_CONTAINS(advice, "apt install gcc gcc-12-plugin-dev");
        VERIFY_CONTAINS(advice, "apt install graphviz");
    }

    void namesAnUnfitCompilerAsTheCause() {
        const Sandbox sandbox;
        sandbox.write("a.c", "");
        // A GCC without the headers answers with the bare name.
        sandbox.writeScript(
            "bare-gcc", R"([ "$1" = -print-file-name=plugin ] && echo plugin || exec gcc "$@")");
        for (const auto& [compiler, cause] :
             {std::pair("clang", "is Clang"),
              std::pair("./bare-gcc", "apt install gcc-12-plugin-dev"),
              std::pair("true", "is not GCC"), std::pair("gcc-99", "was not found")}) {
            const ProcessResult result =
                sandbox.runCli({"inspect", "--source", "a.c", "--compiler", compiler, "--json"});
            QCOMPARE(result.code, 2);
            VERIFY_CONTAINS(stringField(require(parseJson(result.output)), "error"), cause);
        }
    }

    void buildPluginPrintsItsPath() {
        QCOMPARE(Sandbox().runCli({"build-plugin"}).output, testToolchain().plugin.toUtf8() + '\n');
    }

    void theLauncherServesAsCc_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("with --") << "--telemetry run.jsonl --cfg --";
        QTest::newRow("without") << "--cfg --telemetry=run.jsonl";
        QTest::newRow("behind ccache")
            << "--compiler /usr/lib/ccache/gcc --telemetry run.jsonl --cfg";
    }

    void theLauncherServesAsCc() {
        QFETCH(QString, options);
        const Sandbox sandbox;
        sandbox.write("a.c", "int seven(void) { return 7; }");
        sandbox.write("main.c", "int seven(void); int main(void) { return seven(); }");
        sandbox.write("Makefile", "main: main.o a.o\n");
        const QString launcher = joinWords({builtProgram("gcc-ai"), "compile"}) + ' ' + options;
        for (int build = 0; build < 2; ++build) {
            QVERIFY(sandbox
                        .run("make", {"-B", "-j2", "CC=" + launcher,
                                      "CCACHE_DIR=" + sandbox.path("ccache")})
                        .succeeded());
        }
        QCOMPARE(sandbox.run("./main", {}).code, 7);
        QCOMPARE(parseJsonLines(sandbox.read("run.jsonl")).size(), 8U);
    }

    void theLauncherPassesOnBytesAndStatus() {
        const Sandbox sandbox;
        QCOMPARE(sandbox.runCli({"compile", "--version"}).output,
                 sandbox.run("gcc", {"--version"}).output);
        QCOMPARE(sandbox.runCli({"compile", "--", "-c", "missing.c"}).code, 1);
        const QString script =
            "echo A | \"$0\" compile -- -E -P \"-DA=\\\"$(printf '\\351')\\\"\" -";
        QCOMPARE(sandbox.run("sh", {"-c", script, builtProgram("gcc-ai")}).output, "\"\xe9\"\n");
    }

    void inspectGivesResultsBesideErrors() {
        const Sandbox sandbox;
        sandbox.write("good.c", "int NAME(void) { return 0; }");
        sandbox.write("bad.c", "int bad(void) { return }");
        const ProcessResult result = sandbox.runCli(
            {"inspect", "--source", "good.c", "--source", "bad.c", "--json", "--", "-DNAME=good"});
        QCOMPARE(result.code, 1);
        VERIFY_CONTAINS(result.errors, "bad.c:1:24: error");
        const Json json = require(parseJson(result.output));
        QCOMPARE(json["functions"].size(), 1U);
        QCOMPARE(stringField(json["functions"][0], "function"), "good");
        QCOMPARE(stringField(json["files"][1]["diagnostics"][0], "severity"), "error");
    }

    void inspectPrintsSortsAndExports() {
        const Sandbox sandbox;
        sandbox.write("a.c", "void g(void); void none(void) {} void one(void) { g(); } void "
                             "two(void) { g(); g(); }");
        const QStringList options{"--filter", "calls>0",   "--sort",
                                  "calls",    "--columns", "function,calls"};
        const ProcessResult table =
            sandbox.runCli(QStringList{"inspect", "--project", ".", "--csv", "t.csv"} + options);
        QCOMPARE(table.output, "Function  Calls\ntwo           2\none           1\n");
        QCOMPARE(sandbox.read("t.csv"), "function,calls\r\ntwo,2\r\none,1\r\n");

        const Json runs =
            require(parseJson(sandbox.runCli({"runs", "--project", ".", "--json"}).output));
        const QString run = stringField(runs["runs"].at(0), "directory");
        QCOMPARE(sandbox.runCli(QStringList{"inspect", "--run", run} + options).output,
                 table.output);
    }

    void graphDrawsAFunction() {
        const Sandbox sandbox;
        sandbox.write("a.c", interpreterWithCases(2));
        const QStringList graph{"graph", "--source", "a.c", "--function"};
        VERIFY_CONTAINS(sandbox.runCli(graph + QStringList{"run"}).output, "label=\"default\"");
        QCOMPARE(sandbox.runCli(graph + QStringList{"run", "-o", "run.png"}).code, 0);
        QVERIFY(sandbox.read("run.png").startsWith("\x89PNG"));
        VERIFY_CONTAINS(sandbox.runCli(graph + QStringList{"walk"}).errors,
                        "no function called walk");
    }

    void badUsageIsStatusTwo() {
        for (const char* line :
             {"inspect", "inspect --nonsense", "doctor -- -O2", "dance", "compile --cfg"}) {
            QCOMPARE(Sandbox().runCli(QString(line).split(' ')).code, 2);
        }
    }

    void anInterruptLeavesNoCompilerRunning() {
        const Sandbox sandbox;
        sandbox.write("a.c", "");
        sandbox.writeScript(
            "slow-gcc",
            R"(case "$*" in *a.c) echo $$ >pid; kill -INT $PPID; sleep 60;; esac; exec gcc "$@")");
        QCOMPARE(sandbox.runCli({"inspect", "--source", "a.c", "--compiler", "./slow-gcc"}).code,
                 130);
        QVERIFY(!isAlive(sandbox.read("pid").trimmed().toLongLong()));
    }

    void theManualHasEveryFeature() {
        const QByteArray table = Sandbox().runCli({"features", "--markdown"}).output;
        VERIFY_CONTAINS(table, "`peak_live_ssa_names`");
        QVERIFY(require(readFile(GCC_AI_SOURCE_DIR "/docs/telemetry.md")).contains(table));
    }
};

REGISTER_TEST(CommandLineTest)

} // namespace gccai::test

#include "command_line_test.moc"

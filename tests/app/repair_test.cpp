// gcc-ai repair without a model.

#include "core/files/file_io.h"
#include "core/repair/repair_job.h"
#include "core/repair/repair_report.h"
#include "core/workspace/run_reader.h"
#include "tests/support/repair_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

const QByteArray greeting = programWith("puts(\"hello\");");
const QByteArray brokenGreeting = programWith("puts(\"hello\")");

void writeProject(const Sandbox& sandbox) {
    sandbox.write("include/size.h",
                  "#pragma once\nstruct size {\n    int width\n    int height;\n};\n");
    sandbox.write("include/all.h", "#include \"size.h\"\nint area(struct size size);\n");
    sandbox.write("src/area.c", "#include <all.h>\nint area(struct size size) { return size.width "
                                "* size.height * SCALE; }\n");
    sandbox.write("src/main.c",
                  programWith("struct size size = {2, 3};\nprintf(\"%d\\n\", area(size));",
                              "#include \"../include/all.h\"\n"));
    Json database = Json::array();
    for (const QString name : {"area", "main"}) {
        database.push_back({{"directory", sandbox.path("build")},
                            {"file", "../src/" + name + ".c"},
                            {"command", "gcc -I../include -DSCALE=10 -c ../src/" + name + ".c"}});
    }
    sandbox.write("build/compile_commands.json", toJsonLine(database));
}

} // namespace

class RepairTest : public QObject {
    Q_OBJECT

private slots:
    void printsAPatchThatGitApplies() {
        const Sandbox sandbox;
        sandbox.write("src/a b.c", QByteArray(brokenGreeting).replace("\n", "\r\n"));
        commitEverything(sandbox);
        const ProcessResult result = sandbox.runCli({"repair", "src/a b.c", "--offline"});
        QCOMPARE(result.code, 0);
        VERIFY_CONTAINS(result.errors, "compiles; not tested");
        QCOMPARE(sandbox.run("git", {"status", "--porcelain"}).output, "");
        QVERIFY(sandbox.run("git", {"apply", sandbox.write("patch", result.output)}).succeeded());
        QCOMPARE(sandbox.read("src/a b.c"), QByteArray(greeting).replace("\n", "\r\n"));
    }

    void aPatchHoldsWhatThePersonAccepted() {
        const Sandbox sandbox;
        const QString path = sandbox.write("a.c", "int main(void) { return 0 }\n");
        const RepairRequest request{.program = {.sources = {path}, .compiler = testCompiler()},
                                    .modelUse = ModelUse::Never};
        JobContext job;
        const RepairCase found = require(runRepair(request, job)).cases.at(0);
        const QByteArray edited = "int main(void) { return 1 - 1; }\n";
        const RepairCandidate candidate = require(validateEdited(
            withEditedFile(found.candidates.at(0), path, edited, true), found, request, job));
        const RepairCase accepted = require(acceptCandidate(candidate, found, request, job));
        QCOMPARE(sandbox.read("a.c"), edited);
        const QByteArray patch = unifiedPatch(candidate.changes.at(0), "a.c");
        QCOMPARE(patchOf({accepted}, sandbox.path()).text, patch);

        const QString latest = listRuns(request.program.workspace(), 1).at(0).directory;
        QCOMPARE(patchOf(require(loadRepairRun(latest)).cases, sandbox.path()).text, patch);

        // A promotion may lack its files, as older ones do; a candidate may not.
        const QString file = latest + "/run.jsonl";
        QByteArray records = require(readFile(file));
        records.replace(records.lastIndexOf("\"files\":"), 8, "\"other\":");
        VERIFY_OK(writeFile(file, records));
        QVERIFY(require(loadRepairRun(latest)).cases.at(0).promotion->written.empty());
        VERIFY_OK(writeFile(file, records.replace("\"files\":", "\"other\":")));
        QVERIFY(!loadRepairRun(latest));
    }

    void tellsSoundFromUnrepairedFromUnusable() {
        const Sandbox sandbox;
        sandbox.write("sound.c", greeting);
        sandbox.write("hopeless.c", "#error not for this machine\n");
        QCOMPARE(runRepairCommand(sandbox, {"sound.c"}).status, 0);
        QCOMPARE(runRepairCommand(sandbox, {"hopeless.c", "--offline", "--apply"}).status, 1);
        QCOMPARE(sandbox.read("hopeless.c"), "#error not for this machine\n");
        const RepairOutput keyless = runRepairCommand(sandbox, {"hopeless.c"});
        QCOMPARE(keyless.status, 2);
        VERIFY_CONTAINS(stringField(keyless.json, "error"), "GEMINI_API_KEY");
        for (const QStringList& arguments :
             QList<QStringList>{{"missing.c"},
                                {"sound.c", "--", "-fno-such-flag"},
                                {"sound.c", "--journal", "hopeless.c"},
                                {"sound.c", "--expect-output", "missing"}}) {
            QCOMPARE(runRepairCommand(sandbox, arguments).status, 2);
        }
    }

    void aTestChoosesAmongRepairsThatCompile() {
        const Sandbox sandbox;
        sandbox.write("a.c", programWith("int a = 2, b = 3;\nprintf(\"%d\\n\", a b);"));
        sandbox.write("expected.txt", "\xef\xbb\xbf"
                                      "5\r\n\r\n");
        QCOMPARE(runRepairCommand(sandbox, {"a.c", "--offline", "--expect-output", "expected.txt"})
                     .check("tests"),
                 "passed");
        const QString compile = testCompiler() + " {source} -o made && ./made";
        for (const QString& command :
             {QString("{binary}"), compile, QString(compile).replace("{source}", "a.c")}) {
            const RepairOutput result = runRepairCommand(
                sandbox, {"a.c", "--offline", "--test-cmd", command + " | grep -qx 6"});
            VERIFY_CONTAINS(stringField(result.json, "patch"), "a * b");
        }
        QVERIFY(!QFile::exists(sandbox.path("made")));
    }

    void aTestSeesTheCandidateInAFolderThatNeedsQuoting() {
        const Sandbox sandbox;
        sandbox.write("o'brien/a.c", brokenGreeting);
        const ProcessResult result = sandbox.run(
            "env", {"-C", "o'brien", builtProgram("gcc-ai"), "repair", "a.c", "--offline",
                    "--no-analyzer", "--test-cmd", "grep -q 'hello\");' {source}"});
        QVERIFY2(result.succeeded(), result.errors);
        VERIFY_CONTAINS(result.errors, "compiles and passes the test");
    }

    void repairsASharedHeaderOnceWithTheProjectsFlags() {
        const Sandbox sandbox;
        writeProject(sandbox);
        sandbox.write("expected.txt", "60\n");
        const RepairOutput result = runRepairCommand(
            sandbox, {".", "--offline", "--apply", "--expect-output", "expected.txt"});
        QVERIFY2(result.status == 0, qUtf8Printable(result.said));
        QCOMPARE(result.candidate().at("edits").size(), 1U);
        VERIFY_CONTAINS(sandbox.read("include/size.h"), "int width;\n");
    }

    void editsNothingOutsideTheProject() {
        const Sandbox sandbox;
        writeProject(sandbox);
        const QByteArray header = sandbox.read("include/size.h");
        const RepairOutput alone =
            runRepairCommand(sandbox, {"src/main.c", "--offline", "--apply"});
        QCOMPARE(alone.status, 1);
        VERIFY_CONTAINS(alone.said, "size.h is outside the project");
        QCOMPARE(sandbox.read("include/size.h"), header);
        QCOMPARE(runRepairCommand(sandbox, {"src/main.c", "--project", ".", "--offline"}).status,
                 0);
    }

    void repairsWarningsOnRequest() {
        const Sandbox sandbox;
        sandbox.write("a.c", programWith("long n = 3;\nprintf(\"%d\\n\", n);"));
        QCOMPARE(
            stringField(runRepairCommand(sandbox, {"a.c", "--offline"}).diagnosis(), "trouble"),
            "none");
        QCOMPARE(runRepairCommand(sandbox, {"a.c", "--offline", "--warnings", "--apply"}).status,
                 0);
        VERIFY_CONTAINS(sandbox.read("a.c"), "%ld");
    }

    void showsTheAnalysersPath() {
        const Sandbox sandbox;
        sandbox.write("a.c", programWith("char *p = malloc(1);\nfree(p);\nfree(p);",
                                         "#include <stdlib.h>\n"));
        const RepairOutput result = runRepairCommand(sandbox, {"a.c", "--offline"});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.said, QRegularExpression("a.c:6: first .free. here"));
        QCOMPARE(runRepairCommand(sandbox, {"a.c", "--offline", "--no-analyzer"}).status, 0);
    }

    void capturesASegfaultThroughGdb() {
        const Sandbox sandbox;
        sandbox.write(
            "a.c",
            "#include <stdio.h>\nint read_at(int *place, const char *why) {\n    int offset = 7;\n "
            "   puts(\"^done\");\n    return place[offset] + *why;\n}\n"
            "int main(int argc, char **argv) {\n    return read_at(0, argv[argc - 1]);\n}\n");
        const RepairOutput result =
            runRepairCommand(sandbox, {"a.c", "--offline", "--self-correct", "--debugger", "gdb",
                                       "--program-arg", "one", "--program-arg", "$two; 'x'"});
        QCOMPARE(result.status, 1);
        const Json& crash = result.diagnosis().at("crash");
        QCOMPARE(stringField(crash, "signal"), "SIGSEGV");
        const Json& frames = crash.at("frames");
        QCOMPARE(std::tuple(stringField(frames[0], "function"), stringField(frames[0], "file"),
                            frames[0]["line"].get<int>()),
                 std::tuple("read_at", sandbox.path("a.c"), 5));
        QCOMPARE(frames[1]["line"].get<int>(), 8);
        VERIFY_CONTAINS(result.said, "int offset = 7");
        VERIFY_CONTAINS(result.said, "$two; 'x'");
    }

    void findsHangsOverflowsAndQuietDamage_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("summary");
        QTest::newRow("hang") << QByteArray("for (volatile int i = 0;; i = 0) {}")
                              << "still running";
        QTest::newRow("recursion") << QByteArray("printf(\"%d\", main() + 1);") << "SIGSEGV";
        QTest::newRow("heap") << QByteArray(
                                     "char *p = calloc(1, 4); p[getchar() + 6] = 1; free(p);")
                              << "heap-buffer-overflow";
        QTest::newRow("undefined")
            << QByteArray("printf(\"%d\", 2147483647 - getchar());") << "signed integer overflow";
    }

    void findsHangsOverflowsAndQuietDamage() {
        QFETCH(QByteArray, body);
        QFETCH(QString, summary);
        const Sandbox sandbox;
        sandbox.write("a.c", programWith(body, "#include <stdlib.h>"));
        const Json crash =
            runRepairCommand(sandbox, {"a.c", "--offline", "--self-correct", "--timeout",
                                       summary == "still running" ? "1" : "60"})
                .diagnosis()
                .at("crash");
        VERIFY_CONTAINS(stringField(crash, "summary"), summary);
        QCOMPARE(stringField(crash.at("frames").at(0), "file"), sandbox.path("a.c"));
    }

    void saysThatGdbDoesNotApplyToATestCommand() {
        const Sandbox sandbox;
        sandbox.write("a.c", greeting);
        VERIFY_CONTAINS(
            runRepairCommand(sandbox, {"a.c", "--self-correct", "--test-cmd", "{binary}"}).said,
            "direct runs only");
    }

    void runsAFolderOfSubmissionsAsABatch() {
        const Sandbox sandbox;
        sandbox.write("class/one.c", brokenGreeting);
        sandbox.write("class/two.c", greeting);
        sandbox.write("class/three/main.c", programWith("greet()", "void greet(void);\n"));
        sandbox.write("class/three/greet.c", "void greet(void) {\n");
        sandbox.write("class/four.c", "#error unfinished\nint main(void) {}\n");
        const RepairOutput result = runRepairCommand(sandbox, {"class", "--offline", "--apply"});
        QCOMPARE(result.status, 1);
        QStringList rows;
        for (const Json& program : result.json.at("programs")) {
            rows << stringField(program, "name") + ' ' + stringField(program, "status");
        }
        QCOMPARE(rows, (QStringList{"four.c not-repaired", "one.c applied", "two.c sound",
                                    "three applied"}));
        VERIFY_CONTAINS(result.said, "4 programs");
        QCOMPARE(sandbox.read("class/three/greet.c"), "void greet(void) {\n}\n");
    }

    void aBrokenMainStillMakesAProgramOfItsOwn() {
        const Sandbox sandbox;
        sandbox.write("class/a.c", greeting);
        sandbox.write("class/b.c", "int mian(void) { return 0; }\n");
        sandbox.write("class/c.c", "int main void) { return 0; }\n");
        sandbox.write("class/d/main.c", "int Main(void);\nint main(void) { return Main(); }\n");
        sandbox.write("class/d/real.c", "int Main(void) { return 0; }\n");
        const RepairOutput result = runRepairCommand(sandbox, {"class", "--offline", "--apply"});
        QCOMPARE(result.json.at("programs").size(), 4);
        QCOMPARE(sandbox.read("class/b.c"), "int main(void) { return 0; }\n");
        VERIFY_CONTAINS(sandbox.read("class/c.c"), "(void)");
        QCOMPARE(sandbox.read("class/d/real.c"), "int Main(void) { return 0; }\n");
        QCOMPARE(runRepairCommand(sandbox, {"class", "--undo"}).json.at("more"), true);
    }

    void findsAMisspeltMainOnlyInCode() {
        const Sandbox sandbox;
        for (const QByteArray start : {"\xef\xbb\xbf", "  ", "/*\nint Main(void) {\n*/\n"}) {
            sandbox.write("a.c", start + "int mian(void) { return 0; }\n");
            runRepairCommand(sandbox, {"a.c", "--offline", "--apply"});
            QCOMPARE(sandbox.read("a.c"), start + "int main(void) { return 0; }\n");
        }
    }

    void aSourceInUtf16IsNamedAsTheCause() {
        const Sandbox sandbox;
        sandbox.write("a.c", QStringEncoder(QStringEncoder::Utf16,
                                            QStringEncoder::Flag::WriteBom)(QString(greeting)));
        VERIFY_CONTAINS(toIndentedJson(runRepairCommand(sandbox, {"a.c", "--offline"}).json),
                        "UTF-16");
    }

    void theJournalTracesTheRepairAndTheRunOpensAgain() {
        const Sandbox sandbox;
        sandbox.write("a.c", brokenGreeting);
        const RepairOutput result = runRepairCommand(
            sandbox, {"a.c", "--offline", "--apply", "--journal", "journal.jsonl"});
        QStringList events;
        const std::vector<Json> records = parseJsonLines(sandbox.read("journal.jsonl"));
        for (const Json& record : records) {
            QCOMPARE(stringField(record, "schema"), "gcc-ai.repair.v1");
            events << stringField(record, "event");
        }
        QCOMPARE(events,
                 (QStringList{"run-started", "diagnosed", "candidate", "promotion", "run-ended"}));
        QCOMPARE(stringField(records[2].at("edits").at(0), "origin"), "gcc");
        const RepairRun run = require(loadRepairRun(stringField(result.json, "run")));
        QCOMPARE(run.cases.at(0).best()->changes.at(0).after, greeting);

        sandbox.write("a.c", brokenGreeting);
        const QString again = QString(run.info.command).replace(0, 6, builtProgram("gcc-ai"));
        QVERIFY(sandbox.run("sh", {"-c", again}).succeeded());
        QCOMPARE(parseJsonLines(sandbox.read("journal.jsonl")).size(), 10U);
    }
};

REGISTER_TEST(RepairTest)

} // namespace gccai::test

#include "repair_test.moc"

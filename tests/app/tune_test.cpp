#include "core/files/file_io.h"
#include "core/tune/tune_job.h"
#include "tests/support/plugin_run.h"
#include "tests/support/test_registry.h"

#include <csignal>

namespace gccai::test {
namespace {

constexpr auto loopsOutput = "15 is at 2\n(3 + 4) * 6 = 42\n";

constexpr auto crashingCompiler = "for word; do case $word in *-policy=*)\n"
                                  "    if grep -q 'Oz if function==.find' \"${word#*=}\"; then\n"
                                  "        echo 'internal compiler error: in f' >&2; exit 4\n"
                                  "    fi;;\n"
                                  "esac; done\n"
                                  "exec gcc \"$@\"";

constexpr auto bloatingCompiler = "for word; do case $word in *-policy=*)\n"
                                  "    if grep -q 'Oz if function==.main' \"${word#*=}\"; then\n"
                                  "        exec gcc \"$@\" \"$(dirname \"$0\")/ballast.c\"\n"
                                  "    fi;;\n"
                                  "esac; done\n"
                                  "exec gcc \"$@\"";

qint64 textOf(const Json& result, const char* build) {
    return result.at(build).at("text_bytes").get<qint64>();
}

QString reasonOf(const Json& result) {
    return result.contains("decision") ? stringField(result["decision"], "reason")
                                       : QString(toJsonLine(result));
}

QStringList rulesIn(const QString& policy) {
    return policy.split('\n').filter(QRegularExpression("^[a-z]"));
}

/// The indented lines of the manual from the one that starts so.
QByteArray snippetInManual(const QString& start) {
    const QString manual = require(readFile(GCC_AI_SOURCE_DIR "/docs/tune.md"));
    const QString snippet = manual.mid(manual.indexOf("\n    " + start)).section("\n\n", 0, 0);
    return QString(snippet).replace("\n    ", "\n").toUtf8() + '\n';
}

} // namespace

class TuneTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        sandbox_ = std::make_unique<Sandbox>();
        for (const char* name : {"arrays.c", "calculator.c", "main.c", "loops.h"}) {
            sandbox_->write(QString("p/") + name, exampleFile(QString("loops/") + name));
        }
    }

    void theWrittenPolicyRebuildsTheResult_data() {
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("plain") << QStringList{"-Os"};
        QTest::newRow("with debug information") << QStringList{"-Os", "-g"};
        QTest::newRow("LTO") << QStringList{"-Os", "-flto", "-rdynamic"};
    }

    void theWrittenPolicyRebuildsTheResult() {
        QFETCH(QStringList, flags);
        const Json result = tune({"--builds", "12", "--test-cmd", "{binary} | grep 42"}, flags);
        QVERIFY2(QFile::exists(sandbox_->path("won")), qUtf8Printable(reasonOf(result)));
        QVERIFY(result["builds"].get<int>() <= 12);
        QCOMPARE(rebuiltText({}, flags), textOf(result, "baseline"));
        QCOMPARE(rebuiltText("won", flags), textOf(result, "best"));
        QVERIFY(textOf(result, "best") < textOf(result, "baseline"));
        QVERIFY(result["best"]["loaded_bytes"] <= result["baseline"]["loaded_bytes"]);
        QCOMPARE(sandbox_->run(sandbox_->path("rebuilt"), {}).output, loopsOutput);
        VERIFY_CONTAINS(result["decision"]["checks"].get<QStringList>().join(' '),
                        "It passes the test command. Differential test:");
    }

    void everyRulePaysWhatItsCommentSays_data() {
        QTest::addColumn<QStringList>("budget");
        QTest::newRow("short") << QStringList{"--builds", "12", "--width", "1", "--model", "none"};
        QTest::newRow("wide") << QStringList{"--builds", "48", "--width", "3"};
    }

    void everyRulePaysWhatItsCommentSays() {
        QFETCH(QStringList, budget);
        const Json result = tune(budget);
        const QStringList rules = rulesIn(sandbox_->read("won"));
        QVERIFY(rules.size() >= 3);
        QVERIFY(textOf(result, "best") < result["references"][1]["totals"]["text_bytes"]);
        for (const QString& rule : rules) {
            QStringList others = rules;
            others.removeOne(rule);
            sandbox_->write("others", others.join('\n').toUtf8());
            // In objects, where no padding hides a byte.
            const qint64 loss = objectsText("others") - objectsText("won");
            QVERIFY2(loss > 0, qUtf8Printable(rule));
            VERIFY_CONTAINS(rule, QString("# saves %1 byte").arg(loss));
        }
    }

    void tunesCxxAndSaysWhenNothingWasRun() {
        sandbox_->write("a.cpp",
                        exampleFile("shapes/shapes.cpp").replace("int main(", "int start("));
        const Json result = jsonOf({"tune", "--source", "a.cpp", "--builds", "8"});
        VERIFY_CONTAINS(result["notes"].get<QStringList>().join(' '), "-Os was added");
        QVERIFY(textOf(result, "best") < textOf(result, "baseline"));
        VERIFY_CONTAINS(stringField(result["decision"], "policy"), "if function==\"_Z");
        VERIFY_CONTAINS(result["decision"]["checks"][0].get<QString>(), "nothing to run");
    }

    void saysWhenALevelAloneDoesBetter() {
        // Two builds are too few to undo the inlining.
        sandbox_->write("a.c",
                        "void use(int);\n"
                        "static inline void step(int x) {\n"
                        "    use(x); use(x * 3); use(x ^ 5); use(x + 7); use(-x); use(x / 9);\n"
                        "}\n"
                        "void f(int x) { step(x); step(x + 1); step(x + 2); step(x + 3); }");
        VERIFY_CONTAINS(
            sandbox_->runCli({"tune", "--source", "a.c", "--builds", "2", "--", "-O3"}).output,
            "-Os alone does better");
    }

    void isSeededAndResumesFromTheCache() {
        const Json first = tune({"--builds", "24"});
        QCOMPARE(first["cached_builds"].get<int>(), 0);
        const Json again = tune({"--builds", "24"});
        QCOMPARE(again["cached_builds"], again["builds"]);
        const Json afresh = tune({"--builds", "24", "--workspace", "elsewhere"});
        QCOMPARE(afresh["cached_builds"].get<int>(), 0);
        QCOMPARE(stringField(afresh, "best_policy"), stringField(first, "best_policy"));

        const Json reopened = jsonOf({"tune", "--run", stringField(first, "run")});
        QCOMPARE(toJsonLine(reopened), toJsonLine(first));

        sandbox_->write("p/loops.h", sandbox_->read("p/loops.h") + "/* A header counts. */\n");
        QCOMPARE(tune({"--builds", "4"})["cached_builds"].get<int>(), 0);
    }

    void aRunThatLostItsBaselineIsRefused() {
        const QString file = stringField(tune({"--builds", "2"}), "run") + "/run.jsonl";
        const QStringList lines = QString::fromUtf8(require(readFile(file))).split('\n');
        const QRegularExpression kept("^(?!.*.event.:.(baseline|build|checkpoint).,)");
        sandbox_->write("cut.jsonl", lines.filter(kept).join('\n').toUtf8());
        VERIFY_FAILS_WITH(loadTuning(sandbox_->path("cut.jsonl")), "records are missing");
    }

    void aBudgetCanBeATime() {
        const Json result = tune({"--seconds", "0.5"});
        QCOMPARE(result["request"]["builds"].get<int>(), 0);
        QVERIFY2(textOf(result, "best") < textOf(result, "baseline"),
                 qUtf8Printable(reasonOf(result)));
    }

    void anInterruptEndsWithTheBestSoFar() {
        QProcess process;
        process.setWorkingDirectory(sandbox_->path());
        // The fifth run of the tests, which waits, is that of the first confirmation.
        const QString tests = "{binary} && echo >>ran && "
                              "while [ $(wc -l <ran) = 5 ] && [ ! -e go ]; do sleep 0.01; done";
        process.start(builtProgram("gcc-ai"),
                      {"tune", "--json", "--project", "p", "--policy-out", "won", "--builds",
                       "5000", "--test-cmd", tests, "--", "-Os"});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(sandbox_->path("ran")).size() == 5, 120000);
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QByteArray told;
        QTRY_VERIFY_WITH_TIMEOUT((told += process.readAllStandardError()).contains("best so far."),
                                 60000);
        sandbox_->write("go", "");
        QVERIFY(process.waitForFinished(120000));
        const Json result = require(parseJson(process.readAllStandardOutput()));
        QVERIFY(result["builds"].get<int>() < 20);
        QCOMPARE(rebuiltText("won"), textOf(result, "best"));
    }

    void onlyChangedFunctionsAreTunedAgain() {
        tune({"--builds", "30"});
        const QStringList before = rulesIn(sandbox_->read("won"));
        const QRegularExpression others("^(?!.*function==.evaluate)");
        QVERIFY(before.filter(others).size() < before.size());
        sandbox_->write("p/calculator.c", sandbox_->read("p/calculator.c").replace("= 32", "= 48"));
        sandbox_->write(
            "p/arrays.c",
            "\xEF\xBB\xBF// Only its looks change.\r\n" +
                sandbox_->read("p/arrays.c").replace("moving", "held").replace("\n", "\r\n"));
        const Json audit = jsonOf({"audit", "--project", "p", "--policy", "won", "--", "-Os"});
        QCOMPARE(std::ssize(audit["rules"]), before.size());
        for (const Json& rule : audit["rules"]) {
            QCOMPARE(rule["stale"].get<bool>(), stringField(rule, "rule").contains("\"evaluate\""));
            QCOMPARE(rule["fired"].get<int>() == 0, rule["stale"].get<bool>());
        }

        sandbox_->write("won", sandbox_->read("won") + "disable_pass=evrp if calls>50 # mine\n");
        const Json result = tune({"--builds", "30", "--from", "won"});
        for (const Json& function : result["functions"]) {
            QCOMPARE(function["tuned"].get<bool>(), stringField(function, "symbol") == "evaluate");
        }
        const QStringList after = rulesIn(sandbox_->read("won"));
        QCOMPARE(after.filter(others),
                 QStringList{"disable_pass=evrp if calls>50 # mine"} + before.filter(others));
        QVERIFY(after.filter(others).size() < after.size());
        QCOMPARE(rebuiltText("won"), textOf(result, "best"));
    }

    void aRuleForACallIsStaleOnceItsCallerChanges() {
        const QByteArray code = "void use(int); static void callee(int x) { use(x); use(-x); }\n"
                                "void caller(int x) { callee(x); callee(x + 1); }\n";
        const PluginRun outlines =
            compileCode("a.c", code, {"-Os", "-fplugin-arg-ai_native-outline=export"});
        const auto bodyOf = [&outlines](const char* function) {
            return stringField(outlines.find("function-outline", function), "body");
        };
        const QString rule = QString("inline=never if function==\"callee\" && body==\"%1\" && "
                                     "caller==\"caller\" && call==2 && caller_body==\"%2\"")
                                 .arg(bodyOf("callee"), bodyOf("caller"));
        sandbox_->write("old", rule.toUtf8());
        const auto tuneAgain = [this](const QByteArray& text) {
            sandbox_->write("a.c", text);
            return jsonOf({"tune", "--source", "a.c", "--from", "old", "--builds", "2"});
        };
        VERIFY_CONTAINS(stringField(tuneAgain(code), "best_policy"), rule);
        const Json changed = tuneAgain(QByteArray(code).replace("+ 1", "+ 2"));
        QCOMPARE(changed["stale_rules"].size(), 1U);
        QCOMPARE(stringField(changed["stale_rules"][0], "function"), "caller");
    }

    void ownRulesAndCommentsSurviveEverySearch() {
        const QString own = "# Constant time.\noption=-fno-optimize-sibling-calls if calls>50\n";
        sandbox_->write("won", "\xEF\xBB\xBF" + QString(own).replace("\n", "\r\n").toUtf8());
        const Json result = tune({"--builds", "6", "--from", "won"});
        QVERIFY2(textOf(result, "best") < textOf(result, "baseline"),
                 qUtf8Printable(reasonOf(result)));
        const QString first = sandbox_->read("won");
        VERIFY_CONTAINS(first, "\n\n" + own + '\n');
        tune({"--builds", "6", "--from", "won"});
        QCOMPARE(QString(sandbox_->read("won")), first);
    }

    void aRuleThatLoadsMoreIsExcluded() {
        sandbox_->write("ballast.c", "const char ballast[4000] = {1};");
        sandbox_->writeScript("cc", bloatingCompiler);
        const Json result = tune({"--builds", "30", "--compiler", "./cc", "--build-cmd",
                                  "$CC -Os *.c -o x", "--binary", "x"},
                                 {});
        QCOMPARE(result["exclusions"].size(), 1U);
        VERIFY_CONTAINS(stringField(result["exclusions"][0], "fault"), "loads more bytes");
        QVERIFY(textOf(result, "best") < textOf(result, "baseline"));
        QVERIFY(result["best"]["loaded_bytes"] <= result["baseline"]["loaded_bytes"]);
    }

    void anActionThatCrashesGccIsExcluded() {
        sandbox_->writeScript("cc", crashingCompiler);
        const Json result = tune({"--builds", "30", "--compiler", "./cc"});
        QCOMPARE(result["exclusions"].size(), 1U);
        const Json& exclusion = result["exclusions"][0];
        QCOMPARE(stringField(exclusion, "action"), "option=-Oz");
        VERIFY_CONTAINS(stringField(exclusion, "function"), "find");
        VERIFY_CONTAINS(stringField(exclusion, "fault"), "internal compiler error");
        const QString reproducer = stringField(exclusion, "reproducer") + "/fault.policy";
        QCOMPARE(rulesIn(require(readFile(reproducer))).size(), 1);
        VERIFY_CONTAINS(sandbox_->read("won"), "option=-Oz if function==\"main\"");
        QVERIFY(result["builds"].get<int>() <= 30);
    }

    void anActionThatBreaksATestIsExcluded() {
        // -Oz loads a small constant by push and pop.
        const Json result = tune({"--builds", "30", "--test-cmd",
                                  "! objdump --disassemble=main {binary} | grep -q 'push  *[$]'"});
        QCOMPARE(result["exclusions"].size(), 1U);
        QCOMPARE(stringField(result["exclusions"][0], "action"), "option=-Oz");
        VERIFY_CONTAINS(stringField(result["exclusions"][0], "fault"), "The test command");
        QCOMPARE(rebuiltText("won"), textOf(result, "best"));
        QVERIFY(!sandbox_->read("won").contains("-Oz if function==\"main\""));
    }

    void aShortSearchStillIsolatesABrokenTest() {
        const QString tests = "! objdump --disassemble=main x | grep -q 'push  *[$]'";
        const Json result = tune({"--builds", "16", "--build-cmd", "$CC -Os *.c -o x", "--binary",
                                  "x", "--test-cmd", tests},
                                 {});
        QVERIFY2(textOf(result, "best") < textOf(result, "baseline"),
                 qUtf8Printable(reasonOf(result)));
        const QString folder = stringField(result["exclusions"].at(0), "reproducer");
        VERIFY_CONTAINS(require(readFile(folder + "/README")), tests);
    }

    void refusesABadStart_data() {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("message");
        const auto row = [](const QStringList& options, const char* message) {
            QTest::newRow(message) << options << message;
        };
        row({"--test-cmd", "{binary} | grep 43"}, "baseline fails before anything is changed");
        row({"--test-cmd", "make check"}, "{binary}");
        row({"--build-cmd", "$CC -Os -Wl,--build-id=uuid *.c -o x", "--binary", "x"},
            "not reproducible");
        row({"--builds", "1"}, "from 2 to 100,000 builds");
        row({"--objective", "energy"}, "instructions");
        row({"--from", "p/main.c"}, "main.c:");
        row({"--", "-O0"}, "nothing to tune");
        row({"--", "-Os", "-s"}, "no symbols");
    }

    void refusesABadStart() {
        QFETCH(QStringList, options);
        QFETCH(QString, message);
        sandbox_->write("won", "# kept\n");
        const ProcessResult result = sandbox_->runCli(
            QStringList{"tune", "--project", "p", "--policy-out", "won"} + options);
        QCOMPARE(result.code, 2);
        VERIFY_CONTAINS(result.errors, message);
        QCOMPARE(sandbox_->read("won"), "# kept\n");
    }

    void neverWritesThePolicyOverASource() {
        const auto errorsFor = [this](const QString& file) {
            return sandbox_->runCli({"tune", "--project", "p", "--policy-out", file}).errors;
        };
        VERIFY_CONTAINS(errorsFor("p/main.c"), "is source code");
        VERIFY_CONTAINS(errorsFor("p/main.c/x"), "could not be written");
        QCOMPARE(sandbox_->read("p/main.c"), exampleFile("loops/main.c"));
    }

    void theManualsMakefileUsesThePolicy() {
        sandbox_->write("p/Makefile", "CFLAGS = -Os\nOBJECTS = arrays.o calculator.o main.o\n"
                                      "x: $(OBJECTS)\n\t$(CC) $(CFLAGS) $^ -o $@\n");
        const Json result = tune({"--builds", "6", "--build-cmd", "make", "--binary", "x",
                                  "--test-cmd", "./x | grep 42"},
                                 {});
        sandbox_->write("p/tuned.policy", sandbox_->read("won"));
        sandbox_->write("p/Makefile", sandbox_->read("p/Makefile") + snippetInManual("CFLAGS +="));
        QCOMPARE(textAfter("make -C p", "p/x"), textOf(result, "best"));

        // Now that the Makefile loads the plugin itself, the baseline is still one without a
        // policy.
        const QString make =
            QString("PATH='%1':$PATH make").arg(QFileInfo(builtProgram("gcc-ai")).path());
        const Json again = tune({"--builds", "2", "--build-cmd", make, "--binary", "x"}, {});
        QCOMPARE(textOf(again, "baseline"), textOf(result, "baseline"));
        QCOMPARE(textAfter(": >p/tuned.policy && make -C p", "p/x"), textOf(result, "baseline"));
    }

    void theManualsCMakeListsUseThePolicy() {
        const Json result = tune({"--builds", "6"});
        sandbox_->write("p/tuned.policy", sandbox_->read("won"));
        sandbox_->write("p/CMakeLists.txt", "cmake_minimum_required(VERSION 3.21)\nproject(p C)\n"
                                            "add_executable(app arrays.c calculator.c main.c)\n" +
                                                snippetInManual("find_package("));
        QCOMPARE(textAfter("cmake -S p -B b -DCMAKE_BUILD_TYPE=MinSizeRel "
                           "-DCMAKE_PREFIX_PATH='" GCC_AI_BUILD_DIR "' && cmake --build b",
                           "b/app"),
                 textOf(result, "best"));
        QCOMPARE(textAfter(": >p/tuned.policy && cmake --build b", "b/app"),
                 textOf(result, "baseline"));
    }

    void forSpeedItTunesHotFunctionsAndTheLabJudges() {
        sandbox_->write("a.c", exampleFile("bubbles/bubbles.c"));
        const Json result =
            jsonOf({"tune", "--source", "a.c", "--objective", "instructions", "--builds", "6",
                    "--judge-cmd", "{binary} other", "--differential-trials", "3", "--", "-O2"});
        VERIFY_CONTAINS(reasonOf(result), "a workload that the search did not use");
        QCOMPARE(stringField(result["decision"]["judgement"], "verdict"), "improves");
        QVERIFY(result["best"]["instructions"] < result["baseline"]["instructions"]);
        QCOMPARE(stringField(result["references"][1], "level"), "-O3");
        for (const Json& function : result["functions"]) {
            QVERIFY(!function["tuned"].get<bool>() || function["cost"].get<qint64>() > 10000);
        }
    }

    void aGainThatTheLabDoesNotSeeIsRefused() {
        // With an argument it does no work, so there the policy can gain nothing.
        sandbox_->write("a.c", exampleFile("bubbles/bubbles.c")
                                   .replace("int main(void) {",
                                            "int main(int n, char** v) { if (n > 1) return !v;"));
        const Json result =
            jsonOf({"tune", "--source", "a.c", "--objective", "instructions", "--builds", "4",
                    "--judge-cmd", "{binary} idle", "--differential-trials", "0", "--policy-out",
                    "won", "--", "-O2"});
        QVERIFY(result["best"]["instructions"] < result["baseline"]["instructions"]);
        QVERIFY2(!result["decision"]["accepted"].get<bool>(), qUtf8Printable(reasonOf(result)));
        QVERIFY(!QFile::exists(sandbox_->path("won")));
    }

private:
    Json jsonOf(QStringList arguments) const {
        arguments.insert(1, "--json");
        return require(parseJson(sandbox_->runCli(arguments).output));
    }

    Json tune(const QStringList& options, const QStringList& flags = {"-Os"}) const {
        return jsonOf(QStringList{"tune", "--project", "p", "--policy-out", "won"} + options +
                      QStringList{"--"} + flags);
    }

    /// As `size` reads it, after a shell command that has gcc-ai on its path.
    qint64 textAfter(const QString& command, const QString& files) const {
        const ProcessResult result =
            sandbox_->run("sh", {"-c",
                                 QString("PATH=$0:$PATH; { %1; } >&2 && size -A %2 | "
                                         "awk '/^\\.text/ { sum += $2 } END { print sum }'")
                                     .arg(command, files),
                                 QFileInfo(builtProgram("gcc-ai")).path()});
        if (!result.succeeded()) {
            qWarning("%s", result.errors.constData());
        }
        return result.output.trimmed().toLongLong();
    }

    qint64 rebuiltText(const QString& policy, const QStringList& flags = {"-Os"}) const {
        const QString compiler =
            policy.isEmpty() ? "gcc" : "gcc-ai compile --policy " + policy + " --";
        return textAfter(compiler + ' ' + flags.join(' ') + " p/*.c -o rebuilt", "rebuilt");
    }

    qint64 objectsText(const QString& policy) const {
        return textAfter("gcc-ai compile --policy " + policy + " -- -Os -c p/*.c", "*.o");
    }

    std::unique_ptr<Sandbox> sandbox_;
};

REGISTER_TEST(TuneTest)

} // namespace gccai::test

#include "tune_test.moc"

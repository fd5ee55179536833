#include "core/files/file_io.h"
#include "native/jobs/ir_steps.h"
#include "native/jobs/native_job.h"
#include "tests/support/selfcc_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

constexpr auto sixTargets = GCC_AI_SOURCE_DIR "/resources/examples/targets/targets.c";

ProcessResult native(const Sandbox& sandbox, const QStringList& arguments) {
    return sandbox.runCli(QStringList{"native", "--workspace", "state"} + arguments);
}

} // namespace

class NativeCommandTest : public QObject {
    Q_OBJECT

private slots:
    void theMapCoversTheImageThatSelfccWrites_data() { addTargetRows(knownTargets()); }

    void theMapCoversTheImageThatSelfccWrites() {
        QFETCH(QString, target);
        const Sandbox sandbox;
        const ProcessResult result =
            native(sandbox, {"--source", sixTargets, "--target", target, "--json", "-o", "saved"});
        QVERIFY2(result.succeeded(), result.output);
        QVERIFY(runSelfcc(sandbox, {"--target", target, sixTargets, "-o", "plain"}).succeeded());
        QByteArray image = sandbox.read("saved");
        QCOMPARE(image, sandbox.read("plain"));
        const Json answer = require(parseJson(result.output));
        for (const Json& part : answer.at("map")) {
            if (part.at("depth") == 0) {
                QVERIFY(!part.at("meaning").get<QString>().isEmpty());
                const auto size = part.at("size").get<qsizetype>();
                image.replace(part.at("offset").get<qsizetype>(), size, QByteArray(size, '\0'));
            }
        }
        QCOMPARE(image, QByteArray(sandbox.read("saved").size(), '\0'));
        QCOMPARE(answer.at("why_not_run").get<QString>().isEmpty(),
                 usualTargets().contains(target));
    }

    void itShowsRunsAndTimesAResidual() {
        const Sandbox sandbox;
        sandbox.write("a.c",
                      "#include <stdio.h>\n"
                      "int power(int base, int n) { int r = 1; while (n--) r *= base; return r; }\n"
                      "int main(int count, char** words) {\n"
                      "printf(\"%d %d\\n\", power(count + 1, 3), power(count + 2, 2)); }\n");
        const auto specialised = [&sandbox](const QStringList& options) {
            return native(sandbox, QStringList{"--source", "a.c", "--function", "power", "--json",
                                               "--specialise"} +
                                       options);
        };
        const Json ran = require(parseJson(specialised({"2", "--residual", "2", "--run"}).output));
        QCOMPARE(ran.at("parameters").get<QStringList>(), (QStringList{"base", "n"}));
        QCOMPARE(ran.at("residual").at("function").at("name").get<QString>(), "power.2");
        QCOMPARE(ran.at("residual").at("steps").back().at("blocks").size(), 1U);
        QCOMPARE(ran.at("run").at("output").get<QString>(), "8 9\n");
        const Json timed = require(parseJson(specialised({"all", "--time"}).output));
        QCOMPARE(timed.at("lab").at("variants").at(0).at("name").get<QString>(), "residual");

        VERIFY_CONTAINS(specialised({"1"}).output, "'power' is not specialised");
        VERIFY_CONTAINS(specialised({"3"}).output, "numbered from 1 to 2");
        VERIFY_CONTAINS(specialised({"2", "--residual", "3"}).output, "but 2 in all");
        VERIFY_CONTAINS(specialised({"2", "--time", "--target", "aarch64-linux-gnu"}).output,
                        "Only a program for this machine");
    }

    void itShowsPassesAndCodeBesideAnother() {
        const Sandbox sandbox;
        const QStringList function{"--source", sixTargets, "--function", "digit_sum"};
        const QString passes = native(sandbox, function + QStringList{"--passes"}).output;
        QVERIFY2(passes.contains(QRegularExpression(R"( 35 -  %\d+: i32 = call @last_digit)")),
                 qUtf8Printable(passes));
        QVERIFY(passes.contains(QRegularExpression(R"( 36 \+  %\d+: i32 = multiply_high)")));
        VERIFY_CONTAINS(passes, "layout: No change.");

        const QString two =
            native(sandbox, function + QStringList{"--level", "0", "--beside", "arm64-macos"})
                .output;
        VERIFY_CONTAINS(two, "call last_digit");
        VERIFY_CONTAINS(two, "bl last_digit");
        for (const QString& target : usualTargets()) {
            const QString beside =
                native(sandbox, function + QStringList{"--target", target, "--beside", "gcc"})
                    .output;
            QVERIFY2(beside.contains(QRegularExpression(R"(  28    (imul|umull) )")),
                     qUtf8Printable(beside));
        }
        VERIFY_CONTAINS(native(sandbox, {"--source", sixTargets, "--map"}).output, "Entry point");
    }

    void codeInlinedFromTheRuntimeHasTheLineOfItsCall() {
        const Sandbox sandbox;
        sandbox.write("a.c", "#include <stdlib.h>\nint f(int n) {\nreturn abs(n);\n}");
        const QString code = native(sandbox, {"--source", "a.c"}).output;
        QVERIFY2(code.contains(QRegularExpression(R"( 3 +\w+ +neg )")), qUtf8Printable(code));
    }

    void aProjectThatLetsIntegersWrapIsCompiledSo() {
        const Sandbox sandbox;
        sandbox.write("a.c", "void f(int* p, int n) { for (int i = 0; i != n; i++) p[i]++; }");
        const QStringList passes{"--source", "a.c", "--passes"};
        VERIFY_CONTAINS(native(sandbox, passes).output, "widening: Gives");
        VERIFY_CONTAINS(native(sandbox, passes + QStringList{"--", "-fwrapv"}).output,
                        "widening: No change.");
    }

    void aGraphHasLoopsAndDominators() {
        const Sandbox sandbox;
        sandbox.write("a.c", "int f(int n, int* p) {\nfor (int i = 0; i < n; i++)\n"
                             "for (int j = 0; j < i; j++)\n*p += j;\nreturn n;\n}");
        JobContext job;
        const Cfg cfg = graphOfStep(
            require(runNative({.program = {.sources = {sandbox.path("a.c")}}}, job)).steps.front());
        QVERIFY(cfg.isWhole());
        QCOMPARE(cfg.loops.size(), 2U);
        const Block& body = cfg.blocks[cfg.blocksOnLine(4).front()];
        QCOMPARE(cfg.loops[body.loop - 1].parent, 1);
        QCOMPARE(body.immediateDominator, cfg.loops[body.loop - 1].header);
        QCOMPARE(cfg.blocks[cfg.blocksOnLine(5).front()].loop, 0);
        QCOMPARE(std::ranges::count(cfg.edges, true, &Edge::isBack), 2);
    }

    void itRunsWhereItCanAndNamesAMissingEmulator() {
        const Sandbox sandbox;
        const QStringList request{"native", "--source", sixTargets, "--target", "arm64-linux"};
        VERIFY_CONTAINS(sandbox.runCli(request + QStringList{"--run"}).output, "char is unsigned");
        const QStringList alone =
            QStringList{"PATH=" + sandbox.path(), builtProgram("gcc-ai")} + request;
        QVERIFY(sandbox.run("env", alone).succeeded());
        const ProcessResult refused = sandbox.run("env", alone + QStringList{"--run"});
        QCOMPARE(refused.code, 2);
        VERIFY_CONTAINS(refused.errors, "from the package qemu-user");
        QCOMPARE(native(sandbox,
                        {"--source", sandbox.write("a.c", "int main(void) { return 3; }"), "--run"})
                     .code,
                 1);
    }

    void aFunctionIsFoundInAnyFileAndGetsThatFilesFlags() {
        const Sandbox sandbox;
        sandbox.write("p/a.c", "int a(void) { return V; }");
        sandbox.write("p/b.c", "int b(void) { return V; }");
        sandbox.write("p/compile_commands.json",
                      QString(R"([{"directory": "%1", "file": "a.c", "command": "gcc -DV=1 -c a.c"},
                                  {"directory": "%1", "file": "b.c", "command": "gcc -DV=2 -c b.c"}])")
                          .arg(sandbox.path("p"))
                          .toUtf8());
        const QStringList request{"--project", "p", "--function", "b"};
        VERIFY_CONTAINS(native(sandbox, request).output, "mov eax, 2");
        sandbox.write("p/a.c", "int b(void); int main(void) { return V + b(); }");
        const ProcessResult linked = native(sandbox, request);
        VERIFY_CONTAINS(linked.output, "mov eax, 2");
        VERIFY_CONTAINS(linked.errors, "All are compiled with those of b.c");
    }

    void whatDoesNotLinkIsStillShownAndBadInputIsNamed() {
        const Sandbox sandbox;
        sandbox.write("p/a.c", "int main(void) { return 1; }");
        sandbox.write("p/b.c", "int main(void) { return VALUE; }");
        const ProcessResult alone =
            native(sandbox, {"--project", "p", "--file", "p/b.c", "--", "-D", "VALUE=7", "-O3"});
        VERIFY_CONTAINS(alone.output, "mov eax, 7");
        VERIFY_CONTAINS(alone.errors, "b.c is built alone: a.c:1:5: error: multiple definition");
        sandbox.write("lib.c", "int g(int); int f(int n) { return g(n) + 1; }");
        VERIFY_CONTAINS(native(sandbox, {"--source", "lib.c"}).output, "call g");
        sandbox.write("bad.c", "int f(void) { return }");
        sandbox.write("a.cpp", "int main() {}");
        sandbox.write("data.c", "int x;");
        for (const auto& [arguments, message] : QList<std::pair<QStringList, QString>>{
                 {{"--source", "lib.c", "-o", "out"}, "not linked"},
                 {{"--source", "p/a.c", "-o", "p/a.c"}, "name of a source"},
                 {{"--source", "lib.c", "--function", "h"}, "no function 'h'"},
                 {{"--source", "lib.c", "--target", "vax"}, "known ones are"},
                 {{"--source", "lib.c", "--beside", "vax"}, "known ones are"},
                 {{"--project", "p", "--file", "b.c"}, "There is no file"},
                 {{"--source", "p/a.c", "-o", "compile_commands.json"}, "or a database"},
                 {{"--source", "bad.c"}, "bad.c:1:22: error"},
                 {{"--source", "data.c"}, "no function"},
                 {{"--source", "a.cpp"}, "no C file"}}) {
            const ProcessResult result = native(sandbox, arguments);
            QCOMPARE(result.code, 2);
            VERIFY_CONTAINS(result.errors, message);
        }
    }
};

REGISTER_TEST(NativeCommandTest)

} // namespace gccai::test

#include "native_command_test.moc"

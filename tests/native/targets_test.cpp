// What differs from target to target, and from way to way.

#include "core/files/file_io.h"
#include "core/targets/target_runner.h"
#include "native/jobs/native_job.h"
#include "tests/support/random_text.h"
#include "tests/support/selfcc_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

constexpr auto exampleSource = GCC_AI_SOURCE_DIR "/resources/examples/targets/targets.c";
constexpr auto bareSource = GCC_AI_SOURCE_DIR "/resources/examples/serial/serial.c";

QString errorsOf(const Sandbox& sandbox, const QByteArray& source, const QStringList& options) {
    return runSelfcc(sandbox, options + QStringList{sandbox.write("a.c", source)}).errors;
}

QString machineCodeOf(const Sandbox& sandbox, const QByteArray& source, const QString& target) {
    JobContext job;
    QString text;
    for (const CodeLine& line :
         require(
             runNative({.program = {.sources = {sandbox.write("a.c", source)}}, .target = target},
                       job))
             .code.lines) {
        text += line.text + '\n';
    }
    return text;
}

} // namespace

class SelfccTargetsTest : public QObject {
    Q_OBJECT

private slots:
    void usualSpellingsAreKnownAndOthersListTheTargets() {
        const Sandbox sandbox;
        const QList<QStringList> spellings{
            {"x86_64-linux", "x86_64-pc-linux-gnu", "amd64-unknown-linux-gnu"},
            {"arm64-linux", "aarch64-unknown-linux-gnu"},
            {"x86_64-w64-mingw32", "x86_64-pc-windows-msvc", "X86_64-PC-Windows-GNU"},
            {"aarch64-pc-windows-msvc19.20", "arm64-windows", "aarch64-w64-mingw32"},
            {"x86_64-apple-macosx10.15", "x86_64-darwin"},
            {"aarch64-apple-darwin23.1.0", "arm64-apple-macos"}};
        for (qsizetype index = 0; index < knownTargets().size(); ++index) {
            for (const QString& spelling : spellings[index] + knownTargets().mid(index, 1)) {
                QCOMPARE(
                    runSelfcc(sandbox, {"--target=" + spelling, "-dumpmachine"}).output.trimmed(),
                    knownTargets()[index].toUtf8());
            }
        }
        for (const char* other :
             {"", "-", "x86_64", "i686-linux", "arm64-apple-ios", "x86_64-linux-musl",
              "x86_64-linux-gnux32", "x86_64-linux-windows"}) {
            VERIFY_CONTAINS(runSelfcc(sandbox, {"--target", other, "a.c"}).errors,
                            knownTargets().join(", "));
        }
        RandomText random(1);
        for (int round = 0; round < 60; ++round) {
            const QString spelling =
                random.from({"arm64", "-", "-", "linux", "darwin", "9", ".", "*", " "}, 7);
            const ProcessResult result =
                runSelfcc(sandbox, {"--target=" + spelling, "-dumpmachine"});
            QVERIFY(result.succeeded() ? knownTargets().contains(result.output.trimmed())
                                       : result.errors.contains("unknown target"));
        }
    }

    void typesAndMacrosAreClangs_data() { addTargetRows(knownTargets()); }

    void typesAndMacrosAreClangs() {
        QFETCH(QString, target);
        const Sandbox sandbox;
        QByteArray source = "#include <stdarg.h>\n";
        for (const QByteArray& name :
             QByteArray("__x86_64__ __aarch64__ __arm64__ __linux__ __unix__ "
                        "__ELF__ _WIN32 _WIN64 __APPLE__ __MACH__ __LP64__ "
                        "__CHAR_UNSIGNED__ __LDBL_MANT_DIG__ __SIZEOF_LONG__ "
                        "__SIZEOF_WCHAR_T__ __SIZEOF_LONG_DOUBLE__")
                 .split(' ')) {
            source += "fact " + name + '\n';
        }
        sandbox.write("macros.c", source.mid(source.indexOf("fact")));
        const QString clangs = "--target=" + (isForWindows(target) ? target + "-gnu" : target);
        const auto factsIn = [](const ProcessResult& result) {
            return QString(result.output).split('\n').filter("fact").join(' ').simplified();
        };
        QCOMPARE(factsIn(runSelfcc(sandbox, {"-E", "--target", target, "macros.c"})),
                 factsIn(sandbox.run("clang", {"-E", clangs, "macros.c"})));

        const qsizetype place = knownTargets().indexOf(target);
        sandbox.write(
            "sizes.c",
            QString("#include <stdarg.h>\n_Static_assert(sizeof(va_list) == %1 && "
                    "sizeof(long) == __SIZEOF_LONG__ && sizeof L'a' == __SIZEOF_WCHAR_T__ && "
                    "sizeof 1.0L == __SIZEOF_LONG_DOUBLE__ && ('\\xff' > 0) == %2, \"\");")
                .arg(QList{24, 32, 8, 8, 24, 8}[place])
                .arg(place == 1 ? 1 : 0)
                .toUtf8());
        QVERIFY(sandbox.run("clang", {"-fsyntax-only", clangs, "sizes.c"}).succeeded());
        QCOMPARE(runSelfcc(sandbox, {"-fsyntax-only", "--target", target, "sizes.c"}).errors, "");
    }

    void whatCannotBeBoundIsRefused_data() { addTargetRows(knownTargets()); }

    void whatCannotBeBoundIsRefused() {
        QFETCH(QString, target);
        const Sandbox sandbox;
        VERIFY_CONTAINS(errorsOf(sandbox, "int absent(void); int main(void) { return absent(); }",
                                 {"--target", target}),
                        "undefined reference to 'absent'");
        VERIFY_CONTAINS(errorsOf(sandbox, "int main(void) {}", {"--target", target, "-labsent"}),
                        "cannot find -labsent");
        VERIFY_CONTAINS(errorsOf(sandbox, "#include <absent.h>", {"--target", target}),
                        target.contains("linux") ? "such as -ldl" : "with -I");
        const QString ofWindows =
            errorsOf(sandbox, "int GetTickCount(void); int main(void) { return GetTickCount(); }",
                     {"--target", target, "-o", "/dev/null"});
        QCOMPARE(ofWindows.isEmpty(), isForWindows(target));
        QCOMPARE(sandbox.snapshot().keys(), QStringList{"a.c"});
    }

    void compilingStartsNothingAndReadsOnlyTheSource_data() { addTargetRows(knownTargets()); }

    void compilingStartsNothingAndReadsOnlyTheSource() {
        QFETCH(QString, target);
        const Sandbox sandbox;
        QVERIFY(sandbox
                    .run("strace", {"-f", "-o", "trace", "-e", "trace=%file,%process",
                                    builtProgram("selfcc"), "--target", target, exampleSource})
                    .succeeded());
        const QByteArray trace = sandbox.read("trace");
        QCOMPARE(trace.count("execve("), 1);
        QVERIFY2(!trace.mid(trace.lastIndexOf("targets.c")).contains("\"/"), trace);
    }

    void windowsHasItsArgumentsImportsShellAndUnwinding() {
        const Sandbox sandbox;
        QCOMPARE(
            runSelfcc(sandbox, {"--target", "x86_64-windows",
                                GCC_AI_SOURCE_DIR "/tests/programs/selfcc/tools/windows_calls.c"})
                .errors,
            "");
        const QStringList arguments{"a b", "", "q\"q", "back\\", "sp ace\\", "\\\\\"", "größe"};
        QCOMPARE(QString(runOn("x86_64-windows", sandbox, "a.exe", arguments).output),
                 '[' + arguments.join("][") + "] unwinds imports system piped closed");
        QVERIFY(QFile::exists(sandbox.path("größe.txt")));
    }

    // No emulator objects if these are missing.
    void windowsTouchesEachPageOfALargeFrame() {
        const Sandbox sandbox;
        for (const QByteArray& size : QByteArrayList{"300000", "4096", "n"}) {
            const QByteArray source =
                "void use(char*); void f(int n) { char room[" + size + "]; use(room); }";
            VERIFY_CONTAINS(machineCodeOf(sandbox, source, "x86_64-windows"), "sub r11, 0x1000");
            VERIFY_CONTAINS(machineCodeOf(sandbox, source, "aarch64-windows"),
                            "sub x17, x17, #1, lsl #12");
            QVERIFY(!machineCodeOf(sandbox, source, "arm64-apple-darwin").contains("sub x17"));
        }
    }

    void theStackStaysAligned_data() { addTargetRows(usualTargets()); }

    void theStackStaysAligned() {
        QFETCH(QString, target);
        const Sandbox sandbox;
        sandbox.write("a.c",
                      "static int odd(int n, ...) { _Alignas(16) char own[1]; char room[n];\n"
                      "char* volatile places[] = {own, room};\n"
                      "return (long long)places[0] % 16 + (n > 1 ? odd(n - 1, 1, 2, 3, 4, 5, 6, 7, "
                      "8) : 0); }\n"
                      "int main(void) { return odd(40) != 0; }");
        QCOMPARE(behaviourOn(target, "selfcc", sandbox, {"a.c"}), "exited with status 0");
    }

    void arm64BranchesReachAcrossAHugeFunction() {
        const Sandbox sandbox;
        sandbox.write("a.c",
                      "volatile int v; int main(void) { for (int turn = 0; turn < 3; turn++) "
                      "if (turn != 1) {" +
                          QByteArray("v += 1;").repeated(45000) + "} return v != 90000; }");
        QCOMPARE(behaviourOn("aarch64-linux-gnu", "selfcc", sandbox, {"a.c", "-O0"}),
                 "exited with status 0");
        QVERIFY(sandbox.read("program").size() > mebibyte);
    }

    void theDebugWayStopsAMisuseOfTheHeap_data() { addTargetRows(usualTargets()); }

    void theDebugWayStopsAMisuseOfTheHeap() {
        QFETCH(QString, target);
        const Sandbox sandbox;
        for (const auto& [misuse, message] : QList<std::pair<QByteArray, QString>>{
                 {"p[10] = 0;", "past the end"},
                 {"p[-1] = 0; free(p);", "before the start"},
                 {"free(p); free(p);", "double free"},
                 {"realloc(p, 20); *p = 0;", "after it was freed"},
                 {"free(p + 1);", "malloc did not give"}}) {
            QCOMPARE(errorsOf(sandbox,
                              "#include <stdlib.h>\nint main(void) { char* p = malloc(10);" +
                                  misuse + '}',
                              {"--target", target, "--way", "debug", "-o", "a.exe"}),
                     "");
            const ProcessResult run = runOn(target, sandbox, "a.exe");
            QVERIFY(!run.succeeded());
            VERIFY_CONTAINS(run.errors, message);
        }
    }

    void theProfileWayCountsCallsEvenIfInlined_data() { addTargetRows(usualTargets()); }

    void theProfileWayCountsCallsEvenIfInlined() {
        QFETCH(QString, target);
        const Sandbox sandbox;
        for (const char* option : {"-O2", isForWindows(target) ? "-O0" : "-ldl"}) {
            QVERIFY(runSelfcc(sandbox, {"--target", target, "--way", "debug+profile", option,
                                        exampleSource, "-o", "a.exe"})
                        .succeeded());
            QVERIFY(sandbox.read("a.exe").contains((target + ", way debug+profile").toUtf8()));
            const QByteArray counts = runOn(target, sandbox, "a.exe").errors.simplified();
            QVERIFY2(counts.startsWith("4 last_digit 1 ") && counts.contains("1 main"), counts);
        }
    }

    void theSignalContextOfArm64HasGccsLayout() {
        const Sandbox sandbox;
        sandbox.write("a.c", "#include <stdio.h>\n#include <sys/wait.h>\n#include <ucontext.h>\n"
                             "int main(void) { printf(\"%zu %zu\", sizeof(ucontext_t), "
                             "sizeof(struct fpsimd_context)); }");
        QCOMPARE(behaviourOn("aarch64-linux-gnu", "selfcc", sandbox, {"a.c", "-ldl"}),
                 behaviourOn("aarch64-linux-gnu", "gcc", sandbox, {"a.c"}));
    }

    void waysThatCannotGoTogetherAreRefused() {
        const Sandbox sandbox;
        for (const auto& [options, message] : QList<std::pair<QStringList, QString>>{
                 {{"--way", "bare", "--way", "profile"}, "'bare' and 'profile' cannot"},
                 {{"--way=bare", "-lm"}, "cannot go with -lm"},
                 {{"--way=bare", "--target=arm64-macos"}, "cannot go with arm64-apple-darwin"},
                 {{"--way=release,debug"}, "cannot go with another"},
                 {{"--way=debug,"}, "unknown way ''"},
                 {{"--base=0x1000"}, "only for the way 'bare'"},
                 {{"--way=bare", "--base=12"}, "multiple of 0x1000"},
                 {{"--way=bare"}, "'__bare_write'; a bare program has no system"}}) {
            VERIFY_CONTAINS(
                errorsOf(sandbox, "int puts(const char*); int main(void) { puts(\"\"); }", options),
                message);
        }
    }

    void aBareProgramPrintsThroughTheSerialPort() {
        const Sandbox sandbox;
        sandbox.write("own.c", "static _Alignas(16) char stack[4096];\n"
                               "void* const __bare_stack_top = stack + sizeof stack;\n"
                               "void _start(void) { char here; *(volatile int*)0x09000000 = "
                               "&here > stack && &here < stack + sizeof stack ? 'y' : 'n'; }");
        for (const auto& [build, printed] : QList<std::pair<QStringList, QByteArray>>{
                 {{bareSource, "--way=bare,debug"}, "Hello from the bare board: 0.00195312\n"},
                 {{"own.c", "--way=bare", "--base=0x41000000"}, "y"}}) {
            QCOMPARE(runSelfcc(sandbox, build + QStringList{"--target=aarch64-linux"}).errors, "");
            const TargetRunner board = require(TargetRunner::find("aarch64-linux-gnu", true));
            QCOMPARE(require(board.run({.program = sandbox.path("a.out"),
                                        .timeLimit = std::chrono::seconds(4)},
                                       JobContext()))
                         .output,
                     printed);
        }
    }
};

REGISTER_TEST(SelfccTargetsTest)

} // namespace gccai::test

#include "targets_test.moc"

// The three targets that need more than Debian's emulators. ./dev test-targets names the Wine for
// arm64, and this builds the loader for Mach-O.

#include "tests/support/real_programs.h"
#include "tests/support/selfcc_runs.h"
#include "tests/support/signature_writer.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

namespace gccai::test {
namespace {

constexpr auto programs = GCC_AI_SOURCE_DIR "/tests/programs/selfcc/";

/// The library is linked with nothing, so it brings what clang's code and Windows call.
constexpr auto runtimeFunctions = R"(
int DllMainCRTStartup(void) { return 1; }
void* memcpy(void* to, const void* from, __SIZE_TYPE__ size) {
    while (size--) ((volatile char*)to)[size] = ((const char*)from)[size];
    return to;
}
)";

/// Clang names the parts of an address in Apple's way, even in assembly for ELF.
QByteArray withElfOperands(const QByteArray& assembly) {
    QString text = assembly;
    for (const auto& [apple, elf] : QList<std::pair<QString, QString>>{{"GOTPAGEOFF", ":got_lo12:"},
                                                                       {"GOTPAGE", ":got:"},
                                                                       {"PAGEOFF", ":lo12:"},
                                                                       {"PAGE", ""}}) {
        text.replace(QRegularExpression(R"(([\w.$]+)@)" + apple), elf + "\\1");
    }
    return text.toUtf8();
}

/// The loader cannot load a dylib. So for macOS, clang also writes the same code as ELF.
void buildPeerWithClang(const Sandbox& sandbox, const QString& target) {
    const QStringList common{"-w", "-O1", "-ffreestanding", "-fno-stack-protector", "lib.c"};
    if (isForWindows(target)) {
        const ProcessResult built =
            sandbox.run("clang", common + QStringList{"--target=aarch64-w64-mingw32",
                                                      "-mno-stack-arg-probe", "-fuse-ld=lld",
                                                      "-shared", "-nostdlib", "-o", "peer.dll"});
        QVERIFY2(built.succeeded(), built.errors);
        return;
    }
    buildDylib(sandbox, target, "lib.c", "peer");
    const ProcessResult compiled =
        sandbox.run("clang", common + QStringList{"--target=" + target + "-elf",
                                                  "-fvisibility=protected", "-S", "-o", "apple.s"});
    QVERIFY2(compiled.succeeded(), compiled.errors);
    sandbox.write("lib.s", withElfOperands(sandbox.read("apple.s")));
    const ProcessResult linked =
        sandbox.run("clang", {"--target=aarch64-linux-gnu", "-fuse-ld=lld", "-shared", "-nostdlib",
                              "lib.s", "-o", "libpeer.so"});
    QVERIFY2(linked.succeeded(), linked.errors);
}

} // namespace

class OtherTargetsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const QString source = programs + QString("tools/mach_o_loader.c");
        QVERIFY(tools_.run("gcc", {source, "-o", "x86-loader"}).succeeded());
        QVERIFY(tools_.run("aarch64-linux-gnu-gcc", {source, "-o", "arm-loader"}).succeeded());
        qputenv("GCC_AI_RUN_X86_64_APPLE_DARWIN", '"' + tools_.path("x86-loader").toUtf8() + '"');
        qputenv("GCC_AI_RUN_ARM64_APPLE_DARWIN", "qemu-aarch64 -L /usr/aarch64-linux-gnu \"" +
                                                     tools_.path("arm-loader").toUtf8() + '"');
    }

    void theChecksHold_data() { addTargetRows(knownTargets().mid(3)); }

    void theChecksHold() {
        QFETCH(QString, target);
        const Sandbox sandbox;
        for (const QFileInfo& file :
             QDir(GCC_AI_SOURCE_DIR "/resources/bootstrap/checks").entryInfoList({"*.c"})) {
            for (const char* option : {"-O0", "-O2"}) {
                QCOMPARE(behaviourOn(target, "selfcc", sandbox, {file.filePath(), option}),
                         "ok\nexited with status 0");
            }
        }
    }

    void filesAndTimesAreAsOnLinux_data() { addTargetRows(knownTargets().mid(3)); }

    void filesAndTimesAreAsOnLinux() {
        QFETCH(QString, target);
        const Sandbox sandbox;
        QStringList names{"streams.c", "own_names.c"};
        if (!isForWindows(target)) {
            names << "calendar.c"; // Wine for arm64 cannot reach /usr/share/zoneinfo.
        }
        for (const QString& name : names) {
            const QStringList source{programs + name};
            QCOMPARE(behaviourOn(target, "selfcc", sandbox, source),
                     behaviourWith("gcc", sandbox, source));
        }
    }

    void callsOnMacOsUseOurErrnoAndEnvironment() {
        const Sandbox sandbox;
        sandbox.write("a.c", R"(
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>
int main(void) {
    setenv("NEW", "seen", 1);
    if (fsync(99) == -1 && errno == EBADF && dup(0) > 2) {
        execvp("printenv", (char*[]){"printenv", "NEW", NULL});
    }
})");
        QCOMPARE(behaviourOn("x86_64-apple-darwin", "selfcc", sandbox, {"a.c"}),
                 "seen\nexited with status 0");
    }

    void windowsOnArm64HasItsImportsShellAndUnwinding() {
        QCOMPARE(behaviourOn("aarch64-windows", "selfcc", Sandbox(),
                             {programs + QString("tools/windows_calls.c")}),
                 " unwinds imports system piped closedexited with status 0");
    }

    void randomSignaturesAgreeWithClang_data() {
        addTargetRows({"aarch64-windows", "arm64-apple-darwin"});
    }

    void randomSignaturesAgreeWithClang() {
        QFETCH(QString, target);
        const Sandbox sandbox;
        // In two cases, Clang 14's variadic callers disagree with its own callees. For Apple they
        // do not pack narrow named arguments. For Windows they do not split a struct at x7.
        const CallingPair pair = randomCallingPair(
            5, 300,
            isForWindows(target) ? LeftOutOfVariadics::Structs : LeftOutOfVariadics::NarrowNumbers);
        // On Windows it also does not pack bit-fields, which MinGW's GCC does.
        const QByteArray unpacked = isForWindows(target) ? "#define packed unused\n" : "";
        sandbox.write("a.c", unpacked + pair.program);
        sandbox.write("lib.c", unpacked + pair.library + runtimeFunctions);
        buildPeerWithClang(sandbox, target);
        QVERIFY(sandbox.run("gcc", {"-w", "-shared", "-fPIC", "lib.c", "-o", "libhere.so"})
                    .succeeded());
        const QString expected = behaviourWith("gcc", sandbox, {"-w", "a.c", "-L.", "-lhere"});
        QVERIFY(expected.size() > 5000);
        QCOMPARE(behaviourOn(target, "selfcc", sandbox, {"-w", "a.c", "-L.", "-lpeer"}).split(' '),
                 expected.split(' '));
    }

    void realProgramsRun_data() { addTargetRows(knownTargets().mid(3)); }

    void realProgramsRun() {
        QFETCH(QString, target);
        QCOMPARE(realProgramsThatDifferOn(target), QStringList());
    }

    void everyHostGivesTheSameBytesForEveryTarget() {
        const ProcessResult result =
            Sandbox().runCli({"bootstrap", "--seed", "tcc", "--target", "all", "--out", "out"});
        QVERIFY2(result.succeeded() && result.output.count(", the same bytes") == 31,
                 result.output);
    }

private:
    Sandbox tools_;
};

REGISTER_TEST(OtherTargetsTest)

} // namespace gccai::test

#include "other_targets_test.moc"

// The three targets that need more than Debian's emulators. ./dev test-targets names the Wine for
// arm64, and this builds the loader for Mach-O.

#include "tests/support/real_programs.h"
#include "tests/support/selfcc_runs.h"
#include "tests/support/signature_writer.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

constexpr auto programs = GCC_AI_SOURCE_DIR "/tests/programs/selfcc/";

/// What clang's code calls to copy and clear, since the library is linked with nothing.
constexpr auto memoryFunctions = R"(
void* memcpy(void* to, const void* from, __SIZE_TYPE__ size) {
    while (size--) ((volatile char*)to)[size] = ((const char*)from)[size];
    return to;
}
)";

/// The loader cannot load a dylib. So for macOS, clang also writes the same code as ELF.
void buildPeerWithClang(const Sandbox& sandbox, const QString& target) {
    const QStringList common{"-w", "-O1", "-ffreestanding", "-fno-stack-protector", "lib.c"};
    if (isForWindows(target)) {
        const ProcessResult built = sandbox.run(
            "clang", common + QStringList{"--target=aarch64-w64-mingw32", "-mno-stack-arg-probe",
                                          "-fuse-ld=lld", "-shared", "-nostdlib",
                                          "-Wl,--Xlink=-noentry", "-o", "peer.dll"});
        QVERIFY2(built.succeeded(), built.errors);
        return;
    }
    buildDylib(sandbox, target, "lib.c", "peer");
    const ProcessResult compiled =
        sandbox.run("clang", common + QStringList{"--target=" + target + "-elf",
                                                  "-fvisibility=protected", "-c", "-o", "lib.o"});
    QVERIFY2(compiled.succeeded(), compiled.errors);
    const ProcessResult linked = sandbox.run("ld.lld", {"-shared", "lib.o", "-o", "libpeer.so"});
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
        for (const char* name : {"streams.c", "calendar.c", "own_names.c"}) {
            const QStringList source{programs + QString(name)};
            QCOMPARE(behaviourOn(target, "selfcc", sandbox, source),
                     behaviourWith("gcc", sandbox, source));
        }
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
        const CallingPair pair = randomCallingPair(5, 150);
        sandbox.write("a.c", pair.program);
        sandbox.write("lib.c", pair.library + memoryFunctions);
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

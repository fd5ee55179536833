// selfcc's files, as LLVM's tools and GDB read them.

#include "core/files/file_io.h"
#include "core/targets/image_check.h"
#include "tests/support/random_text.h"
#include "tests/support/selfcc_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

constexpr auto largeSource = GCC_AI_SOURCE_DIR "/resources/bootstrap/checks/library.c";

/// The test fails if the tool warns.
QString readWith(const Sandbox& sandbox, const QString& tool, const QStringList& arguments) {
    const ProcessResult result = sandbox.run(tool, arguments);
    [&] {
        QVERIFY2(result.succeeded() && result.errors.isEmpty(), tool.toUtf8() + result.errors);
    }();
    return QString::fromUtf8(result.output);
}

void build(const Sandbox& sandbox, const QString& target, const QStringList& arguments,
           const QString& output = "a") {
    QCOMPARE(runSelfcc(sandbox, arguments + QStringList{"--target", target, "-o", output}).errors,
             "");
}

} // namespace

class SelfccImagesTest : public QObject {
    Q_OBJECT

private slots:
    void llvmReadsEveryImageWithoutAWarning_data() { addTargetRows(knownTargets()); }

    void llvmReadsEveryImageWithoutAWarning() {
        QFETCH(QString, target);
        const Sandbox sandbox;
        const QString library =
            isForWindows(target) ? "-lUser32" : (isForMacOs(target) ? "-lz" : "-ldl");
        for (const QStringList& arguments :
             QList<QStringList>{{sandbox.write("empty.c", "int main(void) {}")},
                                {largeSource},
                                {largeSource, library}}) {
            build(sandbox, target, arguments);
            VERIFY_OK(checkImage(sandbox.read("a"), target));
            VERIFY_CONTAINS(readWith(sandbox, "llvm-readobj", {"--all", "a"}),
                            isForArm64(target) ? "Arch: aarch64" : "Arch: x86_64");
            QVERIFY(
                readWith(sandbox, "llvm-nm", {"a"}).contains(QRegularExpression(" T _?main\n")));
            const QString code = readWith(sandbox, "llvm-objdump", {"-p", "-h", "-t", "-d", "a"});
            QVERIFY(!isForArm64(target) ||
                    !code.contains(QRegularExpression("\\b[xw]18\\b|<unknown>")));
            if (target.contains("linux")) {
                VERIFY_CONTAINS(readWith(sandbox, "llvm-dwarfdump", {"--verify", "a"}),
                                "No errors");
            } else if (isForWindows(target)) {
                VERIFY_CONTAINS(
                    readWith(sandbox, "llvm-readobj", {"--unwind", "--coff-basereloc", "a"}),
                    "main (0x");
            } else {
                VERIFY_CONTAINS(
                    readWith(sandbox, "llvm-objdump",
                             {"--macho", "--bind", "--rebase", "--indirect-symbols", "a"}),
                    "libSystem");
                const QString strings =
                    readWith(sandbox, "llvm-objdump", {"-p", "a"}).section("stroff ", 1);
                QCOMPARE(strings.section('\n', 0, 0).toInt() % 8, 0);
                QVERIFY(!strings.isEmpty());
            }
        }
    }

    void aChangedByteBreaksTheSignatureAndAnotherTargetIsNoticed() {
        const Sandbox sandbox;
        build(sandbox, "arm64-apple-darwin", {largeSource});
        const QByteArray image = sandbox.read("a");
        VERIFY_FAILS_WITH(checkImage(image, "x86_64-apple-darwin"), "declares arm64-apple-darwin");
        VERIFY_FAILS_WITH(
            checkImage(QByteArray(image).replace(0x5123, 2, "??"), "arm64-apple-darwin"),
            "page at 0x5000");
        RandomText random(6);
        for (int round = 0; round < 100; ++round) {
            const QByteArray damaged = random.damage(image.left(1200)) + image.mid(1200);
            QCOMPARE(static_cast<bool>(checkImage(damaged, "arm64-apple-darwin")),
                     damaged == image);
        }
        // The check itself must accept another linker's signature.
        sandbox.write("one.c", "int one(void) { return 1; }");
        buildDylib(sandbox, "arm64-apple-darwin", "one.c", "one");
        VERIFY_OK(checkImage(sandbox.read("libone.dylib"), "arm64-apple-darwin"));
    }

    void eachImportOnMacOsNamesItsOwnLibrary_data() { addTargetRows(knownTargets().mid(4)); }

    void eachImportOnMacOsNamesItsOwnLibrary() {
        QFETCH(QString, target);
        const Sandbox sandbox;
        buildDylib(sandbox, target,
                   sandbox.write("one.c", "int table[4]; int one(void) { return 1; }"), "one");
        sandbox.write(
            "a.c",
            "int one(void), getpagesize(void); char* zlibVersion(void); extern int table[];\n"
            "int* third = &table[2];\n"
            "int main(void) { return one() + *zlibVersion() + getpagesize() + *third; }");
        build(sandbox, target, {"a.c", "-L.", "-lz", "-lone", "-lz", "-lSystem", "-lpthread"});
        QCOMPARE(readWith(sandbox, "llvm-objdump", {"--macho", "-p", "a"}).count("LC_LOAD_DYLIB"),
                 3);
        const QString bindings =
            readWith(sandbox, "llvm-objdump", {"--macho", "--bind", "a"}).simplified();
        const QString symbols = readWith(sandbox, "llvm-nm", {"-m", "a"});
        for (const auto& [library, name] : QList<std::pair<QString, QString>>{
                 {"libone", "_one"}, {"libz", "_zlibVersion"}, {"libSystem", "_getpagesize"}}) {
            VERIFY_CONTAINS(bindings, library + ' ' + name);
            VERIFY_CONTAINS(symbols, name + " (from " + library + ')');
        }
        VERIFY_CONTAINS(bindings, "pointer 8 libone _table");
    }

    void twoMacOsProgramsAreJoined() {
        const Sandbox sandbox;
        build(sandbox, "arm64-apple-darwin", {largeSource}, "arm");
        build(sandbox, "x86_64-apple-darwin", {largeSource}, "x86");
        QVERIFY(runSelfcc(sandbox, {"--join", "arm", "x86", "-o", "both"}).succeeded());
        QCOMPARE(readWith(sandbox, "llvm-lipo-14", {"-archs", "both"}).trimmed(), "x86_64 arm64");
        readWith(sandbox, "llvm-lipo-14", {"-thin", "arm64", "both", "-output", "again"});
        QCOMPARE(sandbox.read("again"), sandbox.read("arm"));
        VERIFY_CONTAINS(runSelfcc(sandbox, {"--join", "arm", "arm"}).errors, "same processor");
        VERIFY_CONTAINS(runSelfcc(sandbox, {"--join", "arm", "both"}).errors,
                        "not a macOS program");
        VERIFY_CONTAINS(runSelfcc(sandbox, {"--join", "arm", "x86", "-o", "arm"}).errors,
                        "same as output");
        for (const qsizetype size :
             {qsizetype{40}, qsizetype{9000}, sandbox.read("arm").size() - 1}) {
            sandbox.write("cut", sandbox.read("arm").first(size));
            VERIFY_CONTAINS(runSelfcc(sandbox, {"--join", "cut", "x86"}).errors,
                            "cut is cut short");
        }
    }

    void neitherProgramNorReportReplacesASource() {
        const Sandbox sandbox;
        sandbox.write("a.h", "int f(void);");
        sandbox.write("a.c", "int main(void) {}");
        for (const char* option : {"-o", "--report"}) {
            VERIFY_CONTAINS(runSelfcc(sandbox, {option, "a.h", "a.c"}).errors, "name of a source");
        }
        QCOMPARE(sandbox.read("a.h"), "int f(void);");
        VERIFY_CONTAINS(runSelfcc(sandbox, {"-o", "x", "--report", "x", "a.c"}).errors,
                        "the same file");
    }

    void everyListedWindowsExportIsInMinGwsLibraries() {
        const Sandbox sandbox;
        for (const QFileInfo& file :
             QDir(GCC_AI_SOURCE_DIR "/native/runtime/windows").entryInfoList({"*.exports"})) {
            const QString known =
                readWith(sandbox, "llvm-nm",
                         {"--quiet", "/usr/x86_64-w64-mingw32/lib/lib" + file.baseName() + ".a"});
            const QStringList words = QString(require(readFile(file.filePath())))
                                          .remove(QRegularExpression("#.*"))
                                          .simplified()
                                          .split(' ');
            QVERIFY(words.size() > 5);
            for (const QString& name : words.mid(1)) {
                QVERIFY2(known.contains(" __imp_" + name + '\n'), qUtf8Printable(name));
            }
        }
    }

    void aDamagedLibraryGivesAnErrorOrAProgram() {
        const Sandbox sandbox;
        sandbox.write("one.c", "int one(void) { return 1; }");
        sandbox.write("a.c", "int one(void); int main(void) { return one(); }");
        buildDylib(sandbox, "arm64-apple-darwin", "one.c", "one");
        readWith(sandbox, gccFor("x86_64-windows"),
                 {"-shared", "-nostdlib", "-Wl,-e,one", "one.c", "-o", "one.dll"});
        readWith(sandbox, "gcc", {"-shared", "-nostdlib", "one.c", "-o", "libone.so"});
        RandomText random(7);
        for (const auto& [target, name] :
             QList<std::pair<QString, QString>>{{"arm64-macos", "libone.dylib"},
                                                {"x86_64-windows", "one.dll"},
                                                {"x86_64-linux", "libone.so"}}) {
            const QByteArray whole = sandbox.read(name);
            for (int round = 0; round < 40; ++round) {
                QByteArray damaged = round % 8 == 7 ? whole.left(random.below(900)) : whole;
                for (int edit = 0; edit < round && !damaged.isEmpty(); ++edit) {
                    const int reach =
                        static_cast<int>(edit % 2 == 0 ? damaged.size() : damaged.left(700).size());
                    damaged[random.below(reach)] = static_cast<char>(random.below(256));
                }
                sandbox.write(name, damaged);
                const ProcessResult result =
                    runSelfcc(sandbox, {"--target", target, "a.c", "-L.", "-lone"});
                QVERIFY2(result.succeeded() || (round > 0 && result.errors.contains("error: ")),
                         qUtf8Printable(name + ' ' + result.describeEnding()));
            }
        }
    }

    void gdbBreaksOnALineAndPrintsABacktrace_data() { addTargetRows(usualTargets().first(2)); }

    void gdbBreaksOnALineAndPrintsABacktrace() {
        QFETCH(QString, target);
        const Sandbox sandbox;
        sandbox.write("inner.c", "#include <stdio.h>\nint inner(int n) {\n    char room[n];\n"
                                 "    sprintf(room, \"%d\", n);\n    return puts(room) + n;\n}\n");
        sandbox.write("outer.c", "int inner(int);\n__attribute__((noinline)) int outer(int n) {\n"
                                 "    n += 3;\n    return inner(n) * n;\n}\n"
                                 "int main(void) {\n    return outer(9) == 0;\n}\n");
        for (const char* level : {"-O0", "-O2"}) {
            build(sandbox, target, {"outer.c", "inner.c", level});
            const QString start = target == machineTriple() ? "run" : "continue";
            const QString connect =
                target == machineTriple()
                    ? ""
                    : "rm -f s; qemu-aarch64 -g ./s a & while [ ! -S s ]; do sleep 0.1; done; "
                      "set -- -ex 'target remote ./s'; ";
            const QString session =
                sandbox
                    .run("sh",
                         {"-c", connect +
                                    "gdb-multiarch -batch -nx \"$@\" -ex 'break inner.c:5' -ex " +
                                    start + " -ex backtrace -ex continue a"})
                    .output;
            VERIFY_CONTAINS(session, "5\t    return puts(room) + n;");
            QVERIFY2(
                session.contains(QRegularExpression(
                    R"(#0 +inner \(\) at inner.c:5\n#1 .* outer \(\) at outer.c:4\n#2 .* main \(\) at outer.c:7)")),
                qUtf8Printable(session));
        }
    }

    void onlyDashGPutsPathsInAProgram() {
        const Sandbox sandbox;
        sandbox.write("folder/name.c", "int main(void) {}");
        for (const auto& [option, recorded] : QList<std::pair<QString, QString>>{
                 {"-O2", "name.c"}, {"-g", "folder/name.c"}, {"-g0", ""}}) {
            build(sandbox, machineTriple(), {"folder/name.c", option});
            QCOMPARE(QRegularExpression("[a-z/]*name.c")
                         .match(QString::fromLatin1(sandbox.read("a")))
                         .captured(),
                     recorded);
        }
    }
};

REGISTER_TEST(SelfccImagesTest)

} // namespace gccai::test

#include "images_test.moc"

// Bundles for other targets, around a pretend interpreter. The opt-in suite has real ones.

#include "core/files/file_io.h"
#include "core/targets/image_check.h"
#include "native/python/freeze/native_image.h"
#include "tests/support/frozen_programs.h"
#include "tests/support/random_text.h"
#include "tests/support/selfcc_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

/// The kernel here cannot start the pretend interpreter, so a script takes its place.
void replaceInterpreter(const Sandbox& sandbox, const QString& privateFolder) {
    sandbox.writeScript(privateFolder + "/python/bin/python3.11",
                        "printf '[%s]' \"$@\"; cat; exit 42");
}

/// A library with `install` as its name, linked with `others`.
void linkDylib(const Sandbox& sandbox, const QString& path, const QString& install,
               const QStringList& others = {}) {
    sandbox.write("empty.c", "int answer(void) { return 42; }");
    sandbox.write(path, "");
    const ProcessResult linked = sandbox.run(
        "clang", QStringList{"--target=arm64-apple-macos11", "-fuse-ld=lld", "-nostdlib",
                             "-dynamiclib", "empty.c", "-install_name", install, "-o", path} +
                     others);
    QVERIFY2(linked.succeeded(), linked.errors);
}

} // namespace

class PythonFreezeTargetsTest : public QObject {
    Q_OBJECT

private slots:
    void everyTargetGetsItsLauncherAndTheSameBytesTwice_data() { addTargetRows(knownTargets()); }

    void everyTargetGetsItsLauncherAndTheSameBytesTwice() {
        QFETCH(QString, target);
        const Sandbox first;
        const Sandbox second;
        for (const Sandbox* sandbox : {&first, &second}) {
            FreezeRequest request = pretendRequestFor(*sandbox, "import os", target);
            request.bytecode = true;
            const FreezeResult result = require(freezeNow(request));
            QCOMPARE(result.target, target);
            VERIFY_OK(checkImage(require(readFile(result.launcher)), target));
        }
        QCOMPARE(first.snapshot(), second.snapshot());
        QCOMPARE(first.snapshot().keys().filter("__pycache__/os.cpython-311.pyc").size(), 1);
    }

    void theWindowsLauncherPassesEverythingOn() {
        const Sandbox sandbox;
        FreezeRequest request = pretendRequestFor(sandbox, "", "x86_64-windows");
        request.program = sandbox.write("größe's app.py", "");
        VERIFY_OK(freezeNow(request));
        const ProcessResult run =
            runOn("x86_64-windows", sandbox, "dist/größe's app.exe", {"", "a \"ü\" b\\"}, "typed");
        const QString folder = "Z:" + sandbox.path("dist/_bundle/program/").replace('/', '\\');
        QCOMPARE(QString(run.output),
                 "3.11.9[-I][" + folder + "\\größe's app.py][][a \"ü\" b\\]typed");
        QCOMPARE(run.errors, "errors");
        QCOMPARE(run.code, 42);
    }

    void theArm64LauncherPassesEverythingOn() {
        const Sandbox sandbox;
        VERIFY_OK(freezeNow(pretendRequestFor(sandbox, "", "aarch64-linux-gnu")));
        replaceInterpreter(sandbox, "dist/_bundle");
        const ProcessResult run = runOn("aarch64-linux-gnu", sandbox, "dist/app", {"a b"}, "typed");
        QCOMPARE(QString(run.output), "[-Xbundled_libraries][-I][" +
                                          sandbox.path("dist/_bundle/program/app.py][a b]typed"));
        QCOMPARE(run.code, 42);
    }

    void theMacLauncherPassesEverythingOnInTheTestLoader() {
        const Sandbox sandbox;
        VERIFY_OK(freezeNow(pretendRequestFor(sandbox, "", "x86_64-apple-darwin")));
        const QString resources = "dist/app.app/Contents/Resources";
        replaceInterpreter(sandbox, resources);
        const QString loader = GCC_AI_SOURCE_DIR "/tests/programs/selfcc/tools/mach_o_loader.c";
        QVERIFY(sandbox
                    .run("gcc", {loader, freezeFixture("executable_path.c"), "-Wl,--wrap=dlsym",
                                 "-o", "loader"})
                    .succeeded());
        QVERIFY(QFile::link("dist/app.app/Contents/MacOS/app", sandbox.path("link")));
        const ProcessResult run = sandbox.run(sandbox.path("loader"), {"link", "a b"});
        QCOMPARE(QString(run.output + run.errors),
                 "[-B][-I][" + sandbox.path(resources) + "/program/app.py][a b]");
        QCOMPARE(run.code, 42);
    }

    void anApplicationIsSealed_data() { addTargetRows(knownTargets().mid(4)); }

    void anApplicationIsSealed() {
        QFETCH(QString, target);
        const Sandbox sandbox;
        FreezeRequest request = pretendRequestFor(sandbox, "", target);
        request.program = sandbox.write("R&D <ü>.py", "");
        request.output = sandbox.path("Tool.app");
        const QString launcher = require(freezeNow(request)).launcher;
        QCOMPARE(launcher, sandbox.path("Tool.app/Contents/MacOS/R&D <ü>"));
        QCOMPARE(checkApplication(sandbox, "Tool.app"), "9 resources are sealed");
        const ProcessResult read = sandbox.run("llvm-objdump", {"--macho", "-p", launcher});
        QVERIFY2(read.succeeded() && read.errors.isEmpty(), read.errors);

        for (const char* file :
             {"Resources/program/R&D <ü>.py", "Info.plist", "_CodeSignature/CodeResources"}) {
            const QString path = QString("Tool.app/Contents/") + file;
            sandbox.write(path, sandbox.read(path) + '\n');
            QVERIFY(
                checkApplication(sandbox, "Tool.app").contains(QRegularExpression("changed|slot")));
            VERIFY_OK(freezeNow(request));
        }
    }

    void macLibrariesAreCarriedRedirectedAndSignedAgain() {
        const Sandbox sandbox;
        const FreezeRequest request = pretendRequestFor(sandbox, "", "arm64-apple-darwin");
        linkDylib(sandbox, "runtime/lib/libinner.dylib", "/home/someone/env/lib/libinner.dylib");
        linkDylib(sandbox, "runtime/lib/libouter.dylib", "@rpath/libouter.dylib",
                  {"runtime/lib/libinner.dylib"});
        linkDylib(sandbox, "runtime/lib/libunused.dylib", "@rpath/libunused.dylib");
        linkDylib(sandbox, "runtime/lib/python3.11/lib-dynload/fast.so", "fast",
                  {"runtime/lib/libouter.dylib"});
        const QString python = "runtime/bin/python3.11";
        sandbox.write(python, sandbox.read(python).replace("3.11.9", "3.11.8"));
        const FreezeResult result = require(freezeNow(request));
        QCOMPARE(result.libraries.join(' '), "libinner.dylib libouter.dylib");
        QCOMPARE(checkApplication(sandbox, "dist/app.app"), "12 resources are sealed");
        const QString outer = "dist/app.app/Contents/Resources/python/lib/libouter.dylib";
        VERIFY_CONTAINS(sandbox.run("llvm-objdump", {"--macho", "--dylibs-used", outer}).output,
                        "@loader_path/libinner.dylib");
    }

    void anEmbeddableWindowsPackageIsReadWithItsLibraries() {
        const Sandbox sandbox;
        FreezeRequest request = pretendRequestFor(sandbox, "import fast, zipped", "x86_64-windows");
        sandbox.write("a.c", "int helper(void) { return 1; }");
        sandbox.write("b.c", "int helper(void); int fast(void) { return helper(); }");
        const QString gcc = gccFor("x86_64-windows");
        sandbox.write("a.def", "EXPORTS\nhelper\nother = further.other\n");
        QVERIFY(sandbox.run(gcc, {"-shared", "a.c", "-o", "further.dll"}).succeeded());
        QVERIFY(sandbox.run(gcc, {"-shared", "a.c", "a.def", "-o", "HELPER.dll"}).succeeded());
        QVERIFY(sandbox.run(gcc, {"-shared", "b.c", "HELPER.dll", "-o", "fast.pyd"}).succeeded());
        const QString library =
            writeArchive(sandbox, "library.zip",
                         {{{"name", "encodings/__init__.pyc"}}, {{"name", "zipped.pyc"}}});
        request.runtime =
            writeArchive(sandbox, "embed.zip",
                         {{{"name", "python.exe"}, {"file", sandbox.path("runtime/python.exe")}},
                          {{"name", "python311.dll"}},
                          {{"name", "python311._pth"}},
                          {{"name", "python311.zip"}, {"file", library}},
                          {{"name", "fast.pyd"}, {"file", sandbox.path("fast.pyd")}},
                          {{"name", "further.dll"}, {"file", sandbox.path("further.dll")}},
                          {{"name", "helper.dll"}, {"file", sandbox.path("HELPER.dll")}}});
        VERIFY_OK(freezeNow(request));
        const QString folder = "dist/_bundle/python/";
        QCOMPARE(sandbox.snapshot().keys().filter(folder).join(' ').remove(folder),
                 "DLLs/.keep DLLs/fast.pyd Lib/encodings/__init__.pyc Lib/sitecustomize.py "
                 "Lib/zipped.pyc further.dll helper.dll python.exe");
    }

    void anArchivedRuntimeGivesTheFoldersBundle() {
        const Sandbox sandbox;
        FreezeRequest request = pretendRequestFor(sandbox, "", "aarch64-linux-gnu");
        QVERIFY(QFile::link("os.py", sandbox.path("runtime/lib/python3.11/alias.py")));
        const QString digest = require(freezeNow(request)).digest;
        QVERIFY(sandbox.run("tar", {"czf", "runtime.tgz", "./runtime"}).succeeded());
        request.runtime = sandbox.path("runtime.tgz");
        QCOMPARE(require(freezeNow(request)).digest, digest);
    }

    void aWrongRuntimeIsRefusedByName() {
        const Sandbox sandbox;
        FreezeRequest request = pretendRequestFor(sandbox, "", "aarch64-linux-gnu");
        request.target = "x86_64-w64-mingw32";
        VERIFY_FAILS_WITH(freezeNow(request),
                          "runtime is refused: its Python is for "
                          "aarch64-linux-gnu, and the bundle is for x86_64-windows");
        request.target.clear();
        QVERIFY(QFile::link(request.program, sandbox.path("runtime/lib/python3.11/out.py")));
        VERIFY_FAILS_WITH(freezeNow(request), "its link lib/python3.11/out.py leads to");
        request.runtime = sandbox.path("runtime/lib");
        VERIFY_FAILS_WITH(freezeNow(request), "holds no CPython");
        request.runtime = request.program;
        sandbox.write("app.py", "import os");
        VERIFY_FAILS_WITH(freezeNow(request),
                          "app.py is refused: it is damaged, or not an archive");
        request.runtime.clear();
        request.target = "aarch64-windows";
        VERIFY_FAILS_WITH(freezeNow(request), "needs a CPython for that target");
    }

    void namesThatTheTargetCannotHoldAreRefused() {
        const Sandbox sandbox;
        FreezeRequest request = pretendRequestFor(sandbox, "", "x86_64-windows");
        request.data = {sandbox.write("aux.txt", "")};
        VERIFY_FAILS_WITH(freezeNow(request), "program/aux.txt is not a name");
        request.data = {sandbox.write("App.py", "")};
        VERIFY_FAILS_WITH(freezeNow(request), "differ only in case");
    }

    void aDamagedBinaryIsReadWithoutHarm_data() { addTargetRows(knownTargets()); }

    void aDamagedBinaryIsReadWithoutHarm() {
        QFETCH(QString, target);
        const Sandbox sandbox;
        const QString library = isForWindows(target) ? "KERNEL32.dll"
                                : isForMacOs(target) ? "/usr/lib/libSystem.B.dylib"
                                                     : "libc.so.6";
        const QStringList arguments{freezeFixture("pretend_python.c"), "-o", "a"};
        QVERIFY((target.contains("linux")
                     ? sandbox.run(gccFor(target), arguments)
                     : runSelfcc(sandbox, arguments + QStringList{"--target", target}))
                    .succeeded());
        const freeze::NativeImage whole = freeze::readNativeImage(sandbox.path("a"));
        QCOMPARE(whole.targets, QStringList{target});
        QVERIFY2(whole.needed.contains(library), qUtf8Printable(whole.needed.join(' ')));
        const QByteArray image = sandbox.read("a");
        RandomText random(2);
        for (int round = 0; round < 300; ++round) {
            QByteArray bytes =
                image.left(round % 3 == 0 ? 1 + random.below(image.size()) : image.size());
            for (int edit = 0; edit < 8; ++edit) {
                const int place = random.below(std::min<int>(bytes.size(), 2000));
                bytes[edit % 2 == 0 ? place : bytes.size() - 1 - place] =
                    static_cast<char>(random.below(256));
            }
            const QStringList targets = freeze::readNativeImage(sandbox.write("b", bytes)).targets;
            QVERIFY(targets.isEmpty() || knownTargets().contains(targets.first()));
        }
    }
};

REGISTER_TEST(PythonFreezeTargetsTest)

} // namespace gccai::test

#include "python_freeze_targets_test.moc"

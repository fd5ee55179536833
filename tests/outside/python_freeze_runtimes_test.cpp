// Real runtimes from conda-forge and real wheels, which packaging/fetch-python-runtimes fetches.

#include "core/files/file_io.h"
#include "core/targets/target_runner.h"
#include "tests/support/frozen_programs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

QString fetchedPython(const QString& name) {
    return qEnvironmentVariable("GCC_AI_PYTHONS") + '/' + name;
}

FreezeRequest linearRequest(const Sandbox& sandbox, const QString& runtime) {
    FreezeRequest request = requestFor(sandbox, require(readFile(freezeFixture("linear.py"))));
    request.runtime = fetchedPython(runtime);
    request.wheelFolders = {fetchedPython("wheels")};
    request.bytecode = request.compact = true;
    return request;
}

void compareWithLinear(const ProcessResult& run) {
    QCOMPARE(QString(run.output + run.errors).remove('\r'), linearOutput);
    QCOMPARE(run.code, 3);
}

/// One program starts another, so the kernel must hand them to qemu. It is told so in a namespace
/// of the test's own, which takes Linux 6.7.
ProcessResult runUnderQemu(const Sandbox& sandbox, const QStringList& command) {
    const QString script = "mount -t binfmt_misc none /proc/sys/fs/binfmt_misc &&\n"
                           "printf %s ':arm64:M:18:\\xb7\\x00::/usr/bin/qemu-aarch64:' "
                           ">/proc/sys/fs/binfmt_misc/register &&\n"
                           "QEMU_LD_PREFIX=/usr/aarch64-linux-gnu exec \"$@\"";
    return sandbox.run(
        "unshare",
        QStringList{"--user", "--map-root-user", "--mount", "sh", "-c", script, "sh"} + command);
}

/// Under Wine no python.exe starts if its input is a file of Linux's, as the process runner's is.
ProcessResult runUnderWine(const QString& program, const QStringList& arguments = {}) {
    TargetRunner runner = require(TargetRunner::find("x86_64-windows"));
    runner.command = QStringList{"sh", "-c", "exec \"$@\" </dev/null", "sh"} + runner.command;
    return require(runner.run({.program = program, .arguments = arguments}, JobContext()));
}

} // namespace

class OutsideFreezeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QVERIFY2(QFileInfo(fetchedPython("wheels")).isDir(), "Use ./dev test-freeze.");
    }

    void eachVersionOfCondasPythonIsFrozenTheSameTwice_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"linux-64-3.9", "linux-64-3.11", "linux-64-3.13"}) {
            QTest::newRow(name) << name;
        }
    }

    void eachVersionOfCondasPythonIsFrozenTheSameTwice() {
        QFETCH(QString, name);
        const Sandbox first;
        const Sandbox second;
        for (const Sandbox* sandbox : {&first, &second}) {
            FreezeRequest request =
                requestFor(*sandbox, require(readFile(freezeFixture("linear.py"))));
            request.python = fetchedPython(name);
            request.bytecode = true;
            VERIFY_CONTAINS(distributionsOf(freezeNow(request)), "numpy");
        }
        QVERIFY(first.snapshot() == second.snapshot());
        compareWithLinear(runWithoutPython(first.path("dist"), "app", {"a b"}));
    }

    void newerSyntaxAndTclWork() {
        const Sandbox sandbox;
        sandbox.write("own.py",
                      "import tkinter\ntype Number = int\nsix = tkinter.Tcl().eval('expr 6')");
        FreezeRequest request = requestFor(sandbox, "import own\nprint(f\"{own.six + \"!\"}\")\n");
        request.python = fetchedPython("linux-64-3.13");
        request.compact = true;
        VERIFY_OK(freezeNow(request));
        const ProcessResult run = runWithoutPython(request.output, "app");
        QCOMPARE(run.output + run.errors, "6!\n");

        sandbox.write("app.py", "type Number = int\nprint(1 +)\n");
        VERIFY_FAILS_WITH(freezeNow(request), "app.py:2:10: error");
    }

    void numpyRunsOnArm64UnderQemu() {
        const Sandbox sandbox;
        VERIFY_OK(freezeNow(linearRequest(sandbox, "linux-aarch64-3.11")));
        QVERIFY(QDir(sandbox.path()).rename("dist", "moved"));
        compareWithLinear(runUnderQemu(sandbox, {"moved/app", "a b"}));
    }

    void numpyRunsOnWindowsUnderWine() {
        const Sandbox sandbox;
        VERIFY_OK(freezeNow(linearRequest(sandbox, "win-64-3.11")));
        QVERIFY(QDir(sandbox.path()).rename("dist", "moved"));
        compareWithLinear(runUnderWine(sandbox.path("moved/app.exe"), {"a b"}));
    }

    void onWindowsPythonEndsWithItsLauncher() {
        const Sandbox sandbox;
        FreezeRequest request = linearRequest(sandbox, "win-64-3.11");
        request.bytecode = false;
        sandbox.write("app.py", "import os, time\nprint('started', flush=True)\n"
                                "os.kill(os.getppid(), 9)\ntime.sleep(20)\nprint('survived')\n");
        VERIFY_OK(freezeNow(request));
        const ProcessResult run = runUnderWine(sandbox.path("dist/app.exe"));
        QCOMPARE(run.output + run.errors, "started\r\n");
    }

    void aMacApplicationIsSealedAndLacksNoLibrary() {
        const Sandbox sandbox;
        const FreezeResult result = require(freezeNow(linearRequest(sandbox, "osx-arm64-3.11")));
        QCOMPARE(result.notes.filter("is not in the bundle"), QStringList());
        QVERIFY(result.libraries.contains("libssl.3.dylib"));
        VERIFY_CONTAINS(checkApplication(sandbox, "dist/app.app"), "resources are sealed");
    }
};

REGISTER_TEST(OutsideFreezeTest)

} // namespace gccai::test

#include "python_freeze_runtimes_test.moc"

// Bundles of the system's Python, run for real.

#include "core/files/file_io.h"
#include "native/python/interpreter/interpreter.h"
#include "tests/support/frozen_programs.h"
#include "tests/support/test_registry.h"

#include <csignal>

namespace gccai::test {
namespace {

/// It does what its first argument says.
constexpr auto obedientProgram = "import multiprocessing, os, subprocess, sys\n"
                                 "import helper\n"
                                 "if __name__ == '__main__':\n"
                                 "    exec(sys.argv[1])\n";

QString printedBy(const ProcessResult& result) {
    return QString::fromUtf8(result.output + result.errors);
}

/// Installs it as pip would, but for the hashes.
void installInto(const Sandbox& sandbox, const QString& name, const QByteArray& headers,
                 QMap<QString, QByteArray> files) {
    const QString site = "venv/lib/python3.11/site-packages/";
    const QString folder = name + "-1.0.dist-info/";
    files[folder + "METADATA"] = "Name: " + name.toUtf8() + "\nVersion: 1.0\n" + headers;
    files[folder + "RECORD"] = {};
    files[folder + "RECORD"] = files.keys().join(",,\n").toUtf8() + ",,\n";
    for (const QString& path : files.keys()) {
        sandbox.write(site + path, files[path]);
    }
}

} // namespace

class PythonFreezeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        shared_.write("helper.py", "def double(number): return 2 * number\n");
        VERIFY_OK(freezeNow(requestFor(shared_, obedientProgram)));
    }

    void anInterpreterDescribesItself() {
        JobContext job;
        const PythonInterpreter python = require(askInterpreter(systemPython, job));
        QCOMPARE("Python " + python.version() + '\n', shared_.run(systemPython, {"-V"}).output);
        QCOMPARE(python.standardLibrary, "/usr/lib/python3.11");
        QVERIFY(python.searchPath.contains("/usr/lib/python3/dist-packages"));
        QVERIFY(python.builtinModules.contains("sys"));
        VERIFY_FAILS_WITH(askInterpreter("/bin/true", job), "does not answer as a Python");
        VERIFY_FAILS_WITH(askInterpreter("no-such-python", job), "no-such-python");
    }

    void numpyRunsWithNoPythonInSightAndBuildsTheSameTwice() {
        const Sandbox first;
        const Sandbox second;
        QStringList digests;
        for (const Sandbox* sandbox : {&first, &second}) {
            FreezeRequest request =
                requestFor(*sandbox, require(readFile(freezeFixture("linear.py"))));
            request.bytecode = request.compact = true;
            const Outcome<FreezeResult> result = freezeNow(request);
            VERIFY_CONTAINS(distributionsOf(result), "numpy 1.");
            QVERIFY(result->libraries.contains("libblas.so.3"));
            QVERIFY(!result->libraries.contains("libc.so.6"));
            digests << result->digest;
        }
        const QMap<QString, QString> files = first.snapshot();
        QVERIFY(files == second.snapshot());
        QCOMPARE(digests[0], digests[1]);
        QVERIFY(!files.keys().filter("numpy/linalg/__pycache__/linalg.cpython-311.pyc").isEmpty());
        QCOMPARE(files.keys().filter("numpy/linalg/tests/test_"), QStringList());

        const ProcessResult run = runWithoutPython(first.path("dist"), "app", {"a b"});
        QCOMPARE(printedBy(run), linearOutput);
        QCOMPARE(run.code, 3);

        // If Python took our bytecode for stale, it would write its own.
        QCOMPARE(printedBy(first.run(first.path("dist/app"), {"a b"})), linearOutput);
        QVERIFY(files == first.snapshot());
    }

    void debiansOwnDependenciesAreFollowed() {
        const Sandbox sandbox;
        FreezeRequest request =
            requestFor(sandbox, "import pandas\nprint(pandas.Series([1, 2]).sum())\n");
        const Outcome<FreezeResult> result = freezeNow(request);
        for (const char* name : {"numpy", "python-dateutil", "pytz", "six", "pandas-lib"}) {
            VERIFY_CONTAINS(distributionsOf(result), name);
        }
        VERIFY_CONTAINS(result->notes.join(' '), "Debian's pytz depends on tzdata");
        QCOMPARE(printedBy(runWithoutPython(request.output, "app")), "3\n");
    }

    void argumentsStreamsAndStatusPassThrough() {
        const ProcessResult result = require(JobContext().run(
            {.program = shared_.path("dist/app"),
             .arguments = {"print(sys.argv[2:], input()); sys.stderr.write('e'); sys.exit(200)", "",
                           "-I", "a \"ü\" $b"},
             .input = "typed\n"}));
        QCOMPARE(QString(result.output), "['', '-I', 'a \"ü\" $b'] typed\n");
        QCOMPARE(result.errors, "e");
        QCOMPARE(result.code, 200);
    }

    void theLaunchersProcessIsPythonsAndGetsItsSignals() {
        const ProcessResult killed = shared_.run(
            "sh", {"-c", "exec dist/app \"os.kill($$, 15) if os.getpid() == $$ else None\""});
        QCOMPARE(killed.ending, ProcessResult::Ending::Signalled);
        QCOMPARE(killed.code, SIGTERM);
    }

    void itIsFoundThroughLinksAndPath() {
        const Sandbox sandbox;
        QVERIFY(QDir().mkpath(sandbox.path("bin")));
        QVERIFY(QFile::link(shared_.path("dist"), sandbox.path("folder")));
        QVERIFY(QFile::link("../folder/./app", sandbox.path("bin/tool")));
        const QString command = "PATH=bin tool 'print(helper.double(21))'";
        QCOMPARE(printedBy(sandbox.run("sh", {"-c", command})), "42\n");
        QCOMPARE(printedBy(sandbox.run(
                     "bwrap", {"--dev-bind", "/", "/", "--tmpfs", "/proc", "sh", "-c", command})),
                 "42\n");

        QVERIFY(QFile::copy(shared_.path("dist/app"), sandbox.path("alone")));
        const ProcessResult alone = sandbox.run(sandbox.path("alone"), {});
        VERIFY_CONTAINS(printedBy(alone), "Move the bundle whole");
        QCOMPARE(alone.code, 127);
    }

    void itRunsFromAFolderThatALibraryPathCannotName() {
        const QString code = "import zlib; print([line.split()[-1] for line in "
                             "open('/proc/self/maps') if 'libz.' in line][0])";
        QCOMPARE(
            printedBy(shared_.run("bwrap", {"--dev-bind", "/", "/", "--tmpfs", "/mnt", "--bind",
                                            "dist", "/mnt/a:b", "/mnt/a:b/app", code})),
            "/mnt/a:b/_bundle/python/lib/libz.so.1\n");
    }

    void nothingLeaksInOrOut() {
        const Sandbox sandbox;
        sandbox.write("path/intruder.py", "");
        sandbox.write(".local/lib/python3.11/site-packages/intruder.py", "");
        const QString look = "import importlib.util as u; print(u.find_spec('intruder'), "
                             "u.find_spec('numpy'), flush=True)";
        const QString code = look + "; subprocess.run([sys.executable, '-c', sys.argv[2]])"
                                    "; os.system('echo $LD_LIBRARY_PATH $PYTHONHOME')";
        for (const QString& libraries : {QString(), QString("/a:/b")}) {
            const ProcessResult result =
                require(JobContext().run({.program = shared_.path("dist/app"),
                                          .arguments = {code, look},
                                          .environment = {{"HOME", sandbox.path()},
                                                          {"PYTHONHOME", "/nowhere"},
                                                          {"PYTHONPATH", sandbox.path("path")},
                                                          {"LD_LIBRARY_PATH", libraries}}}));
            QCOMPARE(printedBy(result),
                     "None None\nNone None\n" + (libraries + " /nowhere").trimmed() + '\n');
        }
    }

    void spawnedWorkersFindTheProgram() {
        const QString code = "pool = multiprocessing.get_context('spawn').Pool(1)\n"
                             "print(pool.map(helper.double, [1, 2])); pool.close(); pool.join()";
        QCOMPARE(printedBy(runWithoutPython(shared_.path("dist"), "app", {code})), "[2, 4]\n");
    }

    void aVirtualEnvironmentGivesWhatIsImportedAndRequired() {
        const Sandbox sandbox;
        QVERIFY(sandbox.run(systemPython, {"-m", "venv", "--without-pip", "venv"}).succeeded());
        installInto(
            sandbox, "Top_Dog",
            "Requires-Dist: needed\nRequires-Dist: unused; os_name == 'nt'\n"
            "Requires-Dist: unused; extra == 'more'\nRequires-Dist: edited\n",
            {{"dog/__init__.py", "import needed, edited"},
             {"dog/bark.txt", "woof"},
             {"../../../bin/bark", "#!/old/venv/bin/python3\nimport dog; print('barked')"}});
        installInto(sandbox, "needed", {}, {{"needed.py", ""}});
        installInto(sandbox, "unused", {}, {{"unused.py", ""}, {"space/other.py", ""}});
        installInto(sandbox, "part", {}, {{"space/part.py", ""}});
        installInto(sandbox, "late", {}, {{"late.py", ""}});
        const QByteArray project = QUrl::fromLocalFile(sandbox.path("project")).toEncoded();
        installInto(sandbox, "edited", {},
                    {{"edited.pth", sandbox.path("project/src").toUtf8()},
                     {"edited-1.0.dist-info/direct_url.json",
                      "{\"url\": \"" + project + "\", \"dir_info\": {\"editable\": true}}"}});
        sandbox.write("project/src/edited/__init__.py", "import late");
        FreezeRequest request = requestFor(
            sandbox, "import dog, importlib.metadata as m, importlib.resources as r\n"
                     "from space import part\n"
                     "print(m.version('top-dog'), m.version('edited'))\n"
                     "print(r.files(dog).joinpath('bark.txt').read_text())\n"
                     "print(all(file.locate().exists() for file in m.files('top-dog')))\n");
        request.python = sandbox.path("venv");
        QCOMPARE(distributionsOf(freezeNow(request)),
                 "edited 1.0, late 1.0, needed 1.0, part 1.0, Top_Dog 1.0");
        QCOMPARE(printedBy(runWithoutPython(request.output, "app")), "1.0 1.0\nwoof\nTrue\n");
        QCOMPARE(printedBy(sandbox.run(sandbox.path("dist/_bundle/python/bin/bark"), {})),
                 "barked\n");
    }

    void whatPythonPathShadowsIsNotTaken() {
        const Sandbox sandbox;
        sandbox.write("path/six.py", "print('mine')");
        const FreezeRequest request = requestFor(sandbox, "import six");
        qputenv("PYTHONPATH", sandbox.path("path").toUtf8());
        const Outcome<FreezeResult> result = freezeNow(request);
        qunsetenv("PYTHONPATH");
        QCOMPARE(distributionsOf(result), "");
        QCOMPARE(printedBy(runWithoutPython(request.output, "app")), "mine\n");
    }

    void aLoadedLibraryBringsWhatItNeeds() {
        const Sandbox sandbox;
        sandbox.write("far/inner.c", "int inner(void) { return 7; }");
        sandbox.write("outer.c", "int inner(void); int outer(void) { return 6 * inner(); }");
        QVERIFY(
            sandbox.run("gcc", {"-shared", "far/inner.c", "-o", "far/libinner.so"}).succeeded());
        QVERIFY(sandbox
                    .run("gcc", {"-shared", "outer.c", "-Lfar", "-linner", "-Wl,-rpath,$ORIGIN/far",
                                 "-o", "libouter.so"})
                    .succeeded());
        FreezeRequest request =
            requestFor(sandbox, "import ctypes\nprint(ctypes.CDLL('libouter.so').outer())\n");
        request.libraries = {sandbox.path("libouter.so")};
        VERIFY_OK(freezeNow(request));
        QCOMPARE(printedBy(runWithoutPython(request.output, "app")), "42\n");

        QVERIFY(QFile::remove(sandbox.path("far/libinner.so")));
        VERIFY_CONTAINS(
            require(freezeNow(request)).notes.join(' '),
            "libinner.so is not in the bundle, so the target must have it for libouter.so");
        request.libraries = {"libnothing.so"};
        VERIFY_FAILS_WITH(freezeNow(request), "no shared library libnothing.so");
    }

private:
    Sandbox shared_;
};

REGISTER_TEST(PythonFreezeTest)

} // namespace gccai::test

#include "python_freeze_test.moc"

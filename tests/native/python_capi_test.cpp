// What is particular to the C-API route: dynamic programs, libraries, and finding CPython.

#include "native/python/capi/capi_translation.h"
#include "tests/support/selfcc_runs.h"
#include "tests/support/test_registry.h"

#include <csignal>

namespace gccai::test {
namespace {

constexpr auto dynamicPrograms = GCC_AI_SOURCE_DIR "/tests/programs/python/dynamic";

PythonInterpreter interpreterAt(const QString& program) {
    JobContext job;
    return require(askInterpreter(program, job));
}

const PythonInterpreter& debianInterpreter() {
    static const PythonInterpreter interpreter = interpreterAt("/usr/bin/python3");
    return interpreter;
}

python::Translation capiTranslationOf(const QString& path,
                                      const PythonInterpreter& interpreter = debianInterpreter()) {
    const python::Program program = require(python::loadProgram(path));
    if (program.mistake) {
        qFatal("%s", qUtf8Printable(program.mistake->spelled()));
    }
    return python::translateForCApi(program, interpreter);
}

// Gives the executable's path.
QString buildForCApi(const Sandbox& sandbox, const QString& path,
                     const PythonInterpreter& interpreter = debianInterpreter()) {
    const QString source = sandbox.write("program.c", capiTranslationOf(path, interpreter).code);
    const ProcessResult built = runSelfcc(sandbox, QStringList{"-Werror", source, "-o", "program"} +
                                                       python::capiLinkOptions());
    if (!built.succeeded()) {
        qFatal("%s", built.errors.constData());
    }
    return sandbox.path("program");
}

// The source is built elsewhere, so that the result cannot read it.
QString buildTextForCApi(const Sandbox& sandbox, const QByteArray& text,
                         const PythonInterpreter& interpreter = debianInterpreter()) {
    return buildForCApi(sandbox, Sandbox().write("app.py", text), interpreter);
}

QString placesOf(const std::vector<python::Diagnostic>& diagnostics) {
    QStringList places;
    for (const python::Diagnostic& diagnostic : diagnostics) {
        places.append(QString("%1:%2").arg(diagnostic.at.line).arg(diagnostic.at.column));
    }
    return places.join(' ');
}

} // namespace

class PythonCApiTest : public QObject {
    Q_OBJECT

private slots:
    void dynamicProgramsBehaveAsInCPython_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& entry :
             QDir(dynamicPrograms).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
            QTest::newRow(qPrintable(entry.baseName()))
                << entry.filePath() + (entry.isDir() ? "/main.py" : "");
        }
    }

    void dynamicProgramsBehaveAsInCPython() {
        const QFETCH(QString, path);
        const Sandbox sandbox;
        const ProcessResult expected = sandbox.run("/usr/bin/python3", {"-B", path});
        QCOMPARE(expected.errors, "");
        QVERIFY(!expected.output.isEmpty() && !expected.output.contains("leaks"));
        const ProcessResult actual = sandbox.run(buildForCApi(sandbox, path), {});
        QCOMPARE(actual.errors, "");
        QCOMPARE(actual.output.split('\n'), expected.output.split('\n'));
        QCOMPARE(actual.describeEnding(), expected.describeEnding());
    }

    void anUncaughtExceptionNamesItsFileAndLines() {
        const Sandbox sandbox;
        const ProcessResult result = sandbox.run(
            buildTextForCApi(sandbox, "import json\ndef read(text):\n    return json.loads(text)\n"
                                      "print('before')\nread('{')\n"),
            {});
        QCOMPARE(result.describeEnding(), "exited with status 1");
        QCOMPARE(result.output, "before\n");
        VERIFY_CONTAINS(result.errors, "Traceback (most recent call last):\n  File \"" +
                                           sandbox.path("app.py") + "\", line 5, in <module>\n" +
                                           "  File \"" + sandbox.path("app.py") +
                                           "\", line 3, in read\n  File \"/usr/lib/");
        VERIFY_CONTAINS(result.errors, "JSONDecodeError: Expecting property name");
    }

    void argumentsAndEndingsAreAScripts() {
        const Sandbox sandbox;
        const QString program = buildTextForCApi(
            sandbox, "import sys\nprint(ascii(sys.argv[1:]))\n"
                     "if sys.argv[1] == 'stop': raise KeyboardInterrupt\nsys.exit(sys.argv[1])\n");
        const ProcessResult result = sandbox.run(program, {"-c", "--", "", "é b"});
        QCOMPARE(result.output, "['-c', '--', '', '\\xe9 b']\n");
        QCOMPARE(result.errors, "-c\n");
        QCOMPARE(result.code, 1);
        const ProcessResult interrupted = sandbox.run(program, {"stop"});
        QCOMPARE(interrupted.ending, ProcessResult::Ending::Signalled);
        QCOMPARE(interrupted.code, SIGINT);
    }

    void aPackageReadsTheDataBesideTheExecutable() {
        const Sandbox sources;
        sources.write("shop/__init__.py", "");
        const QString script = sources.write(
            "app.py", "import importlib.resources, pkgutil, shop\n"
                      "print(pkgutil.get_data('shop', 'list.txt'))\n"
                      "print((importlib.resources.files(shop) / 'list.txt').read_text())\n");
        const Sandbox sandbox;
        sandbox.write("shop/list.txt", "bolts");
        QCOMPARE(sandbox.run(buildForCApi(sandbox, script), {}).output, "b'bolts'\nbolts\n");
    }

    void aThreadsSmallStackEndsInRecursionError() {
        const Sandbox sandbox;
        const QString program = buildTextForCApi(
            sandbox, "import sys, threading\nsys.setrecursionlimit(10**9)\ndef down(): down()\n"
                     "def run():\n    try: down()\n    except RecursionError: print('caught')\n"
                     "threading.stack_size(1 << 20)\nthreading.Thread(target=run).start()\n");
        QCOMPARE(sandbox.run(program, {}).output, "caught\n");
    }

    void theResultHoldsNoSourceAndIsTheSameFromAnyFolder() {
        const QByteArray text =
            "def twice(number):\n    return number + number\nprint(twice(21))\n";
        const Sandbox first;
        const Sandbox second;
        QCOMPARE(first.run(buildTextForCApi(first, text), {}).output, "42\n");
        buildTextForCApi(second, text);
        QVERIFY(first.read("program") == second.read("program"));
        QVERIFY(!first.read("program").contains("number + number"));
        QVERIFY(!first.read("program.c").contains("Python.h"));
    }

    void eachLineOfCHasItsOrigin() {
        const Sandbox sandbox;
        sandbox.write("tools.py", "\n\ndef half(n):\n    return n / 2\n");
        const python::Translation translation =
            capiTranslationOf(sandbox.write("app.py", "import tools\n"));
        const QByteArrayList lines = translation.code.chopped(1).split('\n');
        QCOMPARE(translation.origins.size(), size_t(lines.size()));
        const auto division = std::ranges::find_if(
            lines, [](const QByteArray& line) { return line.contains("the_n), DIVIDE"); });
        QVERIFY(division != lines.end());
        QCOMPARE(translation.origins[division - lines.begin()].module, 1);
        QCOMPARE(translation.origins[division - lines.begin()].line, 4);
        QCOMPARE(translation.functions.back().name, "half");
        QVERIFY(
            translation.code.contains(translation.functions.back().symbol.toUtf8() + "(Frame*"));
    }

    void namesAndTextsThatMeanSomethingInCStayText() {
        const Sandbox sandbox;
        const QByteArray text =
            "\xEF\xBB\xBF"
            "def main(errno, int, größe, gru00f6u00dfe, __FILE__):  # */ ?\?/\r\n"
            "\treturn errno + int + größe + gru00f6u00dfe + \\\r\n __FILE__  # {\r\n"
            "print(main(1, 2, 3, 4, 5), ascii('?\?/\"%1\\0007\\ufeff\\\\{'), 1e999, -0.0)\r\n";
        QCOMPARE(sandbox.run(buildTextForCApi(sandbox, text), {}).output,
                 "15 '?\?/\"%1\\x007\\ufeff\\\\{' inf -0.0\n");
    }

    void theLongestChainsCompile() {
        QByteArray text = "def pick(n):\n    if n == 0: return 0\n";
        QByteArray choice;
        for (int branch = 1; branch < 800; ++branch) {
            text += QString("    elif n == %1: return -%1\n").arg(branch).toUtf8();
            choice += branch % 5 == 4 ? QString("%1 if n == %1 else ").arg(branch).toUtf8() : "";
        }
        const Sandbox sandbox;
        text +=
            "n = 799\nprint(pick(n), " + choice + "0, n" + QByteArray(" + n").repeated(800) + ")";
        QCOMPARE(sandbox.run(buildTextForCApi(sandbox, text), {}).output, "-799 799 639999\n");
    }

    void whatCannotWorkIsRefusedByLine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("places");
        const auto add = [](const char* name, const QByteArray& text, const QString& places) {
            QTest::newRow(name) << text << places;
        };
        add("tracing", "import sys\nsys.settrace(None)\nfrom sys import setprofile\n", "2:5 3:17");
        add("outside a package", "x = 1\nfrom .. import y\n", "2:1");
        add("async for", "def f(x):\n    async for y in x: pass\n", "2:5");
        add("async generator", "async def f():\n    yield\n    return 1\n", "3:5");
        add("except*", "def f():\n    try: f()\n    except* OSError: return\n", "3:5");
        add("alternatives", "match 1:\n    case [a] | [b]: pass\n", "2:16");
    }

    void whatCannotWorkIsRefusedByLine() {
        const QFETCH(QByteArray, text);
        const python::Translation translation = capiTranslationOf(Sandbox().write("app.py", text));
        QTEST(placesOf(translation.refusals), "places");
        QVERIFY(translation.code.isEmpty());
    }

    void whatMayDifferGetsACaution() {
        const python::Translation translation = capiTranslationOf(Sandbox().write(
            "app.py",
            "import dis\ndef f(): eval('1')\ndis.dis(f)\nlater = map(eval, [])\nimport pdb"));
        QCOMPARE(placesOf(translation.cautions), "3:5 4:13 5:8");
        QVERIFY(!translation.code.isEmpty());
    }

    void otherSystemsAndInterpretersAreRefusedByName() {
        PythonInterpreter interpreter = debianInterpreter();
        VERIFY_OK(python::checkCApiSetting(interpreter, "x86_64-linux-gnu"));
        VERIFY_FAILS_WITH(python::checkCApiSetting(interpreter, "x86_64-windows"),
                          "x86_64-windows");
        interpreter.sharedLibrary.clear();
        VERIFY_FAILS_WITH(python::checkCApiSetting(interpreter, machineTriple()), "libpython3.11");
        interpreter.minor = 10;
        VERIFY_FAILS_WITH(python::checkCApiSetting(interpreter, machineTriple()), "3.11 or later");
    }

    void anEnvironmentsPackagesAreFoundAlsoAfterItHasMoved() {
        const Sandbox sandbox;
        QVERIFY(
            sandbox.run("/usr/bin/python3", {"-m", "venv", "--without-pip", "old"}).succeeded());
        sandbox.write("old/lib/python3.11/site-packages/only_here.py", "word = 'found'\n");
        const QString program = buildTextForCApi(sandbox, "import only_here\nprint(only_here.word)",
                                                 interpreterAt(sandbox.path("old")));
        QCOMPARE(sandbox.run(program, {}).output, "found\n");

        QVERIFY(QDir(sandbox.path()).rename("old", "new"));
        QCOMPARE(sandbox.run("env", {"PATH=" + sandbox.path("new/bin"), program}).output,
                 "found\n");
        const ProcessResult lost = sandbox.run("env", {"PATH=" + sandbox.path(), program});
        QCOMPARE(lost.code, 127);
        VERIFY_CONTAINS(lost.errors, "This program needs CPython 3.11");
        VERIFY_CONTAINS(lost.errors, sandbox.path("old/bin/python3"));
    }

    void ourPrototypesAgreeWithCPythonsHeaders() {
        const Sandbox sandbox;
        const QString runtime = GCC_AI_SOURCE_DIR "/native/python/capi_runtime";
        const QString check = GCC_AI_SOURCE_DIR "/tests/programs/capi/prototypes.cpp";
        const ProcessResult result =
            sandbox.run("g++", {"-std=c++20", "-fsyntax-only", "-I/usr/include/python3.11",
                                "-I" + runtime, check});
        QVERIFY2(result.succeeded(), result.errors);
    }
};

REGISTER_TEST(PythonCApiTest)

} // namespace gccai::test

#include "python_capi_test.moc"

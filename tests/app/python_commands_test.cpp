#include "core/files/file_io.h"
#include "tests/support/selfcc_runs.h"
#include "tests/support/test_registry.h"

#include <sys/stat.h>

namespace gccai::test {
namespace {

constexpr auto commandsPython = "/usr/bin/python3";

/// Writes main.py and a module of its own, which print "größe 42".
void writeTwoModules(const Sandbox& sandbox, const QString& folder = ".") {
    sandbox.write(folder + "/main.py", "import maße\n"
                                       "def main():\n"
                                       "    größe = maße.twice(21)\n"
                                       "    print('größe', größe)\n"
                                       "main()\n");
    sandbox.write(folder + "/maße.py", "def twice(count):\n"
                                       "    return count * 2\n");
}

ProcessResult runPy(const Sandbox& sandbox, const QStringList& arguments) {
    return sandbox.runCli(QStringList{"py"} + arguments);
}

Json pyAsJson(const Sandbox& sandbox, const QStringList& arguments) {
    return require(parseJson(runPy(sandbox, arguments + QStringList{"--json"}).output));
}

} // namespace

class PythonCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void theNativeRouteNeedsNoOtherProgram() {
        const Sandbox sandbox;
        writeTwoModules(sandbox);
        sandbox.write("dynamic.py", "import numpy\n");
        const QString spy = "echo $0 >> '" + sandbox.path("started") + "'";
        for (const QString name : {"python3", "python", "as", "ld", "gcc", "cc"}) {
            sandbox.writeScript("spies/" + name, spy.toUtf8());
        }
        const auto compile = [&sandbox](const QString& file) {
            return sandbox.run("env", {"PATH=" + sandbox.path("spies"), builtProgram("gcc-ai"),
                                       "py", "compile", file, "-o", "program"});
        };
        const ProcessResult built = compile("main.py");
        QVERIFY2(built.succeeded(), built.errors);
        QCOMPARE(sandbox.run(sandbox.path("program"), {}).output, "größe 42\n");
        QCOMPARE(compile("dynamic.py").code, 1);
        QVERIFY(!QFile::exists(sandbox.path("started")));
    }

    void aRefusalHasItsCaretAndNamesOtherRoutes() {
        const Sandbox sandbox;
        sandbox.write("a.py", "print(1)\nif True:\n\timport numpy\n");
        sandbox.write("old", "kept");
        const ProcessResult result = runPy(sandbox, {"compile", "a.py", "-o", "old", "--json"});
        QCOMPARE(result.code, 1);
        VERIFY_CONTAINS(result.errors, "a.py:3:");
        VERIFY_CONTAINS(result.errors, "\timport numpy\n    \t");
        VERIFY_CONTAINS(result.errors, "gcc-ai py compile --capi");
        const Json answer = require(parseJson(result.output));
        QCOMPARE(answer.at("refusals").at(0).at("line").get<int>(), 3);
        QCOMPARE(answer.at("routes_instead").get<QStringList>(), (QStringList{"capi", "freeze"}));
        QCOMPARE(sandbox.read("old"), "kept");
    }

    void aSyntaxErrorStopsEveryRoute() {
        const Sandbox sandbox;
        sandbox.write("a.py", "import b\n");
        sandbox.write("b.py", "x = 1\ny = 2 +* 3\n");
        const ProcessResult plan = runPy(sandbox, {"plan", "a.py", "--python", commandsPython});
        QCOMPARE(plan.code, 1);
        VERIFY_CONTAINS(plan.output, "b.py:2:8: error: ");
        VERIFY_CONTAINS(plan.output, "    y = 2 +* 3\n           ^\n");
        for (const QString verb : {"compile", "emit-c"}) {
            QCOMPARE(runPy(sandbox, {verb, "a.py", "-o", "out"}).code, 1);
        }
        const ProcessResult frozen =
            runPy(sandbox, {"freeze", "a.py", "-o", "out", "--python", commandsPython});
        QCOMPARE(frozen.code, 1);
        VERIFY_CONTAINS(frozen.errors, "b.py:2:");
        QVERIFY(!QFile::exists(sandbox.path("out")));
    }

    void thePlanAnswersForEachRouteAndRunsNothing() {
        const Sandbox sandbox;
        sandbox.write("a.py", "open('ran', 'w')\n"
                              "import sqlite3\n"
                              "try:\n    import absent_but_expected\n"
                              "except ImportError:\n    pass\n"
                              "import absent.part\n");
        const Json plan =
            pyAsJson(sandbox, {"plan", "a.py", "--python", commandsPython, "-o", "plan.json"});
        QStringList answers;
        for (const Json& route : plan.at("routes")) {
            answers << stringField(route, "name") + (route.at("can_take") == true ? "+" : "-");
        }
        QCOMPARE(answers, (QStringList{"native-", "c-", "capi+", "freeze-"}));
        QCOMPARE(plan.at("missing_imports").get<QStringList>(), QStringList{"absent"});
        QCOMPARE(plan.at("routes").at(0).at("refusals").at(0).at("line").get<int>(), 2);
        QCOMPARE(plan.at("routes").at(2).at("cautions").back().at("line").get<int>(), 7);
        QCOMPARE(stringField(plan.at("routes").at(3).at("refusals").at(0), "text"),
                 "import absent.part");
        QVERIFY(require(parseJson(sandbox.read("plan.json"))) == plan);
        QCOMPARE(sandbox.snapshot().keys(), (QStringList{"a.py", "plan.json"}));
    }

    void withoutAnInterpreterTwoRoutesAreLeft() {
        const Sandbox sandbox;
        sandbox.write("a.py", "ratio = 1 / 3\nprint(ratio)\n");
        const Json plan = pyAsJson(sandbox, {"plan", "a.py", "--python", "./absent"});
        QVERIFY(plan.at("routes").at(1).at("can_take") == true);
        VERIFY_CONTAINS(stringField(plan.at("routes").at(2).at("refusals").at(0), "message"),
                        "absent");
        QVERIFY(plan.at("routes").at(3).at("can_take") == false);
        QCOMPARE(stringField(plan.at("types").at(0), "type"), "float");
    }

    void theBytesDependOnTheProgramAlone_data() {
        QTest::addColumn<QStringList>("verb");
        for (const QString& target : knownTargets()) {
            QTest::newRow(qUtf8Printable(target)) << QStringList{"compile", "--target", target};
        }
        QTest::newRow("c") << QStringList{"emit-c"};
        QTest::newRow("container") << QStringList{"emit-c", "--container"};
        QTest::newRow("capi") << QStringList{"compile", "--capi", "--python", commandsPython};
    }

    void theBytesDependOnTheProgramAlone() {
        QFETCH(QStringList, verb);
        const Sandbox sandbox;
        writeTwoModules(sandbox);
        writeTwoModules(sandbox, "as Windows saves it");
        for (const QString name : {"main.py", "maße.py"}) {
            sandbox.write("as Windows saves it/" + name,
                          "\xEF\xBB\xBF" + sandbox.read(name).replace("\n", "\r\n"));
        }
        const ProcessResult first = runPy(sandbox, verb + QStringList{"main.py", "-o", "one"});
        QVERIFY2(first.succeeded(), first.errors);
        const Json second =
            pyAsJson(sandbox, verb + QStringList{sandbox.path("as Windows saves it/main.py"), "-o",
                                                 "other"});
        QCOMPARE(stringField(second, "sha256"), sha256(sandbox.read("one")));
        QCOMPARE(sandbox.read("other"), sandbox.read("one"));
    }

    void noSourceIsReplaced() {
        const Sandbox sandbox;
        writeTwoModules(sandbox);
        sandbox.write("script", "print(1)\n");
        sandbox.write("other.py", "# mine\n");
        sandbox.write("other.c", "// mine\n");
        QVERIFY(QFile::link("maße.py", sandbox.path("link")));
        const QMap<QString, QString> before = sandbox.snapshot();
        for (const QString verb : {"compile", "emit-c", "plan"}) {
            for (const QString output : {"main.py", "./maße.py", "link", "other.py"}) {
                const ProcessResult result = runPy(sandbox, {verb, "main.py", "-o", output});
                QCOMPARE(result.code, 2);
                VERIFY_CONTAINS(result.errors, "is not replaced");
            }
            QCOMPARE(runPy(sandbox, {verb, "script", "-o", "script"}).code, 2);
        }
        QCOMPARE(runPy(sandbox, {"compile", "main.py", "-o", "other.c"}).code, 2);
        QCOMPARE(sandbox.snapshot(), before);

        QCOMPARE(mkfifo(QFile::encodeName(sandbox.path("pipe")), 0600), 0);
        VERIFY_CONTAINS(runPy(sandbox, {"emit-c", "main.py", "-o", "pipe"}).errors,
                        "not a regular file");
    }

    void whatCannotRunSaysWhy() {
        const Sandbox sandbox;
        writeTwoModules(sandbox);
        const QList<std::pair<QStringList, QString>> cases{
            {{"compile", "absent.py", "-o", "x"}, "Cannot read absent.py"},
            {{"compile", ".", "-o", "x"}, "main Python file"},
            {{"compile", "main.py", "-o", "absent/x"}, "Cannot write absent/x"},
            {{"compile", "main.py", "-o", "x", "--target", "vax"}, "vax"},
            {{"compile", "main.py", "-o", "x", "--python", commandsPython}, "--capi"},
            {{"compile", "main.py", "-o", "x.py2cbin"}, "emit-c"},
            {{"emit-c", "main.py", "--container", "-o", ""}, "Cannot write"},
            {{"show", "main.py", "--function", "absent"}, "maße.py:twice"},
            {{"verify", "main.py"}, "is not a .py2cbin"}};
        for (const auto& [arguments, reason] : cases) {
            const ProcessResult result = runPy(sandbox, arguments + QStringList{"--json"});
            QCOMPARE(result.code, 2);
            VERIFY_CONTAINS(stringField(require(parseJson(result.output)), "error"), reason);
        }
        VERIFY_CONTAINS(sandbox.runCli({"inspect", "--source", "main.py"}).errors, "gcc-ai py");
    }

    void aContainerIsVerifiedUnpackedAndCompiled() {
        const Sandbox sandbox;
        writeTwoModules(sandbox);
        VERIFY_CONTAINS(runPy(sandbox, {"emit-c", "main.py", "-o", "a.py2cbin"}).output,
                        "not machine code");
        QCOMPARE(pyAsJson(sandbox, {"verify", "a.py2cbin"}).at("sources").get<QStringList>(),
                 (QStringList{"main.py", "maße.py"}));
        QVERIFY(runPy(sandbox, {"unpack", "a.py2cbin", "-o", "a.c"}).succeeded());
        QCOMPARE(sandbox.read("a.c"), runPy(sandbox, {"emit-c", "main.py"}).output);
        QVERIFY(runPy(sandbox, {"compile", "a.py2cbin", "-o", "unpacked"}).succeeded());
        QVERIFY(runPy(sandbox, {"compile", "main.py", "-o", "direct"}).succeeded());
        QCOMPARE(sandbox.read("unpacked"), sandbox.read("direct"));

        sandbox.write("b.py2cbin", sandbox.read("a.py2cbin").replace("return", "RETURN"));
        for (const QStringList& verb : QList<QStringList>{
                 {"verify"}, {"unpack", "-o", "damaged"}, {"compile", "-o", "damaged"}}) {
            const ProcessResult result = runPy(sandbox, verb + QStringList{"b.py2cbin"});
            QCOMPARE(result.code, 1);
            VERIFY_CONTAINS(result.errors, "b.py2cbin is damaged: it fails its checksum");
        }
        QVERIFY(!QFile::exists(sandbox.path("damaged")));
    }

    void showLinksCodeToPythonLines() {
        const Sandbox sandbox;
        sandbox.write("a.py", "def scale(x: float) -> float:\n"
                              "    return x * 1.5\n"
                              "for step in range(3):\n"
                              "    print(scale(step / 2))\n");
        const Json shown = pyAsJson(sandbox, {"show", "a.py", "--target", "aarch64-linux-gnu"});
        QCOMPARE(stringField(shown, "function"), "scale");
        const auto textOfLine2 = [&shown](const char* form) {
            QString text;
            for (const Json& line : shown.at(form)) {
                text += line.at("line") == 2 ? stringField(line, "text") : "";
            }
            return text;
        };
        VERIFY_CONTAINS(textOfLine2("c"), "1.5");
        VERIFY_CONTAINS(textOfLine2("ir"), "multiply");
        VERIFY_CONTAINS(textOfLine2("code"), "fmul");
    }
};

REGISTER_TEST(PythonCommandsTest)

} // namespace gccai::test

#include "python_commands_test.moc"

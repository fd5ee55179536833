#include "native/python/jobs/python_compare.h"
#include "tests/support/selfcc_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

ProcessResult compareWithCPython(const Sandbox& sandbox, const QStringList& arguments) {
    return sandbox.runCli(
        QStringList{"py", "compare", "a.py", "--json", "--python", "/usr/bin/python3"} + arguments);
}

} // namespace

class PythonCompareTest : public QObject {
    Q_OBJECT

private slots:
    void argumentsInputAndStatusReachBoth_data() {
        QTest::addColumn<QStringList>("options");
        for (const QString route : {"native", "c", "capi", "freeze"}) {
            QTest::newRow(qUtf8Printable(route)) << QStringList{"--route", route};
        }
        QTest::newRow("qemu") << QStringList{"--target", "aarch64-linux-gnu"};
    }

    void argumentsInputAndStatusReachBoth() {
        QFETCH(QStringList, options);
        const Sandbox sandbox;
        sandbox.write("a.py", "import sys, helper\n"
                              "if helper.ready:\n\tprint(sys.argv[1:], input())\n"
                              "sys.exit(3)\n");
        sandbox.write("helper.py", "ready = True\n");
        sandbox.write("typed", "a line\n");
        const QMap<QString, QString> before = sandbox.snapshot();
        const ProcessResult result = compareWithCPython(
            sandbox, options + QStringList{"--input", "typed", "--", "é $x", "--json"});
        QVERIFY2(result.succeeded(), result.output + result.errors);
        const Json ran = require(parseJson(result.output)).at("result");
        QCOMPARE(stringField(ran, "output"), "['é $x', '--json'] a line\n");
        QCOMPARE(ran.at("status").get<int>(), 3);
        QVERIFY(ran.at("seconds") > 0);
        QCOMPARE(sandbox.snapshot(), before);
    }

    void theFirstDifferenceIsShown() {
        const Sandbox sandbox;
        sandbox.write("a.py", "import sys\n"
                              "is_script = sys.argv[0].endswith('.py')\n"
                              "print('same')\n"
                              "print(is_script)\n"
                              "sys.exit(0 if is_script else 4)\n");
        const ProcessResult result = compareWithCPython(sandbox, {});
        QCOMPARE(result.code, 1);
        const Json answer = require(parseJson(result.output));
        QCOMPARE(answer.at("first_different_line").get<int>(), 2);
        QCOMPARE(
            answer.at("differences").get<QStringList>(),
            (QStringList{"The result's output differs on line 2: it has \"False\\n\", and "
                         "CPython's has \"True\\n\".",
                         "The result exited with status 4, and CPython exited with status 0."}));
    }

    void anEndlessProgramIsNoAgreement() {
        const Sandbox sandbox;
        sandbox.write("a.py", "import time\ntime.sleep(100)\n");
        const ProcessResult result = compareWithCPython(sandbox, {"--time-limit", "1"});
        QCOMPARE(result.code, 2);
        VERIFY_CONTAINS(result.errors, "CPython ran past its time limit");
        VERIFY_CONTAINS(compareWithCPython(sandbox, {"--target", "arm64-apple-darwin"}).errors,
                        "Nothing here runs");
    }

    void anExcerptOfLongOutputHoldsTheLine() {
        ProcessResult run;
        for (int line = 1; line <= 100'000; ++line) {
            run.output += QByteArray::number(line) + '\n';
        }
        for (const int line : {1, 200, 201, 90'000}) {
            const PrintedExcerpt excerpt = excerptOf(run, line);
            QCOMPARE(excerpt.text.split('\n').at(excerpt.markedLine - 1).toInt(), line);
            QVERIFY(excerpt.text.size() < run.output.size() / 2);
        }
    }

    void theEmittedCIsAProgramForInspectAndTheLab() {
        const Sandbox sandbox;
        sandbox.write("a.py", "def triangle(count):\n"
                              "    return sum([step for step in range(count)])\n"
                              "print(triangle(10))\n");
        QVERIFY(sandbox.runCli({"py", "emit-c", "a.py", "-o", "a.c"}).succeeded());
        const ProcessResult inspected = sandbox.runCli({"inspect", "--source", "a.c"});
        QVERIFY2(inspected.succeeded(), inspected.errors);
        VERIFY_CONTAINS(inspected.output, "triangle");
        const ProcessResult tried = sandbox.runCli({"lab", "--source", "a.c", "--passes", "dse1",
                                                    "--objective", "size", "--json", "--", "-Og"});
        QVERIFY2(tried.succeeded(), tried.errors);
        QVERIFY(require(parseJson(tried.output)).contains("decision"));
    }
};

REGISTER_TEST(PythonCompareTest)

} // namespace gccai::test

#include "python_compare_test.moc"

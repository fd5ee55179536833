// Each kind of mistake, with the repair that a person would make, judged by the real GCC.

#include "core/repair/repair_job.h"
#include "tests/support/repair_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

const QByteArray cProgram = "#include <stdio.h>\n"
                            "#include <string.h>\n"
                            "#define LIMIT 4\n"
                            "\n"
                            "struct point {\n"
                            "    int x, y;\n"
                            "};\n"
                            "\n"
                            "static int weigh(const struct point *point, int factor) {\n"
                            "    return (point->x + point->y) * factor;\n"
                            "}\n"
                            "\n"
                            "int main(void) {\n"
                            "    struct point origin = {1, 2};\n"
                            "    int values[LIMIT] = {3, 1, 4, 1};\n"
                            "    int total = 0; // so far\n"
                            "    int i;\n"
                            "    for (i = 0; i < LIMIT; i++) {\n"
                            "        if (values[i] % 2 == 0) {\n"
                            "            total += weigh(&origin, i);\n"
                            "        } else if (values[i] <= 1) {\n"
                            "            total -= origin.x;\n"
                            "        }\n"
                            "        putchar('.');\n"
                            "    }\n"
                            "    total = total + (int)strlen(\"abc\");\n"
                            "    printf(\"%d\\n\", total);\n"
                            "    return 0;\n"
                            "}\n";

const QByteArray cxxProgram = "#include <iostream>\n"
                              "#include <vector>\n"
                              "\n"
                              "class Tally {\n"
                              "public:\n"
                              "    void add(int value) { values.push_back(value); }\n"
                              "    std::vector<int> values;\n"
                              "};\n"
                              "\n"
                              "int main() {\n"
                              "    Tally tally;\n"
                              "    tally.add(3);\n"
                              "    std::cout << tally.values.size() << '\\n';\n"
                              "}\n";

RepairCase repairOf(const QString& name, const QByteArray& bytes, const QStringList& flags = {}) {
    const Sandbox sandbox;
    JobContext job;
    const RepairRequest request{.program = {.project = sandbox.write(name, bytes),
                                            .compiler = testCompiler(),
                                            .flags = flags},
                                .modelUse = ModelUse::Never};
    return require(runRepair(request, job)).cases.at(0);
}

QByteArray repaired(const QString& name, const QByteArray& bytes) {
    const RepairCase result = repairOf(name, bytes);
    return result.best() == nullptr ? "no repair" : result.best()->changes.at(0).after;
}

void addMistake(const char* name, const QByteArray& right, const QByteArray& wrong) {
    QTest::newRow(name) << right << wrong;
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void restoresC_data() {
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        addMistake("semicolon before a comment", "total = 0; //", "total = 0 //");
        addMistake("semicolon after a struct", "y;\n};", "y;\n}");
        addMistake("colon for a semicolon", "origin.x;", "origin.x:");
        addMistake("commas in a for", "0; i < LIMIT; i++", "0, i < LIMIT, i++");
        addMistake("misspelt variable", "total -=", "totl -=");
        addMistake("misspelt function", "printf(", "prinf(");
        addMistake("misspelt keyword", "return 0", "retrun 0");
        addMistake("misspelt member", "point->y", "point->Y");
        addMistake("misspelt header", "string.h", "strng.h");
        addMistake("misspelt directive", "#define", "#defien");
        addMistake("semicolon in a macro", "LIMIT 4", "LIMIT 4;");
        addMistake("parenthesis that matters", "point->y) *", "point->y *");
        addMistake("square bracket", "values[i] <=", "values[i <=");
        addMistake("assignment for comparison", "2 == 0", "2 = 0");
        addMistake("arrow on a value", "origin.x", "origin->x");
        addMistake("reversed operator", "<= 1", "=< 1");
        addMistake("comma between arguments", "\", total", "\" total");
        addMistake("quote", "\"abc\"", "\"abc");
        addMistake("typographic quotes", "'.'", "‘.’");
        addMistake("redeclaration", "    total = total +", "    int total = total +");
        addMistake("inner brace", "origin.x;\n        }\n", "origin.x;\n");
        addMistake("last brace", "return 0;\n}\n", "return 0;\n");
        addMistake("extra brace", "putchar('.');\n    }\n", "putchar('.');\n    }\n    }\n");
    }

    void restoresC() {
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QCOMPARE(cProgram.count(right), 1);
        QCOMPARE(QString(repaired("a.c", QByteArray(cProgram).replace(right, wrong))),
                 QString(cProgram));
    }

    void restoresCxx_data() {
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        addMistake("header", "#include <vector>\n", "");
        addMistake("semicolon after a class", "values;\n};", "values;\n}");
        addMistake("namespace", "std::cout", "cout");
        addMistake("member", "tally.add", "tally.ad");
    }

    void restoresCxx() {
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QCOMPARE(QString(repaired("a.cpp", QByteArray(cxxProgram).replace(right, wrong))),
                 QString(cxxProgram));
    }

    void goesSeveralEditsDeep() {
        const QByteArray broken = QByteArray(cProgram)
                                      .replace("int i;", "int i")
                                      .replace("weigh(&origin, i)", "wiegh(&origin, i")
                                      .replace("<= 1", "=< 1");
        QCOMPARE(QString(repaired("a.c", broken)), QString(cProgram));
    }

    void declaresACounterRatherThanTakeAnotherVariable() {
        const QByteArray broken =
            programWith("int n = 3;\nfor (m = 0; m < n; m++)\n    printf(\"%d\", m);");
        VERIFY_CONTAINS(repaired("a.c", broken), "int m;");
    }

    void writesWhatOtherLanguagesMean() {
        const auto mended = [](const QByteArray& body) {
            return repaired("a.c", programWith("int i, n = 3;\n" + body));
        };
        VERIFY_CONTAINS(mended("i = n ** 2;\nprintf(\"%d\", i);"), "pow(n, 2)");
        VERIFY_CONTAINS(mended("switch (n) {\ncase 1, 3, 5:\n    puts(\"odd\");\n}"),
                        "case 1: case 3: case 5:");
        VERIFY_CONTAINS(mended("for (i = 0; i < n)\n    puts(\"x\");"), "i < n; i++)");
        VERIFY_CONTAINS(mended("for (i = 0; i < n)\n    i += 2;"), "i < n;)");
    }

    void tracesEachEditToItsOrigin() {
        const RepairCase result = repairOf("a.c", QByteArray(cProgram)
                                                      .replace("putchar('.');", "putchar('.')")
                                                      .replace("return 0;\n}", "return 0;"));
        QVERIFY(result.best() != nullptr);
        const std::vector<RepairStep>& steps = result.best()->steps;
        QCOMPARE(steps.size(), 2U);
        QCOMPARE(std::pair(steps[0].origin, steps[0].line), std::pair(Origin::Gcc, 24));
        QCOMPARE(steps[1].origin, Origin::Search);
    }

    void keepsEveryOtherByte_data() {
        QTest::addColumn<QByteArray>("right");
        QTest::newRow("CRLF") << QByteArray(cProgram).replace("\n", "\r\n");
        QTest::newRow("CR") << QByteArray(cProgram).replace("\n", "\r");
        QTest::newRow("byte-order mark") << "\xef\xbb\xbf" + cProgram;
        QTest::newRow("Latin-1") << QByteArray(cProgram).replace("total += ", "/* gr\xf6\xdf"
                                                                              "er */ total += ");
        QTest::newRow("UTF-8") << QByteArray(cProgram).replace("total += ",
                                                               "/* 大きい */ total += ");
        QTest::newRow("tabs") << QByteArray(cProgram).replace("    ", "\t");
        QTest::newRow("no final newline") << cProgram.trimmed();
        QTest::newRow("#line") << QByteArray(cProgram).replace("int main",
                                                               "#line 500 \"other.y\"\nint main");
        QTest::newRow("a line of 5,000 columns")
            << QByteArray(cProgram).replace("total += ", QByteArray(5000, ' ') + "total += ");
    }

    void keepsEveryOtherByte() {
        QFETCH(QByteArray, right);
        QByteArray broken = QByteArray(right)
                                .replace("origin, i);", "origin, i)")
                                .replace("<stdio.h>", "<stdoi.h>");
        const qsizetype brace = broken.indexOf('}', broken.indexOf("putchar"));
        const qsizetype lineStart = broken.indexOf(';', broken.indexOf("putchar")) + 1;
        QCOMPARE(repaired("a.c", broken.remove(lineStart, brace + 1 - lineStart)), right);
    }

    void leavesACallOfAFunctionThatIsDefinedElsewhere() {
        const QByteArray right = programWith("int n = 2;\nlaunch_rockets(n);");
        const RepairCase result =
            repairOf("a.c", QByteArray(right).replace("2;", "2"), {"-std=gnu89"});
        QVERIFY(result.best() != nullptr);
        QCOMPARE(result.best()->changes.at(0).after, right);
    }

    void readsDiagnosticsThatAFlagWouldSuppress() {
        const RepairCase result =
            repairOf("a.c", QByteArray(cProgram).replace("int i;", "int i"),
                     {"-fmax-errors=1", "-Wfatal-errors", "-Wall", "-Werror"});
        QVERIFY(result.best() != nullptr);
        QCOMPARE(result.best()->changes.at(0).after, cProgram);
    }
};

REGISTER_TEST(SearchTest)

} // namespace gccai::test

#include "search_test.moc"

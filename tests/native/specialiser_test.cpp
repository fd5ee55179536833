#include "tests/support/selfcc_runs.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

namespace gccai::test {
namespace {

/// The IR of all residual functions, which come last.
QString residualsOf(const Sandbox& sandbox, const QStringList& arguments) {
    const QString all =
        runSelfcc(sandbox, arguments + QStringList{"--dump-ir", "--verify-ir"}).output;
    const qsizetype first = all.indexOf(QRegularExpression(R"(function @\w+\.1\()"));
    return first < 0 ? QString() : all.mid(first);
}

/// A `--specialise` for each function that has parameters, and only named ones.
QStringList requestsForAll(const Sandbox& sandbox, const QStringList& source) {
    const QString all = runSelfcc(sandbox, source + QStringList{"--dump-ir"}).output;
    QStringList requests;
    for (const auto& match : QRegularExpression(R"(function @(\w+)\([^.)]+\))").globalMatch(all)) {
        requests << "--specialise" << match.captured(1);
    }
    return requests;
}

} // namespace

class SpecialiserTest : public QObject {
    Q_OBJECT

private slots:
    void theExamplesLoseTheirDispatchAndKeepTheirOutput() {
        const Sandbox sandbox;
        for (const auto& [source, function] : specialiserExamples()) {
            const QStringList request{source, "--specialise", function, "-Werror"};
            const QString residuals = residualsOf(sandbox, request);
            VERIFY_CONTAINS(residuals, "branch");
            QVERIFY2(!residuals.contains("switch") && !residuals.contains("parameter 0"),
                     qUtf8Printable(residuals));
            QCOMPARE(residuals.contains("load"), function == "matches");

            const QString expected = behaviourWith("gcc", sandbox, {source});
            for (const QString& target : usualTargets()) {
                QCOMPARE(behaviourOn(target, "selfcc", sandbox, request), expected);
            }
            QVERIFY(sandbox.run("gcc", {source, "-o", "theirs"}).succeeded());
            QCOMPARE(runSelfcc(sandbox, request + QStringList{"--run", "--", "900"}).output,
                     sandbox.run(sandbox.path("theirs"), {"900"}).output);
        }
    }

    void anInterpreterMayKeepItsStateInALocalStruct() {
        const Sandbox sandbox;
        sandbox.write("a.c", R"(
typedef struct { const char* code; int at, depth; int stack[16]; } Machine;
static void push(Machine* m, int value) { m->stack[m->depth++] = value; }
static int pop(Machine* m) { return m->stack[--m->depth]; }
int run(const char* code, int input) {
    Machine m = {code};
    for (;;) switch (m.code[m.at++]) {
    case 'a': push(&m, input); break;
    case 'b': push(&m, pop(&m) + pop(&m)); break;
    case 'c': push(&m, pop(&m) * pop(&m)); break;
    case 'd': push(&m, 5); break;
    default: return pop(&m);
    }
}
int main(int count, char** arguments) { return run("adbdc", count); })");
        const QStringList request{"a.c", "--specialise", "run"};
        const QString residual = residualsOf(sandbox, request);
        QVERIFY2(residual.contains("multiply") && !residual.contains("load"),
                 qUtf8Printable(residual));
        QCOMPARE(behaviourWith("selfcc", sandbox, request), "exited with status 30");
    }

    void anInterpreterThatSearchesItsProgramIsUnfolded() {
        const Sandbox sandbox;
        sandbox.write("a.c", R"(
int putchar(int);
static unsigned char tape[100];
static void run(const char* code) {
    unsigned char* cell = tape;
    for (int at = 0; code[at]; at++) {
        char now = code[at];
        if (now == '>') cell++;
        if (now == '<') cell--;
        if (now == '+') ++*cell;
        if (now == '-') --*cell;
        if (now == '.') putchar(*cell);
        if (now == '[' && !*cell) for (int open = 1; open; open += (code[at] == '[') - (code[at] == ']')) at++;
        if (now == ']' && *cell) for (int open = 1; open; open += (code[at] == ']') - (code[at] == '[')) at--;
    }
}
int main(void) { run("++++[>+++[>++++++<-]<-]>>.+."); })");
        const QStringList request{"a.c", "--specialise", "run"};
        QCOMPARE(behaviourWith("selfcc", sandbox, request), "HIexited with status 0");
        const QString residuals = residualsOf(sandbox, request);
        VERIFY_CONTAINS(residuals, "putchar");
        QVERIFY2(!residuals.contains(".string"), qUtf8Printable(residuals));
    }

    void onlyTheChosenArgumentsAreStatic() {
        const Sandbox sandbox;
        sandbox.write("a.c",
                      "int power(int x, int n) { int r = 1; while (n--) r *= x; return r; }\n"
                      "int main(void) { return power(3, 4); }");
        VERIFY_CONTAINS(residualsOf(sandbox, {"a.c", "--specialise", "power"}), "return 81");
        const QString ofExponent = residualsOf(sandbox, {"a.c", "--specialise=power:2"});
        QCOMPARE(ofExponent.count("multiply"), 3);
        QVERIFY(!ofExponent.contains("branch"));
        VERIFY_CONTAINS(residualsOf(sandbox, {"a.c", "--specialize", "power:1"}), "branch");
    }

    void whatWouldNotEndStaysGeneralAndSaysWhere_data() {
        QTest::addColumn<QByteArray>("function");
        QTest::addColumn<QString>("warning");
        QTest::newRow("loop")
            << QByteArray(
                   "int f(int n, int d) { while (d--) if ((n += 2) == 7) return 1; return n; }")
            << "this part of 'f' stays general";
        QTest::newRow("recursion")
            << QByteArray("int f(int n, int d) { return d == 0 ? n : f(n + 2, d - 1) + (d < 0); }")
            << "this call stays general: 'f' has 256 residual copies";
        QTest::newRow("table") << QByteArray(
                                      "int f(int n, int d) { static const int two[] = {2, 2}; "
                                      "while (d--) n += two[n & 1]; return n; }")
                               << "this part of 'f' stays general";
    }

    void whatWouldNotEndStaysGeneralAndSaysWhere() {
        QFETCH(QByteArray, function);
        QFETCH(QString, warning);
        const Sandbox sandbox;
        sandbox.write("a.c", "volatile int times = 1000;\n" + function +
                                 "\nint main(void) { return f(2, times) == 2002 ? 5 : 6; }");
        const QString errors = runSelfcc(sandbox, {"a.c", "--specialise", "f"}).errors;
        QVERIFY2(errors.startsWith("a.c:2:"), qUtf8Printable(errors));
        VERIFY_CONTAINS(errors, "warning: " + warning);
        QCOMPARE(sandbox.run(sandbox.path("a.out"), {}).code, 5);
    }

    void manyElementsOrLiveValuesStayWithinTheBudget() {
        const Sandbox sandbox;
        QByteArray declarations;
        QByteArray sum;
        for (int index = 0; index < 1000; ++index) {
            declarations += "int v" + QByteArray::number(index) + " = cell;\n";
            sum += " + v" + QByteArray::number(index);
        }
        const QByteArray loop = "for (int i = 0; i < 4000; i++) if (cell == text[i]) a[i] = cell;\n"
                                "for (int i = 0; i < 4000; i++) cell += a[i] ^ text[i];\n";
        for (const QByteArray& body :
             {loop + "return a[7];", declarations + loop + "return a[7]" + sum + ';'}) {
            sandbox.write("a.c", "static const char zeros[4000] = {0}; volatile int cell;\n"
                                 "int f(const char* text) { int a[4000];\n" +
                                     body + "}\nint main(void) { return f(zeros); }");
            QCOMPARE(behaviourWith("selfcc", sandbox, {"a.c", "--specialise", "f"}),
                     "exited with status 0");
        }
    }

    void aFunctionFromAConstantTableIsSpecialisedToo() {
        const Sandbox sandbox;
        sandbox.write(
            "a.c",
            "volatile int cell;\nint g(int n) { int s = 0; while (n--) s += cell; return s; }\n"
            "int (*const table[])(int) = {g};\nint f(int n) { return table[n](60); }\n"
            "int main(void) { return f(0); }");
        QVERIFY(runSelfcc(sandbox, {"a.c", "--specialise", "f"}).succeeded());
        VERIFY_CONTAINS(sandbox.run("nm", {"a.out"}).output, " g.1\n");
    }

    void dataThatMayChangeIsNotStatic() {
        const Sandbox sandbox;
        sandbox.write("a.c", "int cell = 1; int* const place = &cell;\n"
                             "int f(int* const* p) { return **p; }\n"
                             "int main(void) { cell = 7; return f(&place); }");
        const QStringList request{"a.c", "--specialise", "f"};
        VERIFY_CONTAINS(residualsOf(sandbox, request), "@cell");
        QCOMPARE(behaviourWith("selfcc", sandbox, request), "exited with status 7");
    }

    void specialisingEveryFunctionChangesNoResult() {
        const Sandbox sandbox;
        int compared = 0;
        for (int seed = 1; seed <= 25; ++seed) {
            sandbox.write("a.c", sandbox.run("csmith", {"--seed", QString::number(seed)}).output);
            const QStringList source{"-w", "--verify-ir", "-I/usr/include/csmith", "a.c"};
            const QString expected =
                behaviourWith("selfcc", sandbox, source, std::chrono::seconds(1));
            const QStringList request = source + requestsForAll(sandbox, source);
            if (!expected.contains("time limit") && !residualsOf(sandbox, request).isEmpty()) {
                QCOMPARE(behaviourWith("selfcc", sandbox, request), expected);
                ++compared;
            }
        }
        QVERIFY(compared >= 15);
    }

    void aBadRequestIsNamed() {
        const Sandbox sandbox;
        sandbox.write("a.c", "int f(int n) { return n; }\nint v(int n, ...) { return n; }\n"
                             "int main(int count, char** words) { return f(count); }");
        for (const auto& [request, message] : QList<std::pair<QStringList, QString>>{
                 {{"g"}, "define no function 'g'"},
                 {{"f:2"}, "numbered from 1 to 1"},
                 {{"f:"}, "numbered from 1 to 1"},
                 {{"f:1,x"}, "numbered from 1 to 1"},
                 {{"v"}, "does not support specialising a function that is variadic"},
                 {{"f", "-O0"}, "cannot go with -O0"},
                 {{"f"}, "a.c:1:5: warning: 'f' is not specialised"}}) {
            VERIFY_CONTAINS(runSelfcc(sandbox, QStringList{"a.c", "--specialise"} + request).errors,
                            message);
        }
    }
};

REGISTER_TEST(SpecialiserTest)

} // namespace gccai::test

#include "specialiser_test.moc"

#include "native/jobs/ir_steps.h"
#include "tests/support/selfcc_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

/// As `behaviourWith` puts it.
QString interpreted(const Sandbox& sandbox, const QStringList& arguments) {
    const ProcessResult run = runSelfcc(sandbox, QStringList{"--run", "-w"} + arguments);
    return QString::fromLatin1(run.output) + run.describeEnding();
}

/// Options that stop the pipeline before each of its passes, and then after the last.
QList<QStringList> pipelinePrefixes() {
    QStringList left;
    for (const Optimisation& optimisation : optimisations()) {
        left << "-fno-" + optimisation.name;
    }
    left = left.first(left.indexOf("-fno-addresses")); // The rest make machine code.
    QList<QStringList> prefixes{left};
    while (!left.isEmpty()) {
        left.removeFirst();
        prefixes << left;
    }
    return prefixes;
}

} // namespace

class InterpreterTest : public QObject {
    Q_OBJECT

private slots:
    void itAgreesWithMachineCodeAfterEachPass_data() {
        addFileRows("resources/bootstrap/checks");
        QTest::newRow("corners.c") << GCC_AI_SOURCE_DIR "/tests/programs/selfcc/corners.c";
    }

    void itAgreesWithMachineCodeAfterEachPass() {
        QFETCH(QString, path);
        const Sandbox sandbox;
        const QString expected = behaviourWith("selfcc", sandbox, {"-w", path});
        VERIFY_CONTAINS(expected, "exited with");
        for (const QStringList& options : pipelinePrefixes()) {
            QCOMPARE(interpreted(sandbox, options + QStringList{path}), expected);
        }
    }

    void itAgreesOnCsmithPrograms() {
        const Sandbox sandbox;
        int compared = 0;
        for (int seed = 1; seed <= 8; ++seed) {
            sandbox.write(
                "a.c", sandbox.run("csmith", {"--seed", QString::number(seed), "--max-funcs", "4"})
                           .output);
            const QStringList source{"-w", "-I/usr/include/csmith", "a.c"};
            const QString expected = behaviourWith("gcc", sandbox, source, std::chrono::seconds(1));
            if (!expected.contains("time limit")) {
                QCOMPARE(interpreted(sandbox, source), expected);
                QCOMPARE(interpreted(sandbox, source + QStringList{"-O0"}), expected);
                ++compared;
            }
        }
        QVERIFY(compared >= 5);
    }

    void squareRootsAreTheProcessors() {
        const Sandbox sandbox;
        sandbox.write("a.c", R"(
#include <math.h>
#include <stdio.h>
int main(void) {
    for (volatile double x = 5e-324; x < INFINITY; x *= 4321.987) {
        printf("%a %La %a\n", sqrt(x), sqrtl(x), sqrt(-x));
    }
    printf("%a %a %a", sqrt(9), sqrt(-0.0), sqrt(INFINITY));
})");
        QCOMPARE(interpreted(sandbox, {"a.c"}), behaviourWith("selfcc", sandbox, {"a.c"}));
    }

    void itHasEachTargetsTypes() {
        const QString source = GCC_AI_SOURCE_DIR "/resources/examples/targets/targets.c";
        for (const QString& target : knownTargets()) {
            const QString output = interpreted(Sandbox(), {"--target", target, source});
            VERIFY_CONTAINS(output, isForWindows(target) ? "long has 4" : "long has 8");
            VERIFY_CONTAINS(output, "9 3 22\nexited with status 0");
        }
    }

    void aProgramHasItsArgumentsFilesAndStatus() {
        const Sandbox sandbox;
        sandbox.write("a.c", R"(
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
int main(int count, char** arguments) {
    FILE* file = fopen(arguments[1], "w");
    fprintf(file, "%s %s %d", arguments[0], arguments[2], getenv("PATH") != NULL);
    fclose(file);
    struct stat facts;
    stat(arguments[1], &facts);
    printf("%d %d ", (int)facts.st_size, fopen("absent", "r") == NULL);
    return count;
})");
        QCOMPARE(interpreted(sandbox, {"a.c", "--", "größe", "-o"}), "8 1 exited with status 3");
        QCOMPARE(sandbox.read("größe"), "a.c -o 1");
    }

    void aFaultIsReportedAtItsLine_data() {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("message");
        for (const auto& [statement, message] : QList<std::pair<const char*, QString>>{
                 {"return 7 / zero;", "division by zero"},
                 {"return 7L % zero;", "division by zero"},
                 {"return (-2147483647 - 1) / (zero - 1);", "the quotient is too large"},
                 {"return table[zero + 4];", "reading 4 bytes at offset 16 of 'table' of 16 bytes"},
                 {"table[zero - 1] = 1;", "writing 4 bytes at offset -4 of 'table'"},
                 {"char text[3]; text[zero + 3] = 1;",
                  "writing 1 byte at offset 3 of a local variable of 3"},
                 {"return *(int*)(long)zero;", "reading 4 bytes through a null pointer"},
                 {"return *(int*)(-1L << 40);",
                  "reading 4 bytes at 0xffffff0000000000, where there is no"},
                 {"char* text = \"a\"; *text = 1;",
                  "writing 1 byte of a literal, which is constant"},
                 {"int* p = malloc(4); free(p); malloc(4); return *p;",
                  "reading 4 bytes of memory that was freed"},
                 {"return *escaped();",
                  "reading 4 bytes of memory that was freed, or whose function"},
                 {"void* p = malloc(4); free(p); free(p);", "freeing memory that was freed before"},
                 {"free(table);", "freeing memory"},
                 {"strcpy(malloc(2), \"ab\");",
                  "writing 1 byte at offset 2 of an allocated block of 2 bytes, in 'strcpy'"},
                 {"printf(\"%d %d\", 1);",
                  "reading 4 bytes at offset 8 of the unnamed arguments of 8 bytes, in 'printf'"},
                 {"((void (*)(void))table)();", "calling something that is not a function"},
                 {"static jmp_buf never; longjmp(never, 1);",
                  "jumping to a function that has returned"},
                 {"return faulty();", "calls are nested more than 1000000 deep"},
                 {"abort();", "signal 6 ends the program"}}) {
            QTest::newRow(statement) << QString(statement) << message;
        }
    }

    void aFaultIsReportedAtItsLine() {
        QFETCH(QString, statement);
        QFETCH(QString, message);
        const Sandbox sandbox;
        sandbox.write("a.c", "#include <setjmp.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
                             "#include <string.h>\nint zero, table[4];\n"
                             "int* escaped(void) { int local = 1; int* p = &local; return p; }\n"
                             "int faulty(void) {\n" +
                                 statement.toUtf8() +
                                 "\n}\n"
                                 "int main(void) { return faulty(); }\n");
        const ProcessResult run = runSelfcc(sandbox, {"--run", "-w", "-O0", "a.c"});
        QCOMPARE(run.code, 70);
        QVERIFY2(run.errors.startsWith("a.c:8:"), run.errors);
        VERIFY_CONTAINS(run.errors, "runtime error: " + message);
        VERIFY_CONTAINS(run.errors, "note: called from");
    }

    void whatItCannotRunIsRefused() {
        const Sandbox sandbox;
        sandbox.write("a.c", "int fork(void); int main(void) { return fork(); }");
        for (const auto& [options, message] : QList<std::pair<QStringList, QString>>{
                 {{"--run"}, "'fork'; the interpreter has only ISO C"},
                 {{"--run", "-ldl"}, "cannot go with -ldl"},
                 {{"--run", "-o", "out"}, "writes no file"},
                 {{"--", "x"}, "only for --run"}}) {
            const ProcessResult run = runSelfcc(sandbox, QStringList{"a.c"} + options);
            QCOMPARE(run.code, 1);
            VERIFY_CONTAINS(run.errors, message);
        }
    }
};

REGISTER_TEST(InterpreterTest)

} // namespace gccai::test

#include "interpreter_test.moc"

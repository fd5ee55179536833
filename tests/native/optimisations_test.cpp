#include "core/files/file_io.h"
#include "native/jobs/ir_steps.h"
#include "tests/support/random_loops.h"
#include "tests/support/selfcc_runs.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

namespace gccai::test {
namespace {

/// Of the function `f`, which comes last.
QString optimisedIr(const QByteArray& source, const QStringList& options = {}) {
    const Sandbox sandbox;
    sandbox.write("a.c", "#include <string.h>\n" + source);
    const ProcessResult result = runSelfcc(sandbox, options + QStringList{"--dump-ir", "a.c"});
    return QString::fromUtf8(result.output + result.errors).section("function @f(", 1);
}

bool matches(const QString& text, const QString& pattern) {
    return text.contains(
        QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption));
}

} // namespace

class OptimisationsTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowKnowsEveryPass() {
        QStringList passes =
            QString(runSelfcc(Sandbox(), {"--passes"}).output).split('\n', Qt::SkipEmptyParts);
        passes.removeDuplicates();
        QStringList known;
        for (const Optimisation& optimisation : optimisations()) {
            known << optimisation.name;
        }
        QCOMPARE(known, passes);
    }

    void eachPassRemovesWhatItIsFor_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("waste");
        const auto row = [](const char* pass, const char* source, const char* waste) {
            QTest::newRow(pass) << QByteArray(source) << QString(waste);
        };
        row("inline", "static int g(int x) { return x + 1; } int f(int x) { return g(x); }",
            "call");
        row("fold", "static const int k[] = {4, 5}; int f(void) { return k[1]; }", "load");
        row("library-calls", "int f(char* p) { int n; memcpy(&n, p, 4); return n; }", "call");
        row("member-arrays",
            "struct S { int a[9], n; }; int f(int k) { struct S s = {0};"
            " while (s.n < k) s.a[s.n++] = k; return s.a[1]; }",
            "store.*store.*store");
        row("slots",
            "struct P { int x, y; }; int f(int n) { struct P a = {n, 2}, b = a;"
            " while (b.x > 9) b.x -= b.y; return b.x; }",
            "slot");
        row("redundant-loads", "int f(int* p) { p[0] = 1; p[1] = 2; return p[0]; }", "load");
        row("value-numbering", "int f(int a, int b) { return a * b + a * b; }", "multi.*multi");
        row("jump-threading",
            "void g(void); int f(int a) { int ok = 0; if (a) { g(); ok = 1; }"
            " if (ok) g(); return 0; }",
            "phi");
        row("tail-recursion", "int f(int a, int b) { return b ? f(b, a % b) : a; }", "call");
        row("recursion", "int f(int n) { return n < 2 ? 1 : n * f(n - 1); }",
            "^(?!.*multiply.*multiply)");
        row("loop-rotation", "int f(int* p, int n) { int s = 0; while (n--) s += *p; return s; }",
            "^(?!.*branch.*branch)");
        row("division", "int f(int a) { return a / 7; }", "divide");
        row("offsets", "int f(int* p, int i) { return p[i] + p[i + 1]; }", "shift.*shift");
        row("byte-loads", "int f(unsigned char* p) { return p[0] << 8 | p[1]; }", "load.*load");
        row("dead-stores", "void f(int* p, int n) { *p = 1; *p += n; }", "store.*store");
        row("selects", "int f(int a, int b) { return a < b ? a : b; }", "branch");
        row("invariants", "void f(int* p, int a, int n) { while (n--) *p++ = a * a; }",
            "phi.*multiply");
        row("strength-reduction",
            "void f(int* p, int n) { for (int i = 0; i < n; i++) p[i * n] = 0; }", "phi.*multiply");
        row("widening", "void f(int* p, int n) { for (int i = 0; i < n; i++) p[i] = 0; }",
            "phi.*extend");
    }

    void eachPassRemovesWhatItIsFor() {
        QFETCH(QByteArray, source);
        QFETCH(QString, waste);
        const QString with = optimisedIr(source);
        const QString without = optimisedIr(source, {QString("-fno-") + QTest::currentDataTag()});
        QVERIFY2(!with.isEmpty() && !matches(with, waste), qUtf8Printable(with));
        QVERIFY2(matches(without, waste), qUtf8Printable(without));
    }

    void whatMayOverlapOrFaultStaysWhereItIs() {
        VERIFY_CONTAINS(optimisedIr("int f(int* p, float* q) { *p = 1; *q = 2; return *p; }"),
                        "load");
        const QByteArray device = "struct S { int a, b; }; volatile struct S v; ";
        QVERIFY(
            matches(optimisedIr(device + "void f(void) { struct S c; do c = v; while (!c.a); }"),
                    "jump.*copy_memory.volatile.*branch"));
        QVERIFY(matches(optimisedIr(device + "void f(int n) { struct S c = {n}; v = c; v = c; }"),
                        "volatile.*volatile"));
        QVERIFY(matches(optimisedIr("int f(volatile int* p) { return *p + *p; }"), "load.*load"));
        QVERIFY(matches(optimisedIr("int f(int* p, int d, int n) { int s = 0;"
                                    " while (n--) if (n & 8) s += *p + 9 / d; return s; }"),
                        "phi.*load.*divide"));
        QVERIFY(
            matches(optimisedIr("void f(int* p, int n) { for (int i = 0; i != n; i++) p[i]++; }",
                                {"-fwrapv"}),
                    "phi.*extend"));
        VERIFY_CONTAINS(optimisedIr("void* memcpy(void* a, const void* b, size_t n) { return 0; }"
                                    " int f(char* p) { int n = 0; memcpy(&n, p, 4); return n; }"),
                        "return 0");
    }

    void anyPassCanBeLeftOut_data() { addTargetRows(usualTargets().first(2)); }

    void anyPassCanBeLeftOut() {
        QFETCH(QString, target);
        const Sandbox sandbox;
        const QString source = GCC_AI_SOURCE_DIR "/tests/programs/selfcc/optimised.c";
        const QString expected = behaviourWith("gcc", sandbox, {source});
        const auto imageWith = [&](const QStringList& options) {
            runSelfcc(sandbox, options + QStringList{source, "--target", target, "-o", "image"});
            return require(readFile(sandbox.path("image")));
        };
        const QByteArray usual = imageWith({});
        for (const Optimisation& optimisation : optimisations()) {
            const QString flag = "-fno-" + optimisation.name;
            const bool applies = optimisation.name != "short-jumps" || !isForArm64(target);
            QVERIFY2((imageWith({flag}) != usual) == applies, qUtf8Printable(flag));
            QCOMPARE(flag + behaviourOn(target, "selfcc", sandbox, {source, flag}),
                     flag + expected);
        }
    }

    void randomLoopsAgreeWithGcc_data() { addTargetRows(usualTargets().first(2)); }

    void randomLoopsAgreeWithGcc() {
        QFETCH(QString, target);
        QCOMPARE(loopProgramsThatDifferOn(target, 1, 40), QStringList());
    }
};

REGISTER_TEST(OptimisationsTest)

} // namespace gccai::test

#include "optimisations_test.moc"

// What selfcc says of bad input, and its other ways of showing a program.

#include "core/files/file_io.h"
#include "tests/support/random_text.h"
#include "tests/support/selfcc_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

ProcessResult compileText(const Sandbox& sandbox, const QByteArray& source,
                          const QStringList& options = {}) {
    sandbox.write("a.c", source);
    return runSelfcc(sandbox, options + QStringList{"a.c"});
}

void addErrorRow(const QByteArray& source, const char* message) {
    QTest::addRow("%s: %s", message, source.left(40).toPercentEncoding(" ").constData())
        << source << message;
}

void addErrorColumns() {
    QTest::addColumn<QByteArray>("source");
    QTest::addColumn<QString>("message");
}

void expectError() {
    QFETCH(QByteArray, source);
    QFETCH(QString, message);
    const Sandbox sandbox;
    const ProcessResult result = compileText(sandbox, source);
    QCOMPARE(result.describeEnding(), "exited with status 1");
    VERIFY_CONTAINS(result.errors, message);
    QVERIFY(!QFile::exists(sandbox.path("a.out")));
}

} // namespace

class SelfccDiagnosticsTest : public QObject {
    Q_OBJECT

private slots:
    void anErrorHasItsLineColumnAndCaret() {
        const Sandbox sandbox;
        sandbox.write("b.h", "int f(void) {\n\treturn /* é */ missing;\n}\n");
        QCOMPARE(compileText(sandbox, "\n#include \"b.h\"\n").errors,
                 "In file included from a.c:2:\n"
                 "b.h:2:24: error: 'missing' undeclared\n"
                 "    2 |         return /* é */ missing;\n"
                 "      |                        ^\n");
        VERIFY_CONTAINS(
            compileText(sandbox, "int main(void) {\n    int n = \\\n1\n    return n;\n}\n").errors,
            "a.c:3:2: error: expected ';' before 'return'");
    }

    void invalidCIsRejectedAsGccRejectsIt_data() {
        addErrorColumns();
        addErrorRow("int f(void) { 1 = 2; }", "lvalue required");
        addErrorRow("int f(int a, int b) { (1 ? a : b) = 2; }", "lvalue required");
        addErrorRow("int f(const int a) { a++; }", "read-only");
        addErrorRow("int f(int); int g(void) { return f(); }", "too few arguments to function 'f'");
        addErrorRow("int f(int); long f(int);", "conflicting types for 'f'");
        addErrorRow("struct s { int a; } x; int y = x.b;", "no member named 'b'");
        addErrorRow("struct s; int f(struct s* p) { return p->a; }", "undefined type 'struct s'");
        addErrorRow("struct s { int a; } x; int f(void) { return x + 1; }", "invalid operands");
        addErrorRow("struct s { int a : 40; };", "width of bit-field");
        addErrorRow("int f(void); int x = f();", "not constant");
        addErrorRow("int a[-1];", "negative");
        addErrorRow("int a[2] = {[2] = 1};", "array index");
        addErrorRow("void f(int x) { switch (x) { case 1: case 1:; } }", "duplicate case");
        addErrorRow("void f(void) { break; }", "not within a loop");
        addErrorRow("void f(void) { goto end; }", "used but not defined");
        addErrorRow("void f(int n) { goto end; int a[n]; end:; }", "jump into");
        addErrorRow("void f(int n) { goto end; typedef int A[n]; end:; }", "jump into");
        addErrorRow("void f(void) { int a[*]; }", "only a parameter");
        addErrorRow("void f(int a[const]) { a = 0; }", "read-only");
        addErrorRow("struct f { int n, a[]; }; struct { struct f f; int x; } g = {{1, {5}}};",
                    "nested context");
        addErrorRow("enum { A = 2147483647, B };", "overflow in enumeration");
        addErrorRow("int x = _Generic(1, long: 1, long: 2, default: 3);", "two associations");
        addErrorRow("_Alignas(1) int x;", "cannot reduce");
        addErrorRow("void f(void) { int a; int a; }", "redeclaration of 'a'");
        addErrorRow("void f(void); int g(void) { return f(); }", "void value");
        addErrorRow("_Static_assert(sizeof(int) == 2, \"small\");", "static assertion failed");
        addErrorRow("size_type n;", "unknown type name 'size_type'");
        addErrorRow("char* s = \"open;", "missing terminating");
        addErrorRow("int x = 09;", "invalid digit");
        addErrorRow("int x = “1”;", "stray");
        addErrorRow("/* open", "unterminated comment");
        addErrorRow("#if 1\nint x;", "unterminated #if");
        addErrorRow("#define F(a, b) a\nF(1)", "requires 2 arguments");
        addErrorRow("#include \"nowhere.h\"", "No such file");
        addErrorRow("int f(void) { return 0; }", "undefined reference to 'main'");
    }

    void invalidCIsRejectedAsGccRejectsIt() {
        expectError();
        QFETCH(QByteArray, source);
        QFETCH(QString, message);
        const Sandbox sandbox;
        sandbox.write("a.c", source + (message.contains("'main'") ? "" : "\nint main(void) {}\n"));
        QVERIFY(!sandbox.run("gcc", {"a.c"}).succeeded());
    }

    void whatItLacksIsRefusedByName_data() {
        addErrorColumns();
        addErrorRow("double _Complex z;", "does not support '_Complex'");
        addErrorRow("_Atomic int n;", "does not support '_Atomic'");
        addErrorRow("unsigned __int128 n;", "does not support '__int128'");
        addErrorRow("#include <threads.h>", "does not support <threads.h>");
        addErrorRow("typedef int v __attribute__((vector_size(16)));",
                    "does not support the attribute 'vector_size'");
        addErrorRow("void f(void) { asm(\"nop\"); }", "does not support inline assembly");
        addErrorRow("void f(void) { void g(void) {} }", "does not support nested functions");
        addErrorRow("void* f(void) { return __builtin_return_address(0); }",
                    "does not support '__builtin_return_address'");
    }

    void whatItLacksIsRefusedByName() { expectError(); }

    void limitsAreNamed_data() {
        addErrorColumns();
        const auto many = [](const char* text) { return QByteArray(text).repeated(100000); };
        addErrorRow("int x = " + many("("), "limit of 1000");
        addErrorRow("int x = " + many("(int)-"), "limit of 1000");
        addErrorRow("int " + many("*") + "x;", "limit of 1000");
        addErrorRow("int x" + many("[1]") + ';', "limit of 1000");
        addErrorRow("int x = " + many("{"), "limit of 1000");
        addErrorRow("void f(void) " + many("{"), "limit of 1000");
        addErrorRow(many("struct {"), "limit of 1000");
        addErrorRow("#if " + many("!") + '1', "limit of 1000");
        addErrorRow("int f(int x) { return x" + many("+x") + "; }", "limit of 5000");
        addErrorRow("#include __FILE__", "limit of 200");
        addErrorRow("#define A(x) x x x x x x x x\nA(A(A(A(A(A(A(A(A(A(;))))))))))",
                    "limit of 8000000 tokens");
        addErrorRow("#define A(x) x##x\n#define B(x) A(x)\n" + QByteArray("B(").repeated(40) + 'x' +
                        QByteArray(40, ')'),
                    "limit of 8000000 tokens");
        addErrorRow("char x[1L << 40];", "limit of 1500000000 bytes");
        addErrorRow("char x[] = {[0 ... 99999999] = 1};", "limit of 4000000 initializers");
    }

    void limitsAreNamed() { expectError(); }

    void longButOrdinaryCodeIsNotNesting() {
        const Sandbox sandbox;
        QByteArray chain;
        QByteArray cases;
        for (int index = 0; index < 3000; ++index) {
            chain += QString("if (x == %1) y += %1; else\n").arg(index).toLatin1();
            cases += QString("case %1:\n").arg(3 * index).toLatin1();
        }
        sandbox.write("a.c", "int main(int x) { int y = 0;\n" + chain + "y = 9;\nswitch (x + 2)\n" +
                                 cases + "y += 40;\nreturn y; }\n");
        QCOMPARE(behaviourWith("selfcc", sandbox, {"a.c"}), "exited with status 41");
    }

    void anUndeclaredLibraryFunctionHasItsTrueType() {
        const Sandbox sandbox;
        sandbox.write("a.c", "int main(void) { return hypot(3, 4) + strlen(\"ab\"); }");
        QCOMPARE(behaviourWith("selfcc", sandbox, {"a.c"}), "exited with status 7");
    }

    void damagedProgramsNeverCrashIt() {
        const Sandbox sandbox;
        const QDir checks(GCC_AI_SOURCE_DIR "/resources/bootstrap/checks");
        RandomText random(11);
        int rejected = 0;
        for (const QFileInfo& file : checks.entryInfoList({"*.c"})) {
            for (int round = 0; round < 60; ++round) {
                const QByteArray source = random.damage(require(readFile(file.filePath())));
                const ProcessResult result =
                    compileText(sandbox, source, {"--dump-ir", "-I", checks.path()});
                QVERIFY2(result.succeeded() ||
                             (result.code == 1 && result.errors.contains("error: ")),
                         source + result.errors);
                rejected += result.code;
            }
        }
        QVERIFY(rejected > 200);
    }

    void aFileAsEditorsSaveItGivesTheSameProgram() {
        const Sandbox sandbox;
        const QByteArray clean =
            "#define N \\\n    3\n// é\nint main(void) { return N + __LINE__; }\n";
        QVERIFY(compileText(sandbox, clean, {"-o", "clean"}).succeeded());
        for (const QByteArray& saved : QByteArrayList{
                 QByteArray(clean).replace("\n", "\r\n"), QByteArray(clean).replace("\n", "\r"),
                 "\xef\xbb\xbf" + clean, clean.chopped(1), QByteArray(clean).replace("é", "\xe9"),
                 QByteArray(clean).replace("\n", " \t\n")}) {
            QVERIFY(compileText(sandbox, saved).succeeded());
            QCOMPARE(sandbox.read("a.out"), sandbox.read("clean"));
        }
        VERIFY_CONTAINS(compileText(sandbox, QByteArray("\xff\xfei\0n\0t\0", 8)).errors, "UTF-16");
    }

    void aFailureLeavesTheOldOutputAndTheSource() {
        const Sandbox sandbox;
        sandbox.write("a.out", "old");
        QCOMPARE(compileText(sandbox, "int main(void) { return missing(); }").code, 1);
        QCOMPARE(sandbox.read("a.out"), "old");
        VERIFY_CONTAINS(compileText(sandbox, "int main(void) {}", {"-o", "./a.c"}).errors,
                        "same as output");
        QCOMPARE(sandbox.read("a.c"), "int main(void) {}");
        VERIFY_CONTAINS(runSelfcc(sandbox, {"-c", "a.c"}).errors, "does not support '-c'");
        VERIFY_CONTAINS(runSelfcc(sandbox, {"-fshort-enums", "a.c"}).errors, "unrecognized");
        VERIFY_CONTAINS(runSelfcc(sandbox, {"--target", "vax", "a.c"}).errors, "x86_64-linux-gnu");
    }

    void randomMacrosExpandAsInGcc() {
        const Sandbox sandbox;
        RandomText random(2);
        const auto tokensIn = [](const QByteArray& text) {
            return QString(text)
                .remove(QRegularExpression("^#.*", QRegularExpression::MultilineOption))
                .remove(QRegularExpression("\\s"));
        };
        const QStringList common{"A ",        "B ",   "F ",        "F(A) ", "G(B,) ",
                                 "G(F,(1)) ", "V() ", "V(1,A,2) ", "(B) ",  "+ "};
        int compared = 0;
        for (int round = 0; round < 150; ++round) {
            QString text;
            for (const auto& [head, own] : QList<std::pair<QString, QStringList>>{
                     {"A", {}},
                     {"B", {}},
                     {"F(x)", {"x ", "x ", "#x ", "F(x) "}},
                     {"G(x,y)", {"x y ", "y ", "x##y ", "G(y,x) "}},
                     {"V(...)", {"__VA_ARGS__ ", "#__VA_ARGS__ ", "__VA_OPT__(F(2)) "}}}) {
                text += "#define " + head + ' ' + random.from(common + own + own, 3) + '\n';
            }
            const ProcessResult ours =
                compileText(sandbox, (text + random.from(common, 6) + '\n').toLatin1(), {"-E"});
            const ProcessResult gccs = sandbox.run("gcc", {"-E", "a.c"});
            QVERIFY2(ours.succeeded() == gccs.succeeded(), sandbox.read("a.c"));
            QVERIFY2(!ours.succeeded() || tokensIn(ours.output) == tokensIn(gccs.output),
                     sandbox.read("a.c") + ours.output + gccs.output);
            compared += ours.succeeded() ? 1 : 0;
        }
        QVERIFY(compared > 100);
    }

    void preprocessedTextCompilesToTheSameProgram() {
        const Sandbox sandbox;
        sandbox.write(
            "a.c",
            "#include <stdio.h>\n#define MINUS -\n#pragma pack(1)\nstruct s { char c; int n; };\n"
            "int main(void) { return -MINUS 1 + sizeof(struct s) + VALUE; }\n");
        QVERIFY(runSelfcc(sandbox, {"-E", "-DVALUE=10", "a.c", "-o", "b.c"}).succeeded());
        QCOMPARE(behaviourWith("selfcc", sandbox, {"b.c"}), "exited with status 16");
    }

    void theIrIsInSsaFormAndOptimised() {
        const Sandbox sandbox;
        const QByteArray source =
            "static int twice(int x) { return x + x; }\n"
            "int f(int n) { int sum = twice(3); while (n > 0) sum += n--; return sum; }\n";
        VERIFY_CONTAINS(compileText(sandbox, source, {"--dump-ir", "-O0"}).output,
                        "call @twice, 3");
        const QString optimised = compileText(sandbox, source, {"--dump-ir"}).output;
        VERIFY_CONTAINS(optimised, ", 6 from block");
        QVERIFY(!optimised.contains("call") && !optimised.contains("load"));
    }
};

REGISTER_TEST(SelfccDiagnosticsTest)

} // namespace gccai::test

#include "diagnostics_test.moc"

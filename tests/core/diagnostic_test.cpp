#include "core/toolchain/diagnostic.h"
#include "tests/support/random_text.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

QByteArray errorsOf(const Sandbox& sandbox) {
    return sandbox.run(testCompiler(), {"-Wall", "-c", "a.c", structuredDiagnosticsFlag}).errors;
}

} // namespace

class DiagnosticTest : public QObject {
    Q_OBJECT

private slots:
    void placesAnErrorInBytes() {
        const Sandbox sandbox;
        sandbox.write("a.c", "int f(void) {\n\t/* é */ return missing;\n}\n");
        const Diagnostic error = parseDiagnostics(errorsOf(sandbox), sandbox.path()).at(0);
        QCOMPARE(error.severity, Diagnostic::Severity::Error);
        QCOMPARE(error.file, sandbox.path("a.c"));
        QCOMPARE((QList{error.line, error.column, error.endColumn}), (QList{2, 18, 24}));
    }

    void readsWarningsWithOddBytes() {
        const Sandbox sandbox;
        sandbox.write("a.c",
                      "#warning odd \x01 \xff bytes\nint f(void) { int unused; return 0; }\n");
        const std::vector<Diagnostic> found = parseDiagnostics(errorsOf(sandbox), sandbox.path());
        QStringList options;
        for (const Diagnostic& diagnostic : found) {
            if (diagnostic.severity == Diagnostic::Severity::Warning) {
                options.append(diagnostic.option);
            }
        }
        QCOMPARE(options, (QStringList{"-Wcpp", "-Wunused-variable"}));
    }

    void readsTheAssemblersPlainLines() {
        const Sandbox sandbox;
        sandbox.write("a.c", "__asm__(\"nonsense\");");
        const std::vector<Diagnostic> found = parseDiagnostics(errorsOf(sandbox), sandbox.path());
        const auto error =
            std::ranges::find(found, Diagnostic::Severity::Error, &Diagnostic::severity);
        QVERIFY(error != found.end());
        VERIFY_CONTAINS(error->message, "nonsense");
    }

    void damagedOutputIsStillShown() {
        const Sandbox sandbox;
        sandbox.write("a.c", "int f(void) { return missing }\n");
        const QByteArray whole = errorsOf(sandbox);
        RandomText random(5);
        for (int round = 0; round < 500; ++round) {
            QVERIFY(!parseDiagnostics(random.damage(whole), "/").empty());
        }
    }
};

REGISTER_TEST(DiagnosticTest)

} // namespace gccai::test

#include "diagnostic_test.moc"

// The long runs of the Python compiler. $GCC_AI_SEEDS says how many programs to generate.

#include "core/files/file_io.h"
#include "native/python/syntax/module.h"
#include "tests/support/python_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {

class PythonSuitesTest : public QObject {
    Q_OBJECT

private slots:
    void everyRouteAndTarget_data() {
        const int seeds = qEnvironmentVariableIntValue("GCC_AI_SEEDS");
        addPythonRows(generated_, 1000, seeds > 0 ? seeds : 300);
    }

    void everyRouteAndTarget() {
        QFETCH(QString, path);
        const QString expected = behaviourInCPython(path);
        for (const char* target : {"", "aarch64-linux-gnu", "x86_64-windows"}) {
            QCOMPARE(firstDifference(expected, behaviourByRoute(path, Route::Native, target)), "");
        }
        QCOMPARE(firstDifference(expected, behaviourByRoute(path, Route::Capi)), "");
        QCOMPARE(firstDifference(expected, behaviourAsC(path, "gcc", {})), "");
    }

    void optimisedAndSanitized_data() { addPythonRows(generated_, 2000, 20); }

    void optimisedAndSanitized() {
        QFETCH(QString, path);
        const QString expected = behaviourInCPython(path);
        QCOMPARE(firstDifference(expected, behaviourAsC(path, "gcc", {"-O2"})), "");
        QCOMPARE(firstDifference(expected, behaviourAsC(path, "clang", {"-O2"})), "");
        QCOMPARE(firstDifference(
                     expected, behaviourAsC(path, "gcc",
                                            {"-fsanitize=undefined", "-fno-sanitize-recover=all"})),
                 "");
    }

    void theStandardLibraryParses() {
        int count = 0;
        for (QDirIterator files("/usr/lib/python3.11", {"*.py"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            python::Module module = {.name = "a.b", .path = files.next()};
            const std::optional<python::Diagnostic> mistake =
                readModule(require(readFile(module.path)), module);
            QVERIFY2(!mistake || module.path.contains("/test"),
                     mistake ? qUtf8Printable(mistake->spelled()) : "");
        }
        QVERIFY(count > 400);
    }

private:
    Sandbox generated_;
};

REGISTER_TEST(PythonSuitesTest)

} // namespace gccai::test

#include "python_suites_test.moc"

// Every program gives CPython's output and exit status through each route that compiles.

#include "tests/support/python_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {

class PythonProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void behaveAsInCPython_data() { addPythonRows(generated_, 0, 6); }

    // GCC and Clang take turns here. `./dev test-python` gives every program to both.
    void behaveAsInCPython() {
        QFETCH(QString, path);
        const QString expected = behaviourInCPython(path);
        VERIFY_CONTAINS(expected, "exited with status");
        QCOMPARE(firstDifference(expected, behaviourByRoute(path, Route::Native)), "");
        QCOMPARE(firstDifference(expected, behaviourByRoute(path, Route::Capi)), "");
        const QString compiler = ++programCount_ % 2 == 0 ? "gcc" : "clang";
        QCOMPARE(firstDifference(expected,
                                 behaviourAsC(path, compiler, {"-std=c11", "-Wall", "-Werror"})),
                 "");
    }

    void thereAreAHundredAtLeast() {
        QVERIFY(QDir(pythonPrograms).entryList({"*.py"}).size() >= 100);
    }

private:
    Sandbox generated_;
    int programCount_ = 0;
};

REGISTER_TEST(PythonProgramsTest)

} // namespace gccai::test

#include "python_programs_test.moc"

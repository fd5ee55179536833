// The native route on other machines.

#include "core/targets/image_check.h"
#include "tests/support/python_runs.h"
#include "tests/support/selfcc_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {

class PythonTargetsTest : public QObject {
    Q_OBJECT

private slots:
    void programsBehaveAsInCPython_data() { addPythonRows(generated_, 100, 2); }

    void programsBehaveAsInCPython() {
        QFETCH(QString, path);
        const QString expected = behaviourInCPython(path);
        for (const char* target : {"aarch64-linux-gnu", "x86_64-windows"}) {
            const QString difference =
                firstDifference(expected, behaviourByRoute(path, Route::Native, target));
            QVERIFY2(difference.isEmpty(), qUtf8Printable(target + (": " + difference)));
        }
    }

    void helloIsSmallAndTheSameEachTime_data() { addTargetRows(knownTargets()); }

    void helloIsSmallAndTheSameEachTime() {
        QFETCH(QString, target);
        const Sandbox first;
        const Sandbox second;
        for (const Sandbox* sandbox : {&first, &second}) {
            QCOMPARE(buildByRoute(*sandbox, "hello",
                                  sandbox->write("hello.py", "print('Hello, world')\n"),
                                  Route::Native, target),
                     "");
        }
        VERIFY_OK(checkImage(first.read("hello"), target));
        QCOMPARE(first.read("hello"), second.read("hello"));
        QCOMPARE_LT(first.read("hello").size(), 100'000);
    }

private:
    Sandbox generated_;
};

REGISTER_TEST(PythonTargetsTest)

} // namespace gccai::test

#include "python_targets_test.moc"

// What is particular to the native route: its refusals, its types, its errors and its memory.

#include "core/jobs/peak_memory.h"
#include "tests/support/python_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {

class PythonTypedTest : public QObject {
    Q_OBJECT

private slots:
    void whatItCannotDoIsRefusedByLine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const std::pair<const char*, const char*> rows[] = {
            {"import json", "2:8: error: the module 'json'"},
            {"print(eval('1'))", "2:7: error: 'eval' is not supported"},
            {"print(b'x')", "2:7: error: bytes"},
            {"print(2j)", "2:7: error: complex"},
            {"async def f(): pass", "2:1: error: 'async'"},
            {"print('a'.encode())", "2:11: error: 'str.encode'"},
            {"import sys; sys.path", "2:17: error: 'sys.path'"},
            {"import sys; sys.stdout = None", "2:17: error: 'sys.stdout' cannot be assigned"},
            {"import math; print(math)", "2:20: error: the module 'math' can only"},
            {"class A(dict): pass", "2:9: error: a class cannot derive from 'dict'"},
            {"class A(metaclass=type): pass", "2:9: error: a class cannot have a metaclass"},
            {"def f(base):\n  class A(base): pass", "3:11: error: a base must be"},
            {"class A:\n  def __getattr__(self, name): pass",
             "3:3: error: a class cannot define '__getattr__'"},
            {"class A: pass\nprint(A().__dict__)", "3:11: error: the attribute '__dict__'"},
            {"name = 'x'; setattr(1, name, 2)", "2:13: error: 'setattr' needs"},
            {"__all__ = []; __all__.append('a')", "2:23: error: '__all__' can only"},
            {"if 1: __all__ = []\nfrom a import *", "3:15: error: 'import *' needs"},
            {"e = OSError(); e.errno = 5", "2:18: error: the attribute 'errno' cannot be assigned"},
            {"class A:\n  __slots__ = 'x y'.split()", "3:3: error: '__slots__' can only"},
            {"class E(SystemExit):\n  def f(self): self.code = 3\nE().f()",
             "3:21: error: the attribute 'code'"},
            {"class A: pass\nprint(A['x'])", "3:7: error: a class can be subscripted only"},
            {"type('A', (), {})", "2:1: error: 'type' does not take"},
            {"from typing import List; print(List[int])",
             "2:32: error: 'List' can only be used in annotations"},
            {"print('\\N{DASH}')", "2:9: error: characters cannot be given by name"}};
        for (const auto& [text, expected] : rows) {
            QTest::newRow(text) << "pass\n" + QByteArray(text) << expected;
        }
    }

    void whatItCannotDoIsRefusedByLine() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const PythonCode code = translated(sandbox_.write("a.py", text));
        VERIFY_CONTAINS(spellEach(code.translation.refusals, "error"), "a.py:" + expected);
        QVERIFY(code.translation.code.isEmpty());
    }

    void typesAreInferredThroughCallsAndContainers() {
        const PythonCode code = translated(sandbox_.write(
            "a.py", "class Node:\n"
                    "    def __init__(self, weight, rest=None):\n"
                    "        self.weight = weight\n"
                    "        self.rest = rest\n"
                    "def mean(values: list[int]):\n"
                    "    total = 0.0\n"
                    "    for value in values:\n"
                    "        total += value\n"
                    "    return total / len(values)\n"
                    "weights = []\n"
                    "alias = weights\n"
                    "alias.append(Node(2.5, Node(1.5)).weight)\n"
                    "counts = {word: (len(word), mean(weights) > 1) for word in 'a b'.split()}\n"));
        QStringList types;
        for (const python::InferredType& each : code.translation.types) {
            types.append(
                QString("%1.%2: %3 as %4").arg(each.scope, each.name, each.type, each.heldAs));
        }
        for (const char* expected :
             {"Node.rest: Node | None as Value", "mean.values: list[float] as Value",
              "mean.value: float as double", "mean.return: float as double",
              "<module>.counts: dict[str, tuple[int, bool]] as Value"}) {
            VERIFY_CONTAINS(types.join('\n'), expected);
        }
    }

    void anUncaughtExceptionNamesItsLine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("after a call")
            << QByteArray("def f():\n    return [1][0]\nprint(f() // 0)\n")
            << "\"a.py\", line 3\nZeroDivisionError: integer division or modulo by zero\n";
        QTest::newRow("inside a long statement")
            << QByteArray("d = {}\nprint(1,\n      d['k'],\n      3)\n")
            << "\"a.py\", line 3\nKeyError: 'k'\n";
        QTest::newRow("in a module")
            << QByteArray("import other\nother.f()\n") << "\"other.py\", line 4\nother.Odd: 7\n";
        QTest::newRow("through a finally")
            << QByteArray("try:\n    int('x')\nfinally:\n    print(len(''))\n")
            << "\"a.py\", line 2\nValueError: invalid literal";
        QTest::newRow("after a generator")
            << QByteArray("def g():\n    yield len('a')\nfor x in g():\n    x.y\n")
            << "\"a.py\", line 4\nAttributeError";
        QTest::newRow("out of stack") << QByteArray("import sys\nsys.setrecursionlimit(10**9)\ndef "
                                                    "f(n):\n    return f(n + 1) + 1\nf(0)\n")
                                      << "line 4\nRecursionError";
        QTest::newRow("an attribute that only CPython has")
            << QByteArray("class A:\n    name = 1\ntry:\n    A.b\nexcept Exception as e:\n    "
                          "print(hasattr(e, 'name'))\n")
            << "line 6\nNotImplementedError";
        QTest::newRow("out of memory")
            << QByteArray("x = [0] * 10**15\n") << "line 1\nMemoryError\n";
    }

    void anUncaughtExceptionNamesItsLine() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        sandbox_.write("other.py", "class Odd(Exception):\n    pass\ndef f():\n    raise Odd(7)\n");
        QCOMPARE(buildByRoute(sandbox_, "a", sandbox_.write("a.py", text)), "");
        const ProcessResult run = sandbox_.run(sandbox_.path("a"), {});
        QCOMPARE(run.describeEnding(), "exited with status 1");
        VERIFY_CONTAINS(run.errors, expected);
    }

    void aGeneratorWhoseCleanUpMayComeLateGetsACaution() {
        const PythonCode code = translated(sandbox_.write(
            "a.py", "def g():\n    try:\n        yield 1\n    finally:\n        print('end')\n"));
        VERIFY_CONTAINS(spellEach(code.translation.cautions, "caution"),
                        "a.py:2:5: caution: if this generator is dropped");
    }

    // Kept, all this would take over a gigabyte.
    void memoryIsFreedCyclesToo() {
        QCOMPARE(
            buildByRoute(
                sandbox_, "a",
                sandbox_.write(
                    "a.py",
                    "def g(items):\n    try:\n        yield items\n    finally:\n        pass\n"
                    "kept = [str(n) for n in range(1000)]\n"
                    "for n in range(100000):\n    ring = [n] * 1500\n    ring.append({'ring': "
                    "ring})\n    next(g(ring))\n"
                    "print(sum(map(int, kept)))\n")),
            "");
        const ProcessResult run =
            require(runMeasuringMemory({.program = sandbox_.path("a")}, JobContext()));
        QCOMPARE(run.output, "499500\n");
        QCOMPARE_LT(run.peakMemoryBytes.value(), qint64(64) << 20);
    }

    void aRaisedRecursionLimitGetsItsStack() {
        const QString path = sandbox_.write(
            "a.py", "import sys\nsys.setrecursionlimit(10**6)\n"
                    "def depth(n):\n    return n and depth(n - 1) + 1\nprint(depth(900000))\n");
        QCOMPARE(behaviourByRoute(path, Route::Native), "900000\n\nexited with status 0");
    }

    void aLongChainOfNamesIsResolvedOnce() {
        QByteArray text = "m0 = 1\n";
        for (int index = 1; index < 200; ++index) {
            text += QString("m%1 = m%2 | %1\n").arg(index).arg(index - 1).toUtf8();
        }
        QCOMPARE(behaviourByRoute(sandbox_.write("a.py", text + "print(m199)\n"), Route::Native),
                 "255\n\nexited with status 0");
    }

    void textStaysTextInTheC() {
        const QString path = sandbox_.write(
            "a.py", "int = errno = linux = self = f = frame = t1 = t1_ = _ = __ = 1  # ends in \\\n"
                    "print('*/ \\\\ \"%s\" ?\?/ \\0 \\ud800'.replace('\\ud800', ''), int + errno + "
                    "t1 + t1_ + _)  # ?\?/\n"
                    "def py_add(main, Value): return main + Value\n"
                    "print(py_add(1, 2))\n");
        QCOMPARE(firstDifference(behaviourInCPython(path),
                                 behaviourAsC(path, "gcc", {"-std=c11", "-Wall", "-Werror"})),
                 "");
    }

    void programsAtTheLimitsCompile() {
        QByteArray text = "x = len('ab')\nprint(" + QByteArray("x + ").repeated(800) +
                          "x)\nif x == 0:\n    pass\n";
        for (int index = 800; index > 0; --index) {
            text += QString("elif x == %1:\n    print(%1)\n").arg(index).toUtf8();
        }
        text += "print(" + QByteArray("x and ").repeated(800) + "x, " +
                QByteArray("x <= ").repeated(400) + "x)\n";
        const QString path = sandbox_.write("a.py", text);
        const QString expected = "1602\n2\n2 True\n\nexited with status 0";
        QCOMPARE(behaviourByRoute(path, Route::Native), expected);
        QCOMPARE(behaviourAsC(path, "clang", {}), expected);
    }

private:
    Sandbox sandbox_;
};

REGISTER_TEST(PythonTypedTest)

} // namespace gccai::test

#include "python_typed_test.moc"

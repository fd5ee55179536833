// The parser against CPython's own, and what it says of bad text.

#include "core/files/file_io.h"
#include "native/python/syntax/program.h"
#include "tests/support/python_runs.h"
#include "tests/support/random_text.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

// As "LINE:COLUMN: MESSAGE"; empty if there is none.
QString mistakeIn(const QByteArray& text) {
    python::Module module = {.name = "__main__", .path = "a.py"};
    const std::optional<python::Diagnostic> mistake = readModule(text, module);
    return mistake ? QString("%1:%2: %3")
                         .arg(mistake->at.line)
                         .arg(mistake->at.column)
                         .arg(mistake->message)
                   : "";
}

// For each text, whether CPython compiles it.
QList<bool> verdictsOfCPython(const QByteArrayList& texts) {
    const Sandbox sandbox;
    sandbox.write("texts", texts.join('\0'));
    const QByteArray verdicts =
        sandbox
            .run(testPython, {"-W", "ignore", "-c",
                              "for text in open('texts', 'rb').read().split(b'\\0'):\n"
                              "    try: compile(text, 'a.py', 'exec'); print(end='y')\n"
                              "    except (SyntaxError, ValueError): print(end='n')\n"})
            .output;
    QList<bool> accepted;
    std::ranges::transform(verdicts, std::back_inserter(accepted),
                           [](char verdict) { return verdict == 'y'; });
    return accepted;
}

} // namespace

class PythonSyntaxTest : public QObject {
    Q_OBJECT

private slots:
    void aMistakeHasItsPlace_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const std::pair<const char*, const char*> rows[] = {
            {"x = (1,\n 2", "1:5: '(' was never closed"},
            {"if x\n  pass", "1:5: expected ':'"},
            {"if x:\npass", "2:1: expected an indented block"},
            {"x = 1\n  y = 2", "2:3: unexpected indent"},
            {"if x:\n    a\n  b", "3:3: unindent does not match"},
            {"if x:\n\ta\n        b", "3:9: inconsistent use of tabs"},
            {"é = 'abc", "1:5: unterminated string"},
            {"x = 1 \xe2\x82\xac", "1:7: invalid character U+20AC"},
            {"x = 012", "1:5: leading zeros"},
            {"f(a=1, a=2)", "1:8: keyword argument repeated"},
            {"f() = 1", "1:1: cannot assign"},
            {"def f(a=1, b): pass", "1:12: non-default argument"},
            {"def f():\n  nonlocal x", "2:12: no binding for nonlocal 'x'"},
            {"def f():\n  print(x)\n  global x", "3:10: name 'x' is used before"},
            {"while x:\n  def f(): break", "2:12: 'break' outside loop"},
            {"return 1", "1:1: 'return' outside function"},
            {"x = '''\n''' f'{1 +}'", "2:11: expected an expression"},
            {"x = 1\ns = 'caf\xe9'", "2:9: this is not UTF-8"},
            {"\xff\xfex\n", "1:1: this is not UTF-8"}};
        for (const auto& [text, expected] : rows) {
            QTest::newRow(expected) << QByteArray(text) << expected;
        }
    }

    void aMistakeHasItsPlace() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QCOMPARE(mistakeIn(text).left(expected.size()), expected);
        QCOMPARE(verdictsOfCPython({text}), QList<bool>{false});
    }

    void theCaretStandsUnderThePlace() {
        python::Module module = {.path = "a.py"};
        QCOMPARE(readModule("if 𝐱:\r\n\té = 1 +\r\n", module)->spelled(),
                 "a.py:2:9: error: expected an expression\n    \té = 1 +\n    \t       ^");
    }

    void filesAsUsersSaveThemGiveTheSameProgram() {
        const QByteArray clean = "def größe(x):\n    text = '''a\nb'''\n    return x + \\\n        "
                                 "len(text)\nprint(größe(1))\n";
        const Sandbox sandbox;
        const auto outputOf = [&](const QByteArray& text) {
            return behaviourByRoute(sandbox.write("a.py", text), Route::Native);
        };
        const QByteArray inLatin1 = "# -*- coding: latin-1 -*-\n" + QString(clean).toLatin1();
        for (const QByteArray& text :
             {clean, "\xef\xbb\xbf" + clean, QByteArray(clean).replace("\n", "\r\n"),
              QByteArray(clean).replace('\n', '\r'), QByteArray(clean).replace("    ", "\t"),
              clean.trimmed(), "\n \n\f\n" + clean + "  \n\n", inLatin1,
              QByteArray(clean).replace("print(größe", "print(gro\xcc\x88ße")}) {
            QCOMPARE(outputOf(text), "4\n\nexited with status 0");
        }
    }

    void nestingHasLimits() {
        const auto repeated = [](const char* part) { return QByteArray(part).repeated(100'000); };
        for (const QByteArray& text :
             {repeated("(") + repeated(")"), repeated("-") + '1', repeated("not ") + '1',
              repeated("1+") + '1', repeated("2**") + '1', 'x' + repeated(".a"),
              repeated("lambda:") + '1', repeated("1<") + '1',
              "if x: pass\n" + repeated("elif x: pass\n"), "[x " + repeated("for x in x ") + ']',
              "with " + repeated("a, ") + "a: pass"}) {
            QVERIFY2(mistakeIn(text).contains(QRegularExpression("deep|at most")), text.left(20));
        }
        VERIFY_CONTAINS(mistakeIn(QByteArray(python::largestSource + 1, '\n')), "8 MiB");
    }

    void agreesWithCPythonOnWhatIsAProgram() {
        const QStringList pieces = {
            "x",  "y",   "1", "2.5", "'s'",  "f'{x}'", " ",     " ",    "(",     ")",     "(",
            ")",  "[",   "]", "{",   "}",    ",",      ",",     ":",    "=",     "+",     "-",
            "*",  "**",  ".", "<",   " if ", " else ", " for ", " in ", " not ", " and ", "lambda ",
            "\n", "\n ", ";", ":=",  "del ", "+=",     "#",     "\\\n", "None"};
        RandomText random(11);
        QByteArrayList texts;
        for (int count = 0; count < 20'000; ++count) {
            texts.append(random.from(pieces, 7).toUtf8() + '\n');
        }
        const QList<bool> verdicts = verdictsOfCPython(texts);
        QCOMPARE(verdicts.size(), texts.size());
        QVERIFY(verdicts.count(true) > 2000);
        for (qsizetype index = 0; index < texts.size(); ++index) {
            QVERIFY2(mistakeIn(texts[index]).isEmpty() == verdicts[index], texts[index]);
        }
    }

    void damagedProgramsAreTranslatedOrRefused() {
        RandomText random(12);
        const Sandbox sandbox;
        QByteArrayList texts;
        for (const QFileInfo& file : QDir(pythonPrograms).entryInfoList({"[a-f]*.py"})) {
            for (int count = 0; count < 4; ++count) {
                texts.append(random.damage(require(readFile(file.filePath()))));
            }
        }
        const QList<bool> verdicts = verdictsOfCPython(texts);
        QVERIFY(verdicts.count(true) > 10);
        for (qsizetype index = 0; index < texts.size(); ++index) {
            const PythonCode code = translated(sandbox.write("damaged.py", texts[index]));
            QVERIFY2(code.hasSyntaxError != verdicts[index], texts[index]);
            QCOMPARE(code.isRefused(), code.translation.code.isEmpty());
        }
    }
};

REGISTER_TEST(PythonSyntaxTest)

} // namespace gccai::test

#include "python_syntax_test.moc"

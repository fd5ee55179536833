#include "core/files/csv.h"
#include "core/files/file_io.h"
#include "core/files/file_watcher.h"
#include "core/files/shell_words.h"
#include "core/files/text_buffer.h"
#include "core/files/wording.h"
#include "tests/support/random_text.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"

namespace gccai::test {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void quotesWordsAsTheShellSplitsThem() {
        RandomText random(1);
        QStringList words;
        for (int round = 0; round < 300; ++round) {
            words.append(
                random.from({"a", " ", "'", "\"", "\\", "$x", "`", "\n", "é", "*", "#", "~"}, 6));
        }
        QCOMPARE(require(splitWords(joinWords(words))), words);
        const ProcessResult shell = Sandbox().run("sh", {"-c", "printf '%s|' " + joinWords(words)});
        QCOMPARE(QString::fromUtf8(shell.output), words.join('|') + '|');
    }

    void splitsEscapesAndRefusesAnOpenQuote() {
        const QString line = "-DA=\\\"x\\\" \"-DB=\\\"a\\b\\\"\" ''";
        const QStringList words{R"(-DA="x")", "-DB=\"a\\b\"", ""};
        QCOMPARE(require(splitWords(line)), words);
        VERIFY_FAILS_WITH(splitWords("-D'x"), "never closed");
    }

    void refusesDeepJsonAndNamesANewerSchema() {
        VERIFY_FAILS_WITH(parseJson(QByteArray(1000000, '[')), "limit of 100");
        VERIFY_FAILS_WITH(checkSchema({{"schema", "a.v10"}}, "a.v2"),
                          "a.v10, from a newer release");
    }

    void keepsFormulasOutOfSpreadsheets() {
        CsvWriter csv;
        csv.text("=cmd()");
        csv.text("f(int, \"x\")");
        csv.number(-2);
        csv.number(1234567);
        csv.endRow();
        QCOMPARE(csv.bytes(), "'=cmd(),\"f(int, \"\"x\"\")\",-2,1234567\r\n");
    }

    void spellsOutWhatCannotBeSeen() {
        // A smiling face is seen; a tag, also beyond 16 bits, is not.
        const QString face = QString::fromUcs4(U"\U0001f600");
        const QString text = "a\n\t\033" + QString::fromUcs4(U"\U000e0041") + face;
        QCOMPARE(printable(text), "a\\u000a\\u0009\\u001b\\U000e0041" + face);
        QCOMPARE(printableText(text), "a\n\t\\u001b\\U000e0041" + face);
    }

    void keepsATextFilesBytes() {
        const Sandbox sandbox;
        const QByteArray bytes = "\xEF\xBB\xBF/* \xE9 */\r\nint x;\r\n";
        const TextBuffer buffer = require(loadTextBuffer(sandbox.write("a.c", bytes)));
        QVERIFY(buffer.usesCrLf() && buffer.bytes.startsWith("/*"));
        VERIFY_OK(saveTextBuffer(sandbox.path("b.c"), buffer));
        QCOMPARE(sandbox.read("b.c"), bytes);
    }

    void refusesAFileOverItsLimit() {
        const Sandbox sandbox;
        VERIFY_FAILS_WITH(readFile(sandbox.write("a", QByteArray(mebibyte + 1, 'x')), mebibyte),
                          "limit of 1 MiB");
    }

    void seesEveryWayOfSaving() {
        const Sandbox sandbox;
        FileWatcher watcher([](const QString& name) { return name.endsWith(".c"); });
        watcher.watch({sandbox.write("a.c", "1")});
        QSignalSpy changes(&watcher, &FileWatcher::changed);
        sandbox.write("a.c", "in place");
        QVERIFY(changes.wait());
        VERIFY_OK(writeFile(sandbox.path("a.c"), "by renaming"));
        QVERIFY(changes.wait());
        QFile::remove(sandbox.path("a.c"));
        QVERIFY(changes.wait());
        sandbox.write("a.c", "after deleting");
        QVERIFY(changes.wait());
        sandbox.write("a.c", "in place again");
        QVERIFY(changes.wait());
        sandbox.write("new.c", "");
        QVERIFY(changes.wait());
        sandbox.write("a.o", "");
        QVERIFY(!changes.wait(500));
    }
};

REGISTER_TEST(FilesTest)

} // namespace gccai::test

#include "files_test.moc"

#include "core/files/file_io.h"
#include "core/lessons/lesson_library.h"
#include "core/lessons/student_copy.h"
#include "tests/support/random_text.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

QString cleanLesson() {
    return "# Title\n"
           "Hello.\n"
           "## First\n"
           "Prose.\n"
           "```c\n"
           "## not a step\n"
           "```\n"
           "```view\n"
           "mode: passes\n"
           "file: a.c\n"
           "flags: -O1 '-DX=a b'\n"
           "function: f\n"
           "pass: tree-ccp1\n"
           "```\n"
           "### Predict\n"
           "Well?\n"
           "### Answer\n"
           "Yes.\n"
           "```claims\n"
           "after tree-ccp1 has 2 'a + b'\n"
           "```\n";
}

Outcome<Lesson> parsedLesson(const QString& text) {
    return parseLesson(text, "l.md", {"a.c", "notes.txt"});
}

QString meaningOfLesson(const Lesson& lesson) {
    QStringList parts{lesson.title, lesson.introduction};
    for (const LessonStep& step : lesson.steps) {
        const Scene& scene = step.scene;
        parts << step.title << step.prose << step.question << step.answer << scene.modeName()
              << scene.file << scene.flags << scene.function << scene.pass;
        for (const Claim& claim : step.claims) {
            parts << claim.subject << QString::number(claim.times.value_or(-1)) << claim.value;
        }
    }
    for (QString& part : parts) {
        part = part.simplified();
    }
    return parts.join('|');
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void readsALessonHoweverItWasSaved_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const char* from, const char* to) {
            QTest::newRow(name) << cleanLesson().toUtf8().replace(from, to);
        };
        QTest::newRow("clean") << cleanLesson().toUtf8();
        QTest::newRow("no last line end") << cleanLesson().trimmed().toUtf8();
        row("byte-order mark", "# Title", "\xef\xbb\xbf# Title");
        row("CRLF", "\n", "\r\n");
        row("CR", "\n", "\r");
        row("blank lines", "\n", "\n\n");
        row("trailing blanks", "\n", " \t\n");
        row("indented", "\n", "\n  ");
        row("spacing", ": ", " :\t");
        row("case of keys", "mode: passes", "Mode: Passes");
        row("case of blocks", "```view", "``` View");
        row("case of headings", "### Predict", "###  PREDICT ###");
        row("case of claims", "after tree-ccp1 has", "After tree-ccp1 HAS");
        row("comments", "file:", "# a comment\nfile:");
    }

    void readsALessonHoweverItWasSaved() {
        QFETCH(QByteArray, bytes);
        const Sandbox sandbox;
        sandbox.write("3-mine/a.c", "");
        sandbox.write("3-mine/text.md", bytes);
        const Lesson lesson = require(loadLesson(sandbox.path("3-mine")));
        QCOMPARE(lesson.name, "mine");
        QVERIFY(!lesson.isShipped());
        QCOMPARE(meaningOfLesson(lesson),
                 "Title|Hello.|First|Prose. ```c ## not a step ```|Well?|Yes.|"
                 "passes|a.c|-O1|-DX=a b|f|tree-ccp1|after|tree-ccp1|2|a + b");
    }

    void namesTheLineOfAMistake_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* from, const char* to, const char* message) {
            QTest::newRow(message) << cleanLesson().replace(from, to) << message;
        };
        row("# Title", "Title", "l.md:1: A lesson starts with");
        row("## First", "# First", "l.md:3: A lesson has one title");
        row("## First", "First", "l.md:8: This block belongs in a step");
        row("mode: passes", "mode: tune", "l.md:9: A view needs");
        row("a.c", "../a.c", "l.md:10: The lesson's folder has no file");
        row("a.c", "notes.txt", "l.md:10: notes.txt is not a C or C++ source");
        row("b'\nfunction", "b\nfunction", "l.md:11: In this list, a ' quote is never closed");
        row("function: f", "seeds: gcc", "l.md:12: The mode passes has no key");
        row("function: f", "file: a.c", "l.md:12: \"file:\" is given twice");
        row("function: f", "function f", "l.md:12: Write \"key: value\"");
        row("function: f", "line: ten", "l.md:12: Write a whole number");
        row("function: f", "", "l.md:8: This view needs \"function:\"");
        row("```view", "```text", "l.md:3: This step has no");
        row("### Predict", "### Answer", "l.md:15: A step has one");
        row("Well?", "", "l.md:3: This step needs text");
        row("has 2", "contains", "l.md:20: A claim is a subject");
        row("2 'a + b'", "a + b", "l.md:20: Put a value of several words in quotes");
        row("has 2 'a + b'", "has ''", "l.md:20: Every text has the empty text");
        row("has 2", ">", "l.md:20: A number must follow");
        row("has 2 'a + b'", "matches '('", "l.md:20: This is no regular expression");
        row("b'\n```", "b'", "l.md:19: This block is never closed");
        QTest::newRow("empty") << ""
                               << "l.md:1: A lesson needs";
        QTest::newRow("UTF-16") << QString("#") + QChar::Null << "l.md:1: This is not UTF-8";
        QTest::newRow("endless") << cleanLesson() + cleanLesson().mid(15).repeated(100)
                                 << "up to 100 steps";
    }

    void namesTheLineOfAMistake() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        VERIFY_FAILS_WITH(parsedLesson(text), message);
    }

    void aDamagedLessonIsWholeOrRefusedAtOneOfItsLines() {
        RandomText random(12);
        int accepted = 0;
        for (int trial = 0; trial < 3000; ++trial) {
            const QString text = QString::fromUtf8(random.damage(cleanLesson().toUtf8()));
            const Outcome<Lesson> lesson = parsedLesson(text);
            if (!lesson) {
                const int line = lesson.problem().message.section(':', 1, 1).toInt();
                QVERIFY2(line >= 1 && line <= text.count('\n') + 1, qUtf8Printable(text));
                continue;
            }
            ++accepted;
            for (const LessonStep& step : lesson->steps) {
                QCOMPARE(step.scene.file, "a.c");
                QVERIFY(!step.question.isEmpty() && !step.answer.isEmpty());
                QVERIFY2(!(step.prose + step.question).contains("Yes."), qUtf8Printable(text));
            }
        }
        QVERIFY(accepted > 100 && accepted < 2900);
    }

    void eachVerbCanHoldAndFail_data() {
        QTest::addColumn<QString>("claim");
        QTest::addColumn<QString>("holds");
        QTest::addColumn<QString>("fails");
        const auto row = [](const char* claim, const char* holds, const char* fails) {
            QTest::newRow(claim) << claim << holds << fails;
        };
        row("x is 'a b'", " a\n\tb\n", "a b c");
        row("x has b", "abc", "aBc");
        row("x has 2 b", "bab", "bbb");
        row("x has 2", "123", "13");
        row("x lacks b", "ac", "abc");
        row("x matches '^a.c$'", "a\nc", "abcd");
        row("x > 9", "10", "9");
        row("x < 9", "-1.5", "few");
    }

    void eachVerbCanHoldAndFail() {
        QFETCH(QString, claim);
        QFETCH(QString, holds);
        QFETCH(QString, fails);
        const Claim parsed = require(parseClaim({1, claim}));
        QVERIFY(parsed.holdsFor(holds));
        QVERIFY(!parsed.holdsFor(fails));
    }

    void takesNothingFromOutsideTheFolderOrHiddenInIt() {
        const Sandbox sandbox;
        sandbox.write("l/lesson.md", cleanLesson().toUtf8());
        sandbox.write("l/a.c", "");
        sandbox.write("l/.gcc-ai/project.json", "{}");
        sandbox.write("l/.hidden", "");
        QCOMPARE(require(loadLesson(sandbox.path("l/lesson.md"))).files.keys(), QStringList{"a.c"});
        QVERIFY(QFile::link(sandbox.write("private.txt", "x"), sandbox.path("l/b.c")));
        VERIFY_FAILS_WITH(loadLesson(sandbox.path("l")), "leads out of the lesson's folder");
        QVERIFY(QFile::remove(sandbox.path("l/b.c")));
        sandbox.write("l/b.c", QByteArray(mebibyte + 1, ' '));
        VERIFY_FAILS_WITH(loadLesson(sandbox.path("l")), "larger than the limit");
    }

    void theStudentsCopyKeepsEditsUntilTheyAreRestored() {
        const Sandbox sandbox;
        sandbox.write("l/lesson.md", cleanLesson().toUtf8());
        sandbox.write("l/a.c", "first");
        const Lesson lesson = require(loadLesson(sandbox.path("l")));
        const QString copy = require(copyLesson(lesson, sandbox.path("copy")));
        QVERIFY(!differsFromLesson(lesson, copy, "a.c"));
        sandbox.write("copy/a.c", "edited");
        VERIFY_OK(copyLesson(lesson, copy));
        QVERIFY(differsFromLesson(lesson, copy, "a.c"));
        QCOMPARE(sandbox.read("copy/a.c"), "edited");
        VERIFY_OK(copyLesson(lesson, copy, "a.c"));
        QCOMPARE(sandbox.read("copy/a.c"), "first");

        sandbox.write("l/a.c", "second");
        QVERIFY(studentFolderOf(require(loadLesson(sandbox.path("l")))) != studentFolderOf(lesson));
    }

    void listsATeachersLessonsBesideTheShippedOnes() {
        const std::size_t shipped = loadLessonLibrary().lessons.size();
        for (const char* name : {"/mine", "/ssa"}) {
            const QString folder = userLessonsFolder() + name;
            VERIFY_OK(writeCacheFile(folder + "/lesson.md", cleanLesson().toUtf8()));
            VERIFY_OK(writeCacheFile(folder + "/a.c", ""));
        }
        VERIFY_OK(writeCacheFile(userLessonsFolder() + "/broken/lesson.md", "text"));
        const LessonLibrary library = loadLessonLibrary();
        QCOMPARE(library.lessons.size(), shipped + 1);
        QCOMPARE(library.lessons.front().title, "Title"); // In place of the shipped one.
        VERIFY_CONTAINS(library.problems.join('\n'), "broken/lesson.md:1: ");
        QCOMPARE(require(loadLesson("ssa")).title, "Title");
        VERIFY_FAILS_WITH(loadLesson("nonsense"), "The lessons are: ssa, constants");
    }
};

REGISTER_TEST(LessonsTest)

} // namespace gccai::test

#include "lessons_test.moc"

#include "core/lessons/lesson_library.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"

namespace gccai::test {

class LessonsCommandTest : public QObject {
    Q_OBJECT

private slots:
    void listsTheShippedLessons() {
        const ProcessResult listed = Sandbox().runCli({"lessons", "--json"});
        QCOMPARE(listed.code, 0);
        QVERIFY(require(parseJson(listed.output))["lessons"].size() >= 8);
        VERIFY_CONTAINS(Sandbox().runCli({"lessons"}).output, "Blocks and SSA");
    }

    void everyClaimOfAShippedLessonHolds_data() {
        QTest::addColumn<QString>("name");
        for (const Lesson& lesson : loadLessonLibrary().lessons) {
            QTest::newRow(qUtf8Printable(lesson.name)) << lesson.name;
        }
    }

    void everyClaimOfAShippedLessonHolds() {
        QFETCH(QString, name);
        std::size_t claims = 0;
        for (const LessonStep& step : require(loadLesson(name)).steps) {
            QVERIFY2(!step.claims.empty(), qUtf8Printable(step.title));
            claims += step.claims.size();
        }
        const ProcessResult checked = Sandbox().runCli({"lessons", "--check", name});
        QCOMPARE(checked.output, QString("%1: %2 of %2 claims held.\n").arg(name).arg(claims));
        QCOMPARE(checked.code, 0);
    }

    void aFalseClaimOrAViewThatCannotBeShownFailsAtItsLine() {
        const Sandbox sandbox;
        const auto step = [](const QByteArray& pass, const QByteArray& claims) -> QByteArray {
            return "## Step\n```view\nmode: passes\nfile: a.c\nfunction: f\npass: " + pass +
                   "\n```\n### Predict\nWhat?\n### Answer\nThis.\n```claims\n" + claims + "```\n";
        };
        sandbox.write("mine/a.c", "int f(void) { int a = 2; return a + a; }\n");
        sandbox.write("mine/lesson.md", "# Mine\n" +
                                            step("tree-ccp1", "pass tree-ccp1 is changed\n"
                                                              "after tree-ccp1 has 'return 5'\n"
                                                              "after tree-none lacks return\n") +
                                            step("ccp1", ""));
        const QMap<QString, QString> before = sandbox.snapshot();
        const ProcessResult checked = sandbox.runCli({"lessons", "--check", "mine"});
        QCOMPARE(checked.code, 1);
        VERIFY_CONTAINS(checked.output, "mine/lesson.md:15: does not hold: after tree-ccp1 has");
        VERIFY_CONTAINS(checked.output, "return 4;");
        VERIFY_CONTAINS(checked.output, "lesson.md:16: does not hold: after tree-none");
        VERIFY_CONTAINS(checked.output, "lesson.md:18: does not hold: ## Step\n    Write the pass");
        VERIFY_CONTAINS(checked.output, "mine: 1 of 4 claims held.");
        QCOMPARE(sandbox.snapshot(), before);
    }

    void aLessonThatCannotBeReadIsNoFailedCheck() {
        const Sandbox sandbox;
        sandbox.write("mine/lesson.md", "# Mine\n\n## Step\n");
        const ProcessResult checked = sandbox.runCli({"lessons", "--check", "mine"});
        QCOMPARE(checked.code, 2);
        VERIFY_CONTAINS(checked.errors, "mine/lesson.md:3: ");
    }
};

REGISTER_TEST(LessonsCommandTest)

} // namespace gccai::test

#include "lessons_command_test.moc"

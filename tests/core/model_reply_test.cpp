// What is sent to a model, and what is made of its reply.

#include "core/debug/mi_record.h"
#include "core/models/protocols.h"
#include "core/repair/edit_guard.h"
#include "core/repair/model_splice.h"
#include "tests/support/model_server.h"
#include "tests/support/random_text.h"
#include "tests/support/repair_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

Excerpt whole(const QByteArray& bytes) {
    return require(chooseExcerpt({.trouble = Trouble::FailingTest, .sources = {{"/a.c", bytes}}}));
}

QString fenced(const QString& code) {
    return "```c\n" + code + "\n```";
}

Diagnosis errorsAt(const QList<int>& lines, const QByteArray& bytes) {
    Diagnosis diagnosis{.trouble = Trouble::CompileErrors, .sources = {{"/a.c", bytes}}};
    for (const int line : lines) {
        diagnosis.diagnostics.push_back({.file = "/a.c", .line = line});
    }
    return diagnosis;
}

} // namespace

class ModelReplyTest : public QObject {
    Q_OBJECT

private slots:
    void sendsOneFunctionOnlyOfALongUnit() {
        const QByteArray functions = "int f(void) {\n  a;\n  b;\n}\nint g(void) {\n  c;\n}\n";
        const QByteArray longest = functions + QByteArray(113, '\n');
        QCOMPARE(require(chooseExcerpt(errorsAt({2, 3}, longest))).strategy(), "whole-unit");
        QCOMPARE(require(chooseExcerpt(errorsAt({2, 3}, longest + '\n'))).bytes(),
                 "int f(void) {\n  a;\n  b;\n}");
        QCOMPARE(require(chooseExcerpt(errorsAt({2, 6}, longest + '\n'))).strategy(), "whole-unit");
        VERIFY_FAILS_WITH(chooseExcerpt(errorsAt({2, 6}, longest + QByteArray(70'000, '\n'))),
                          "limit of 64 KiB");
    }

    void keepsTheBytesThatTheModelLeftAlone() {
        const QByteArray before =
            "\xef\xbb\xbf/* caf\xe9 */  \r\nint f(void) {\r\n\tg(\"\xfc\", 1);\r\n\treturn 0;\r\n}";
        const QString reply =
            "/* caf\ufffd */\nint f(void) {\n\tg(\"\ufffd\", 2);\n\th();\n\treturn 0;\n}";
        QCOMPARE(require(spliceReply(whole(before), fenced(reply))),
                 QByteArray(before).replace("1);", "2);\r\n\th();"));
        VERIFY_FAILS_WITH(spliceReply(whole(before), fenced(reply + " /* \ufffd! */")),
                          "not UTF-8");
        VERIFY_FAILS_WITH(spliceReply(whole(before), fenced(reply + " /* \u00e9 */")),
                          "beyond ASCII");
    }

    void anEchoChangesNothing() {
        RandomText random(4);
        for (int round = 0; round < 500; ++round) {
            const QByteArray bytes =
                random.from({"x", " ", "\t", "\n", "\r\n", "é", ";"}, 20).toLatin1() + ';';
            QCOMPARE(require(spliceReply(whole(bytes), fenced(QString::fromUtf8(bytes)))), bytes);
        }
    }

    void refusesAFunctionThatIsUnbalancedOrAnother() {
        const Excerpt excerpt =
            require(chooseExcerpt(errorsAt({1}, "int f(void) { a; }" + QByteArray(130, '\n'))));
        VERIFY_FAILS_WITH(spliceReply(excerpt, fenced("int f(void) { if (a) { return 1; }")),
                          "not balanced");
        VERIFY_FAILS_WITH(spliceReply(excerpt, fenced("int g(void) { return f(); }")),
                          "does not define");
        VERIFY_FAILS_WITH(spliceReply(excerpt, "```c\nint f(void) {"), "cut off");
        VERIFY_FAILS_WITH(spliceReply(excerpt, "I cannot help."), "no code");
    }

    void objectsToWhatIsNoRepair_data() {
        QTest::addColumn<QByteArray>("replacement");
        QTest::addColumn<QString>("objection");
        QTest::newRow("a guard") << QByteArray("if (p) *p = 1;\nassert(n == 2);") << "";
        QTest::newRow("another order") << QByteArray("assert(n == 2);\n*p = 1;") << "";
        QTest::newRow("deleted") << QByteArray("assert(n == 2);") << "merely deletes";
        QTest::newRow("commented out")
            << QByteArray("/* *p = 1; */ (void)0;\nassert(n == 2);") << "merely deletes";
        QTest::newRow("switched off")
            << QByteArray("if (0) *p = 1;\nassert(n == 2);") << "switches code off";
        QTest::newRow("skipped") << QByteArray("return 0;\n*p = 1;\nassert(n == 2);")
                                 << "returns before";
        QTest::newRow("skipped with a message")
            << QByteArray("puts(\"ok\");\nreturn 0;\n*p = 1;\nassert(n == 2);") << "returns before";
        QTest::newRow("a message instead")
            << QByteArray("puts(\"done\");\nassert(n == 2);") << "merely deletes";
        QTest::newRow("weakened") << QByteArray("*p = 1;\nassert(n >= 0);") << "assertion";
        QTest::newRow("left out")
            << QByteArray("n = 1;\n// ... rest of the code unchanged\nassert(n == 2);")
            << "stands in";
    }

    void objectsToWhatIsNoRepair() {
        QFETCH(QByteArray, replacement);
        QFETCH(QString, objection);
        const QByteArray start = "int n = 2, *p = 0;\n";
        const QString found = objectionTo({"/a.c", programWith(start + "*p = 1;\nassert(n == 2);"),
                                           programWith(start + replacement)},
                                          {.trouble = Trouble::Crash}, {});
        QCOMPARE(found.isEmpty(), objection.isEmpty());
        VERIFY_CONTAINS(found, objection);
    }

    void objectsToAChangeOfATestFile() {
        const RepairRequest request{.program = {.project = "/p/compile_commands.json"},
                                    .tests = {.command = "make check"}};
        VERIFY_CONTAINS(objectionTo({"/p/tests/a.c", "int n = 1;", "int n = 2;"},
                                    {.trouble = Trouble::FailingTest}, request),
                        "changes the test tests/a.c");
        VERIFY_CONTAINS(objectionTo({"/p/tests/unit/a.c", "int n = 1;", "int n = 2;"},
                                    {.trouble = Trouble::FailingTest}, request),
                        "changes the test tests/unit/a.c");
        QCOMPARE(objectionTo({"/p/contest.c", "int n = 1;", "int n = 2;"},
                             {.trouble = Trouble::FailingTest}, request),
                 "");
    }

    void aDamagedReplyHasTextOrAReason() {
        RandomText random(6);
        const QByteArray body = ModelServer::chatWithCode("int x;\n").body;
        for (int round = 0; round < 2000; ++round) {
            const ModelReply reply =
                readReply(ModelSettings::Provider::Chat, random.damage(body), 100);
            QVERIFY(!reply.text.isEmpty() || !reply.whyUnusable.isEmpty());
        }
    }

    void readsGdbsRecordsAndSurvivesDamage() {
        const QByteArray line = "^done,stack=[frame={level=\"0\",file=\"gr\\303\\266\\303\\237e "
                                "\\\"a\\\".c\"},frame={level=\"1\",args=[]}]";
        const Json stack = parseMiRecord(line).value().fields.at("stack");
        QCOMPARE(stack.size(), 2U);
        QCOMPARE(stringField(stack[0], "file"), "größe \"a\".c");
        QVERIFY(!parseMiRecord("^done,a=" + QByteArray(100'000, '[')));
        RandomText random(7);
        for (int round = 0; round < 2000; ++round) {
            const std::optional<MiRecord> record = parseMiRecord(random.damage(line));
            QVERIFY(!record || record->fields.is_object());
        }
    }
};

REGISTER_TEST(ModelReplyTest)

} // namespace gccai::test

#include "model_reply_test.moc"

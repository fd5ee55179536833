// gcc-ai repair against a local server that speaks each model protocol.

#include "tests/support/model_server.h"
#include "tests/support/repair_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

using Answer = ModelServer::Answer;

constexpr auto key = "AIza-not-a-real-key";
const QByteArray crashing = programWith("int n = 4;\nint *p = NULL;\nprintf(\"%d\\n\", *p);");
const QByteArray mended = programWith("int n = 4;\nint *p = &n;\nprintf(\"%d\\n\", *p);");

Answer gemini(const QByteArray& code, const char* finishReason = "STOP") {
    const Json parts = Json::array({{{"text", "```c\nnot this\n```"}, {"thought", true}},
                                    {{"text", "```c\n"}},
                                    {{"text", QString(code + "```")}}});
    return ModelServer::json(
        200, {{"modelVersion", "gemini-test"},
              {"candidates",
               Json::array({{{"content", {{"parts", parts}}}, {"finishReason", finishReason}}})}});
}

Answer geminiError(int status, const QString& message, const Json& detail) {
    return ModelServer::json(
        status,
        {{"error", {{"code", status}, {"message", message}, {"details", Json::array({detail})}}}});
}

QByteArray summing(const QByteArray& sum) {
    return programWith("unsigned long n = 0, sum = 0;\nif (scanf(\"%lu\", &n) != 1)\n    n = 0;\nn "
                       "= n % 1000 + 3000000;\n" +
                       sum + "\nprintf(\"%lu\\n\", sum);");
}

} // namespace

class RepairModelTest : public QObject {
    Q_OBJECT

private slots:
    void geminiRepairsACrashAndItsKeyIsKeptNowhere() {
        const Sandbox sandbox;
        sandbox.write("a.c", crashing);
        ModelServer server(
            {geminiError(429, QString("Slow down, ") + key, {{"retryDelay", "0.01s"}}),
             gemini(mended)});
        const RepairOutput result =
            runRepairCommand(sandbox,
                             {"a.c", "--self-correct", "--apply", "--journal", "j", "--provider",
                              "gemini", "--model", "some-model", "--model-url", server.url()},
                             key);
        QVERIFY2(result.status == 0, qUtf8Printable(result.said));
        QCOMPARE(sandbox.read("a.c"), mended);
        QCOMPARE(stringField(result.candidate().at("edits").at(0), "model"), "gemini-test");
        QCOMPARE(stringField(result.candidate(), "strategy"), "whole-unit");

        const ModelServer::Request request = server.requests().at(1);
        QCOMPARE(request.path, "/v1beta/models/some-model:generateContent");
        QCOMPARE(request.headers["x-goog-api-key"], key);
        for (const char* evidence :
             {"systemInstruction", "SIGSEGV", "main at a.c:6", "int *p = 0x0"}) {
            VERIFY_CONTAINS(request.body, evidence);
        }
        QVERIFY(!result.said.contains(key));
        QCOMPARE(sandbox.run("grep", {"-r", key, "."}).code, 1);
    }

    void isNotAskedWhileTheSearchHasAnAnswer() {
        const Sandbox sandbox;
        sandbox.write("a.c", programWith("puts(\"a\")"));
        ModelServer server({ModelServer::chatWithCode(programWith("puts(\"b\");"))});
        QCOMPARE(runRepairCommand(sandbox, {"a.c", "--model-url", server.url()}).status, 0);
        QCOMPARE(server.requests().size(), 0U);
        VERIFY_CONTAINS(
            stringField(
                runRepairCommand(sandbox, {"a.c", "--model-url", server.url(), "--ask-model"}).json,
                "patch"),
            "puts(\"b\");");
        QCOMPARE(server.requests().at(0).path, "/v1/chat/completions");
    }

    void onlyTheFaultyFunctionOfALongFileTravels() {
        const Sandbox sandbox;
        const QByteArray rest = "/* secret caf\xe9 */\r\n" + QByteArray("\r\n").repeated(130);
        sandbox.write(
            "a.c",
            rest + "struct s { int n; };\r\nint f(struct s v) {\r\n\treturn v * v * v;\r\n}\r\n" +
                rest);
        ModelServer server(
            {ModelServer::chatWithCode("int f(struct s v) {\n\treturn v.n * v.n * v.n;\n}\n")});
        const RepairOutput result = runRepairCommand(
            sandbox, {"a.c", "--model-url", server.url(), "--ask-model", "--apply"});
        QCOMPARE(stringField(result.candidate(), "strategy"), "localized-function");
        QVERIFY(!server.question(0).contains("secret"));
        QCOMPARE(sandbox.read("a.c"), rest +
                                          "struct s { int n; };\r\nint f(struct s v) {\r\n\treturn "
                                          "v.n * v.n * v.n;\r\n}\r\n" +
                                          rest);
    }

    void eachRejectionIsToldAndAttemptsAreBounded() {
        const Sandbox sandbox;
        sandbox.write("a.c", crashing);
        sandbox.write("expected", "4\n");
        const std::vector<Answer> answers{
            ModelServer::chatWithCode(programWith("int n = 4;\nint *p = NULL;")),
            ModelServer::chatWithCode(QByteArray(mended).replace("= 4", "= 5")),
            ModelServer::chatWithCode(mended)};
        for (const int attempts : {2, 3}) {
            ModelServer server(answers);
            const RepairOutput result = runRepairCommand(
                sandbox, {"a.c", "--expect-output", "expected", "--apply", "--model-url",
                          server.url(), "--max-attempts", QString::number(attempts)});
            QCOMPARE(result.status, attempts == 3 ? 0 : 1);
            QCOMPARE(std::ssize(server.requests()), attempts);
            VERIFY_CONTAINS(server.question(1), "merely deletes the failing code");
            QCOMPARE(sandbox.read("a.c"), attempts == 3 ? mended : crashing);
        }
    }

    void isShownTheProgramAndNotItsTest() {
        const Sandbox sandbox;
        sandbox.write("project/twice.c", "int twice(int n) { return n + 2; }\n");
        sandbox.write(
            "project/test_twice.c",
            "#include <assert.h>\nint twice(int n);\nint main(void) { assert(twice(3) == 6); }\n");
        ModelServer server({ModelServer::chatWithCode("int twice(int n) { return n * 2; }\n")});
        QCOMPARE(
            runRepairCommand(sandbox, {"project", "--self-correct", "--model-url", server.url()})
                .status,
            0);
        VERIFY_CONTAINS(server.question(0), "This is twice.c");
    }

    void itsCodeRunsConfined() {
        const Sandbox sandbox;
        const Sandbox outside;
        sandbox.write("a.c", crashing);
        ModelServer bystander({ModelServer::chat("")});
        const QByteArray probe = programWith(
            "struct sockaddr_in to = {.sin_family = AF_INET, .sin_port = htons(" +
                QByteArray::number(bystander.port()) +
                "), .sin_addr = {htonl(INADDR_LOOPBACK)}};\n"
                "int connected = connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, "
                "sizeof to) == 0;\n"
                "printf(\"%d %d %d\", connected, !!fopen(\"" +
                outside.write("private", "x").toUtf8() + "\", \"r\"), !!fopen(\"" +
                outside.path("made").toUtf8() +
                "\", \"w\"));\n"
                "printf(\" %d %d\\n\", !!getenv(\"XDG_CONFIG_HOME\"), !!malloc(1UL << 33));",
            "#include <arpa/inet.h>\n#include <stdlib.h>\n");
        ModelServer server({ModelServer::chatWithCode(probe)});
        sandbox.write("expected", "0 0 0 0 0\n");
        for (const QStringList& test :
             QList<QStringList>{{"--expect-output", "expected"},
                                {"--test-cmd", "gcc a.c && ./a.out | cmp - expected"}}) {
            const RepairOutput result = runRepairCommand(
                sandbox, QStringList{"a.c", "--no-analyzer", "--model-url", server.url()} + test);
            QVERIFY2(result.status == 0, qUtf8Printable(result.said));
        }
        QVERIFY(!QFile::exists(outside.path("made")));
        QCOMPARE(bystander.requests().size(), 0U);
    }

    void namesEachFailure_data() {
        QTest::addColumn<QString>("provider");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<int>("requests");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* name, const char* provider, const Answer& answer,
                            int requests, const char* message) {
            QTest::newRow(name) << provider << answer.status << answer.body << requests << message;
        };
        add("blocked", "gemini",
            ModelServer::json(200, {{"promptFeedback", {{"blockReason", "SAFETY"}}}}), 1,
            "blocked the prompt (SAFETY)");
        add("cut off", "gemini",
            ModelServer::json(200,
                              {{"candidates", Json::array({{{"finishReason", "MAX_TOKENS"}}})}}),
            1, "cut off");
        add("recited", "gemini", gemini(mended, "RECITATION"), 1, "RECITATION");
        add("rate-limited", "gemini", geminiError(429, "Too many", {{"retryDelay", "0.01s"}}), 4,
            "after 4 tries");
        add("quota", "gemini",
            geminiError(429, "Too many",
                        {{"violations", Json::array({{{"quotaId", "RequestsPerDay"}}})}}),
            1, "quota for today");
        add("bad key", "gemini", geminiError(400, "API key not valid", {}), 1, "API key not valid");
        add("length", "chat", ModelServer::chat("```c\n" + mended + "```", "length"), 1, "cut off");
        add("not JSON", "chat", {200, "<html>"}, 1, "malformed");
        add("no choices", "chat", ModelServer::json(200, {{"choices", Json::array()}}), 1,
            "malformed");
        add("no such model", "chat",
            ModelServer::json(404,
                              {{"error", {{"message", "model not found"}, {"code", nullptr}}}}),
            1, "model not found");
        add("slow", "chat", {0, ""}, 1, "did not answer within");
    }

    void namesEachFailure() {
        QFETCH(QString, provider);
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        QFETCH(int, requests);
        QFETCH(QString, message);
        const Sandbox sandbox;
        sandbox.write("a.c", crashing);
        ModelServer server({{status, body}});
        const RepairOutput result = runRepairCommand(
            sandbox,
            {"a.c", "--apply", "--max-attempts", "1", "--provider", provider, "--model-url",
             server.url(), "--model-timeout", status == 0 ? "1" : "60"},
            key);
        QCOMPARE(result.status, status == 200 ? 1 : 2);
        VERIFY_CONTAINS(result.said, message);
        QCOMPARE(std::ssize(server.requests()), requests);
        QCOMPARE(sandbox.read("a.c"), crashing);
    }

    void waitsForAServerThatIsLoading() {
        const Sandbox sandbox;
        sandbox.write("a.c", crashing);
        ModelServer server(
            {ModelServer::json(503, {{"error", {{"code", 503}, {"message", "Loading model"}}}}),
             ModelServer::chatWithCode(mended)});
        QCOMPARE(runRepairCommand(sandbox, {"a.c", "--model-url", server.url() + "/v1/"})
                     .check("analyzer"),
                 "passed");
        QCOMPARE(server.requests().at(1).path, "/v1/chat/completions");
    }

    void aRewriteNeedsTheLabsVerdictAndItsDifferentialGate() {
        const Sandbox sandbox;
        sandbox.write("a.c", summing("for (unsigned long i = 0; i < n; i++)\n    for (int again = "
                                     "0; again < 8; again++)\n        sum += i;"));
        const QByteArray wrongForOtherInput = summing("sum = 4UL * 3000000 * 2999999;");
        const QByteArray closedForm = summing("sum = 4 * n * (n - 1);");
        ModelServer server(
            {ModelServer::chatWithCode(wrongForOtherInput), ModelServer::chatWithCode(closedForm)});
        const RepairOutput result = runRepairCommand(
            sandbox, {"a.c", "--optimize", "--apply", "--model-url", server.url()});
        QVERIFY2(result.status == 0, qUtf8Printable(result.said));
        VERIFY_CONTAINS(server.question(1), "failed the differential check");
        QCOMPARE(result.check("speed"), "passed");
        QCOMPARE(sandbox.read("a.c"), closedForm);
    }
};

REGISTER_TEST(RepairModelTest)

} // namespace gccai::test

#include "repair_model_test.moc"

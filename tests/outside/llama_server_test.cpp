// Repair against a real llama-server. A model this small repairs little: what has to hold is that
// its replies are understood, and that none of its mistakes reaches a file.

#include "core/files/file_io.h"
#include "tests/outside/gguf_writer.h"
#include "tests/support/repair_runs.h"
#include "tests/support/test_registry.h"

#include <QTcpServer>

namespace gccai::test {

class LlamaServerTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const QDir home(qEnvironmentVariable("GCC_AI_LLAMA"));
        const QString model = home.filePath("model.gguf");
        if (!QFile::exists(model)) {
            const QString exact =
                scratch_.write("exact.gguf", ggufOfSmolLm(home.filePath("published")));
            QVERIFY(
                scratch_.run(home.filePath("programs/bin/llama-quantize"), {exact, model, "Q8_0"})
                    .succeeded());
        }
        QTcpServer portFinder;
        QVERIFY(portFinder.listen(QHostAddress::LocalHost));
        const QString port = QString::number(portFinder.serverPort());
        portFinder.close();
        url_ = "http://127.0.0.1:" + port;
        server_ = require(JobContext().startInteractive(
            {.program = home.filePath("programs/bin/llama-server"),
             .arguments = {"--model", model, "--alias", "smollm2", "--host", "127.0.0.1", "--port",
                           port, "--ctx-size", "4096", "--parallel", "1", "--seed", "1",
                           "--log-disable"}}));
        const auto isReady = [this] {
            return scratch_.run("curl", {"-sf", url_ + "/health"}).succeeded();
        };
        QTRY_VERIFY_WITH_TIMEOUT(isReady(), 120000);
    }

    void onlyACheckedReplyIsWritten_data() {
        QTest::addColumn<QByteArray>("body");
        const auto row = [](const char* name, const QByteArray& body) {
            QTest::newRow(name) << body;
        };
        row("semicolon", "int n = 6\nprintf(\"%d\\n\", n);");
        row("undeclared", "int total = 6;\nprintf(\"%d\\n\", totl);");
        row("bracket", "int n = 2 * (1 + 2;\nprintf(\"%d\\n\", n);");
        row("quote", "printf(\"%d\\n, 6);");
        row("null pointer", "int n = 6;\nint *p = NULL;\nprintf(\"%d\\n\", *p);");
        row("past the end", "int a[3] = {1, 2, 3}, sum = 0;\nfor (int i = 0; i <= 3; i++)\n    sum "
                            "+= a[i];\nprintf(\"%d\\n\", sum);");
        row("hang",
            "int sum = 0, i = 1;\nwhile (i <= 3) {\n    sum += i;\n}\nprintf(\"%d\\n\", sum);");
        row("wrong output", "int product = 0;\nfor (int i = 1; i <= 3; i++)\n    product *= "
                            "i;\nprintf(\"%d\\n\", product);");
    }

    void onlyACheckedReplyIsWritten() {
        QFETCH(QByteArray, body);
        const Sandbox sandbox;
        sandbox.write("a.c", programWith(body));
        sandbox.write("expected", "6\n");
        const RepairOutput result =
            runRepairCommand(sandbox, {"a.c", "--ask-model", "--self-correct", "--expect-output",
                                       "expected", "--timeout", "1", "--apply", "--model-url", url_,
                                       "--model-tokens", "300", "--max-attempts", "3"});
        QVERIFY2(result.status == 0 || result.status == 1, qUtf8Printable(result.said));
        VERIFY_CONTAINS(toJsonLine(result.json), "smollm2");
        if (result.status == 0) {
            QVERIFY(sandbox.run(testCompiler(), {"a.c"}).succeeded());
            QCOMPARE(sandbox.run(sandbox.path("a.out"), {}).output, "6\n");
        } else {
            QCOMPARE(sandbox.read("a.c"), programWith(body));
        }
        const Json& candidates = result.json.at("programs").at(0).at("candidates");
        const bool modelRepaired = std::ranges::any_of(candidates, [](const Json& candidate) {
            return candidate.at("acceptable") == true && candidate.at("strategy") == "whole-unit";
        });
        qInfo("The model %s it.", modelRepaired ? "repaired" : "did not repair");
    }

private:
    Sandbox scratch_;
    QString url_;
    std::unique_ptr<ChildProcess> server_;
};

REGISTER_TEST(LlamaServerTest)

} // namespace gccai::test

#include "llama_server_test.moc"

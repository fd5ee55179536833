#include "core/differential/trial_inputs.h"
#include "core/files/file_io.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

struct Result {
    int status;
    Json json;

    [[nodiscard]] QString warnings() const {
        return json.at("warnings").get<QStringList>().join(' ');
    }
};

} // namespace

class DifferentialTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWhereOnlyThePathDiffers() {
        const Result result = compare("echo $0; cksum", "echo $0; cksum");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.json["agreed"].get<int>(), 16 + 20);
        QCOMPARE(result.warnings(), "");
    }

    void shrinksSavesAndReplaysAFailure() {
        const Result result = compare("cat", "tr Q R", {"--trials", "200", "--seed", "5"});
        QCOMPARE(result.status, 1);
        const Json divergence = result.json["divergence"];
        QCOMPARE(require(readFile(stringField(divergence, "input_file"))), "Q");
        QVERIFY(divergence["trial"].is_number());

        const QString replay =
            "PATH=\"$0:$PATH\"; " + stringField(result.json, "replay_command") + " --json";
        const Json again =
            require(parseJson(sandbox_.run("sh", {"-c", replay, builtProgram("")}).output));
        QCOMPARE(again["agreed"].get<int>(), 0);
        QCOMPARE(stringField(again["divergence"], "origin"), stringField(divergence, "origin"));
    }

    void seesEachKindOfDifference_data() {
        QTest::addColumn<QString>("candidate");
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("difference");
        QTest::newRow("status") << "exit 3" << QStringList() << "exited with status 3";
        QTest::newRow("crash") << "kill -SEGV $$" << QStringList() << "signal";
        QTest::newRow("hang") << "sleep 60" << QStringList{"--timeout", "0.5"} << "time limit";
        QTest::newRow("no limit") << "true" << QStringList{"--timeout", "1e18"} << "";
        QTest::newRow("stderr, unasked") << "echo x >&2" << QStringList() << "";
        QTest::newRow("stderr") << "echo x >&2" << QStringList{"--compare-stderr"}
                                << "standard error";
        QTest::newRow("file, unasked") << "echo x >out" << QStringList() << "";
        QTest::newRow("file") << "echo x >out" << QStringList{"--compare-files"} << "file out";
    }

    void seesEachKindOfDifference() {
        QFETCH(QString, candidate);
        QFETCH(QStringList, options);
        QFETCH(QString, difference);
        const Result result = compare("true", candidate.toUtf8(), options);
        QCOMPARE(result.status, difference.isEmpty() ? 0 : 1);
        VERIFY_CONTAINS(stringField(result.json["divergence"], "difference"), difference);
        QVERIFY(!QFile::exists(sandbox_.path("out")));
    }

    void triesTheUsersOwnFilesThroughACommand() {
        sandbox_.write("mine.txt", "one\nopen sesame\nthree\n");
        const Result result = compare("true", "! grep -q sesame \"$1\"",
                                      {"--input", "mine.txt", "--cmd", "{binary} {input}"});
        QCOMPARE(stringField(result.json["divergence"], "origin"), sandbox_.path("mine.txt"));
        QCOMPARE(stringField(result.json["divergence"], "input_preview"), "\"sesame\"");
    }

    void saysWhenTheEvidenceIsWeak() {
        VERIFY_CONTAINS(compare("echo same", "echo same").warnings(),
                        "No input changed the output");
        const Result unsteady = compare("date +%N", "date +%N");
        QCOMPARE(stringField(unsteady.json, "verdict"), "inconclusive");
        QCOMPARE(unsteady.status, 1);
        VERIFY_CONTAINS(unsteady.warnings(), "disagrees with itself");
    }

    void agreeingToFailIsNoAgreement() {
        const Result result = compare("cat", "cat", {"--cmd", "pythn3 {binary}"});
        QCOMPARE(stringField(result.json, "verdict"), "inconclusive");
        VERIFY_CONTAINS(result.warnings(), "pythn3: not found");
    }

    void refusesWhatCannotRun() {
        QCOMPARE(
            sandbox_.runCli({"differential", "--reference", "nothing", "--candidate", "/bin/true"})
                .code,
            2);
        QCOMPARE(compare("true", "true", {"--cmd", "true"}).status, 2);
        QCOMPARE(compare("true", "true", {"--input", "missing"}).status, 2);
    }

    void shrinkingKeepsTheFailure() {
        for (int trial = 0; trial < 100; ++trial) {
            const QByteArray input = generatedInput(1, trial, {}).bytes;
            QCOMPARE(generatedInput(1, trial, {}).bytes, input);
            const char needed = input[input.size() / 2];
            QCOMPARE(shrinkInput(
                         input, 400,
                         [needed](const QByteArray& smaller) { return smaller.contains(needed); }),
                     QByteArray(1, needed));
        }
    }

private:
    Result compare(const QByteArray& reference, const QByteArray& candidate,
                   QStringList options = {}) const {
        options += options.contains("--trials") ? QStringList() : QStringList{"--trials", "20"};
        const ProcessResult result =
            sandbox_.runCli(QStringList{"differential", "--json", "--reference",
                                        sandbox_.writeScript("reference", reference), "--candidate",
                                        sandbox_.writeScript("other/candidate", candidate)} +
                            options);
        return {result.code, require(parseJson(result.output))};
    }

    Sandbox sandbox_;
};

REGISTER_TEST(DifferentialTest)

} // namespace gccai::test

#include "differential_test.moc"

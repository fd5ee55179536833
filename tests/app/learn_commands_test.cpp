#include "core/corpus/corpus_store.h"
#include "core/files/file_io.h"
#include "core/learn/training_notice.h"
#include "core/policy/policy_check.h"
#include "core/tune/opening.h"
#include "tests/support/plugin_run.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

constexpr auto shippedPolicy = GCC_AI_SOURCE_DIR "/resources/policies/size.policy";

/// -Os makes a jump of a call at the end. That pays in the small function, but the large one then
/// restores its registers at each of its exits.
QByteArray programWithTailCalls(int number, bool isLarge) {
    QString code = "int use(int);\nint f(int x, int y) {\n";
    code += isLarge ? "int a = use(x), b = use(y), c = use(a), d = use(b);\n" : "";
    for (int exit = 0; exit < (isLarge ? 6 + number % 12 : 0); ++exit) {
        code += QString("int use%1(int);\nif (use(x + y + a + b + c + d) == %1) return use%1(x);\n")
                    .arg(exit);
    }
    return (code + QString("return use(x + %1);\n}\n").arg(number + 1)).toUtf8();
}

} // namespace

class LearnCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        sandbox_ = std::make_unique<Sandbox>();
        for (const char* name : {"arrays.c", "calculator.c", "main.c", "loops.h"}) {
            sandbox_->write(QString("loops/") + name, exampleFile(QString("loops/") + name));
        }
        sandbox_->write("small.c", programWithTailCalls(0, false));
        sandbox_->write("large.c", programWithTailCalls(0, true));
    }

    void aCorpusHoldsWhatRebuildsShowAndLoadsInPandas() {
        const QStringList options{"--source",
                                  "large.c",
                                  "--project",
                                  "loops",
                                  "--out",
                                  "c",
                                  "--options=-fno-optimize-sibling-calls,-Oz"};
        const Json result = ask("corpus", options);
        QCOMPARE(result["workloads"].size(), 2U);
        const qint64 saved =
            textOf("large.c", {}) - textOf("large.c", {"-fno-optimize-sibling-calls"});
        QVERIFY(saved > 0);
        const ProcessResult pandas = sandbox_->run(
            "/usr/bin/python3",
            {"-c", "import pandas\n"
                   "t = pandas.read_json('c/corpus.jsonl', lines=True)\n"
                   "f, u = t[t.event == 'function'], t[t.event == 'unit']\n"
                   "print(*t.schema.unique(), len(u), len(t[t.event == 'variant']),\n"
                   "      f.gimple_statements.sum() == u.total_gimple_statements.sum(),\n"
                   "      f[f.symbol == 'f'].gains.iloc[0]['-fno-optimize-sibling-calls'])"});
        QCOMPARE(pandas.output + pandas.errors,
                 "gcc-ai.corpus.v1 4 4 True " + QByteArray::number(saved) + '\n');
        QVERIFY(!QFile::exists(sandbox_->path("loops/.gcc-ai")));
    }

    void itResumesAndSkipsWhatFails() {
        sandbox_->write("broken.c", "int f(");
        const QStringList options{"--source", "small.c", "--source", "broken.c",     "--source",
                                  "large.c",  "--out",   "c",        "--options=-Oz"};
        const Json first = ask("corpus", options);
        QCOMPARE(first["resumed"].get<int>(), 0);
        VERIFY_CONTAINS(stringField(first["workloads"][0], "problem"), "broken.c does not compile");
        QCOMPARE(ask("corpus", options)["resumed"].get<int>(), 2);

        sandbox_->write("broken.c", "int f(void) { return 1; }");
        sandbox_->write("small.c", programWithTailCalls(5, false));
        const Json third = ask("corpus", options);
        QCOMPARE(third["resumed"].get<int>(), 1);
        QCOMPARE(stringField(third["workloads"][0], "problem"), "");
    }

    void shardsMergeToTheWholeInAnyOrder() {
        const QStringList programs{"--source",  "small.c", "--source",     "large.c",
                                   "--project", "loops",   "--options=-Oz"};
        ask("corpus", programs + QStringList{"--out", "whole"});
        QCOMPARE(
            ask("corpus", programs + QStringList{"--out", "one", "--shard", "1/2"})["workloads"]
                .size(),
            2U);
        ask("corpus", programs + QStringList{"--out", "two", "--shard", "2/2"});
        ask("corpus", {"--out", "forth", "--merge", "one", "--merge", "two"});
        ask("corpus",
            {"--out", "back", "--merge", "two/corpus.jsonl", "--merge", "one", "--merge", "two"});
        QCOMPARE(sandbox_->read("forth/corpus.jsonl"), sandbox_->read("whole/corpus.jsonl"));
        QCOMPARE(sandbox_->read("back/corpus.jsonl"), sandbox_->read("whole/corpus.jsonl"));

        const QByteArray shard = sandbox_->read("two/corpus.jsonl");
        const QByteArray version = testToolchain().compiler.version.toUtf8();
        sandbox_->write("old.jsonl", QByteArray(shard).replace(version, "3.4.6"));
        sandbox_->write("new.jsonl", QByteArray(shard).replace("corpus.v1", "corpus.v2"));
        const QByteArray before = sandbox_->read("one/corpus.jsonl");
        VERIFY_CONTAINS(errorOf("corpus", {"--out", "one", "--merge", "old.jsonl"}),
                        "it has GCC 3.4.6");
        VERIFY_CONTAINS(errorOf("corpus", {"--out", "one", "--merge", "new.jsonl"}), "corpus.v2");
        VERIFY_CONTAINS(
            errorOf("corpus", {"--out", "one", "--source", "small.c", "--passes", "ccp"}),
            "cannot be mixed");
        QCOMPARE(sandbox_->read("one/corpus.jsonl"), before);
    }

    void addingToACopiedCorpusKeepsItsWorkloads() {
        ask("corpus", {"--source", "small.c", "--out", "first", "--options=-Oz"});
        const QByteArray copied = sandbox_->read("first/corpus.jsonl");
        sandbox_->write("copy/corpus.jsonl", copied);
        const Json result =
            ask("corpus", {"--source", "large.c", "--out", "copy", "--options=-Oz"});
        QCOMPARE(result["workloads"].size(), 2U);
        QVERIFY(sandbox_->read("copy/corpus.jsonl").contains(copied));
    }

    void theLabGivesEachVariantAnInterval() {
        const Json result = ask(
            "corpus", {"--project", "loops", "--out", "c", "--passes", "ivopts", "--runs", "8"});
        QCOMPARE(stringField(result, "objective"), "time");
        const Json& variant = result["workloads"][0]["variants"][0];
        QVERIFY(variant["pairs"] >= 8);
        QVERIFY(variant["low_percent"] < variant["high_percent"]);
    }

    void aRuleFromWholeProgramsTestsTheUnitsTotal() {
        QStringList options{"--out", "c", "--passes", "tailc", "--objective", "size"};
        for (int number = 0; number < 12; ++number) {
            options << "--source"
                    << sandbox_->write(QString("p%1.c").arg(number),
                                       programWithTailCalls(number, number % 2 == 0));
        }
        ask("corpus", options);
        const QStringList search{"--corpus", "c", "--policy-out", "learned", "--report", "report"};
        const Json refused = ask("synthesize", search + QStringList{"--min-support", "7"});
        VERIFY_CONTAINS(stringField(refused["refusals"][0], "reason"), "support of 6");
        QVERIFY(!QFile::exists(sandbox_->path("learned")));

        QCOMPARE(ask("synthesize", search)["rules"].size(), 1U);
        QCOMPARE(Json::parse(sandbox_->read("report"))["rules"][0]["accuracy_percent"], 100);
        VERIFY_CONTAINS(sandbox_->read("learned"), "disable_pass=tailc if total_");
        const Json evaluation =
            ask("evaluate", {"--policy", "learned", "--source", "large.c", "--source", "small.c"});
        QVERIFY(wayIn(evaluation, 0, "policy") < 0);
        QCOMPARE(wayIn(evaluation, 1, "policy"), 0);
        VERIFY_CONTAINS(evaluation["projects"][0]["warnings"].get<QStringList>().join(' '),
                        "large.c was in the training set: it shares a source with p0.c");
        QVERIFY(evaluation["projects"][1]["warnings"].empty());
    }

    void thePluginChoosesWhatTheTrainedModelPredicts() {
        QByteArray code;
        for (int number = 0; number < 120; ++number) {
            code += programWithTailCalls(number, number % 2 == 0)
                        .replace(" f(", " f" + QByteArray::number(number) + '(');
        }
        // A model heeds a function by its size.
        code.replace("int y) {",
                     "int y) { extern volatile int v;" + QByteArray("v = 1;").repeated(20));
        sandbox_->write("many.c", code);
        ask("corpus",
            {"--source", "many.c", "--out", "c", "--options=-fno-optimize-sibling-calls"});
        QDir().mkpath(sandbox_->path("models"));
        const Json trained = ask("train", {"--corpus", "c", "--use", "decide", "--model-out",
                                           "models/a.model", "--policy-out", "a.policy"});
        QVERIFY(trained["largest_disagreement"] < 1e-5);
        const QStringList chosen =
            ask("audit", {"--policy", "a.policy", "--source", "many.c"})["rules"][0]["symbols"];
        QVERIFY(chosen.size() > 10 && chosen.size() < 110);
        const policy::Model model = require(readModelFile(sandbox_->path("models/a.model"))).model;
        JobContext job;
        const Corpus corpus = require(loadCorpus(sandbox_->path("c"), job));
        for (const CorpusFunction& function : corpus.workloads.front().functions) {
            QCOMPARE(chosen.contains(function.record.symbol),
                     !model.decide(function.inputs).empty());
        }
        const Json explained = ask("explain", {"--corpus", "c", "--function", chosen.first(),
                                               "--model", "models/a.model"});
        QCOMPARE(explained["functions"][0]["actions"][0]["try"], 1);
        QVERIFY(explained["functions"][0]["actions"][0]["reasons"][0]["contribution"] > 0);

        sandbox_->write("models/a.model", sandbox_->read("models/a.model") + '\n');
        VERIFY_CONTAINS(errorOf("evaluate", {"--policy", "a.policy", "--source", "small.c"}),
                        "models/a.model is damaged");
    }

    void anEvaluationIsOfRealRebuilds() {
        sandbox_->write("broken.c", "int f(");
        const Json result = ask("evaluate", {"--policy", shippedPolicy, "--source", "large.c",
                                             "--source", "broken.c", "--project", "loops"});
        const auto changeWith = [this](const QStringList& flags) {
            return 100.0 * textOf("large.c", flags) / textOf("large.c", {}) - 100;
        };
        const QStringList plugin = pluginFlags(testToolchain(), {}, {.file = shippedPolicy});
        QVERIFY(std::abs(wayIn(result, 0, "policy") - changeWith(plugin)) < 1e-9);
        QVERIFY(std::abs(wayIn(result, 0, "-Oz") - changeWith({"-Oz"})) < 1e-9);
        VERIFY_CONTAINS(stringField(result["projects"][1], "problem"), "does not compile");
        QCOMPARE(stringField(result["projects"][2], "differential"), "agrees");
        QCOMPARE(result["projects"][2]["deterministic"], true);
        const Json& summary = result["ways"].back();
        QCOMPARE(summary["change_percent"]["projects"], 2);
        QCOMPARE(summary["worst_change_percent"].get<double>(),
                 std::max(wayIn(result, 0, "policy"), wayIn(result, 2, "policy")));
        QCOMPARE(ask("evaluate", {"--run", stringField(result, "run")}), result);
    }

    void eachProgramCanHaveItsOwnDirectory() {
        QStringList arguments{"--policy", shippedPolicy, "--own-directories"};
        for (const QString name : {"one", "two"}) {
            sandbox_->write(name + "/headers/" + name + ".h", "enum { FACTOR = 3 };\n");
            const QString code = "#include <" + name + ".h>\nint f(int n) { return n * FACTOR; }\n";
            arguments << "--source" << sandbox_->write(name + "/a.c", code.toUtf8());
        }
        const Json result =
            Json::parse(sandbox_
                            ->runCli(QStringList{"evaluate", "--json"} << arguments << "--"
                                                                       << "-Iheaders")
                            .output);
        QCOMPARE(result["ways"].back()["change_percent"]["projects"], 2);
    }

    void aSearchIsEvaluatedWithoutAPolicy() {
        const Json result = ask("evaluate", {"--source", "large.c", "--builds", "2"});
        QVERIFY(wayIn(result, 0, "guided search") < 0);
        QVERIFY(std::isnan(wayIn(result, 0, "policy")));
    }

    void flagsThatBreakAProgramAreNamed() {
        sandbox_->write("ends.c", "#ifndef STATUS\n#define STATUS 0\n#endif\n"
                                  "int main(void) { return STATUS; }\n");
        sandbox_->write("policy", "option=-fno-gcse\n");
        const Json result =
            ask("evaluate", {"--policy", "policy", "--source", "ends.c", "--objective", "time",
                             "--runs", "5", "--differential-trials", "0", "--flags=-DSTATUS=1"});
        VERIFY_CONTAINS(result["projects"][0]["warnings"].get<QStringList>().join(' '),
                        "ends.c has no result with -DSTATUS=1: it exited with status 1");
    }

    void aPolicyThatChangesAnOutputFailsTheEvaluation() {
        sandbox_->write("depth.c", "#include <stdio.h>\n"
                                   "__attribute__((noipa)) char* inner(void) {\n"
                                   "    return __builtin_frame_address(0); }\n"
                                   "__attribute__((noipa)) char* outer(void) { return inner(); }\n"
                                   "int main(void) { printf(\"%td\", inner() - outer()); }\n");
        sandbox_->write("policy", "option=-fno-optimize-sibling-calls\n");
        const ProcessResult run = sandbox_->runCli(
            {"evaluate", "--policy", "policy", "--source", "depth.c", "--", "-Os"});
        QCOMPARE(run.code, 1);
        VERIFY_CONTAINS(run.output, "The policy breaks depth.c");
    }

    void aGuidedSearchBeatsOneWithoutAModel() {
        const auto bestWith = [this](const QStringList& options) {
            const Json result =
                ask("tune", options + QStringList{"--project", "loops", "--builds", "8"});
            return result["builds"] <= 8 ? result["best"]["text_bytes"].get<int>() : -1;
        };
        const int guided = bestWith({});
        QVERIFY(guided > 0 && guided < bestWith({"--model", "none"}));
        VERIFY_CONTAINS(errorOf("tune", {"--project", "loops", "--model", "small.c"}),
                        "not a model");
    }

    void theShippedModelsKnowNoTestProject() {
        const QString texts =
            require(readRankingModel({})).text +
            require(modelsOfPolicy(require(readPolicyFile(shippedPolicy)))).at(0).text;
        const QString manifest =
            require(readFile(GCC_AI_SOURCE_DIR "/packaging/corpus-manifest.txt"));
        const QString cards = require(readFile(GCC_AI_SOURCE_DIR "/resources/policies/README.md"));
        int trained = 0;
        for (const QRegularExpressionMatch& line :
             QRegularExpression(R"(\n([\w.+-]+) *\| (train|test))").globalMatch(manifest)) {
            const bool isKnown = !warningOfOverlap(texts, line.captured(1), {}).isEmpty();
            QCOMPARE(isKnown, line.captured(2) == "train");
            VERIFY_CONTAINS(cards, line.captured(1));
            trained += isKnown ? 1 : 0;
        }
        QVERIFY(trained >= 30);
    }

private:
    [[nodiscard]] ProcessResult runCommand(const QString& command,
                                           const QStringList& options) const {
        const bool compiles = options.contains("--source") || options.contains("--project");
        return sandbox_->runCli(QStringList{command, "--json"} + options +
                                (compiles ? QStringList{"--", "-Os"} : QStringList()));
    }

    Json ask(const QString& command, const QStringList& options) {
        const ProcessResult result = runCommand(command, options);
        if (!result.succeeded()) {
            qFatal("%s%s", result.output.constData(), result.errors.constData());
        }
        return Json::parse(result.output);
    }

    [[nodiscard]] QString errorOf(const QString& command, const QStringList& options) const {
        const ProcessResult result = runCommand(command, options);
        return result.code == 2 ? stringField(Json::parse(result.output), "error") : QString();
    }

    [[nodiscard]] int textOf(const QString& source, const QStringList& flags) const {
        sandbox_->run("gcc", QStringList{"-Os", "-c", source, "-o", "sized.o"} + flags);
        const QString sizes = sandbox_->run("size", {"-A", "sized.o"}).output;
        return QRegularExpression(R"(\.text +(\d+))").match(sizes).captured(1).toInt();
    }

    static double wayIn(const Json& evaluation, int project, const char* name) {
        for (const Json& way : evaluation["projects"][project]["ways"]) {
            if (way["way"] == name) {
                return way["change_percent"];
            }
        }
        return NAN;
    }

    std::unique_ptr<Sandbox> sandbox_;
};

REGISTER_TEST(LearnCommandsTest)

} // namespace gccai::test

#include "learn_commands_test.moc"

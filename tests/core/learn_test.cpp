#include "core/corpus/corpus_lines.h"
#include "core/files/file_io.h"
#include "core/learn/model_choice.h"
#include "core/learn/synthesis.h"
#include "core/learn/training.h"
#include "core/learn/training_notice.h"
#include "core/policy/policy_check.h"
#include "core/stats/paired.h"
#include "core/tune/opening.h"
#include "plugin/policy/sha256.h"
#include "tests/support/planted_corpus.h"
#include "tests/support/random_text.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

qint64 paysWithManyLoops(const FeatureValues& features, int /*action*/) {
    return features[feature("loops")] >= 60 ? 10 : -10;
}

RuleFinding findingIn(const Corpus& corpus, const SynthesisRequest& request = {}) {
    JobContext job;
    return require(synthesize(corpus, request, job)).findings.front();
}

Training trained(const Corpus& corpus, policy::Model::Use use) {
    JobContext job;
    return require(train(corpus, {.use = use}, job));
}

} // namespace

class LearnTest : public QObject {
    Q_OBJECT

private slots:
    void recoversAPlantedRuleThroughNoise() {
        RandomText random(1);
        const Corpus corpus = plantedCorpus(10, 100, {"ccp"}, [&](const auto& features, int) {
            return paysWithManyLoops(features, 0) * (random.below(10) == 0 ? -1 : 1);
        });
        JobContext job;
        const Synthesis synthesis = require(synthesize(corpus, {}, job));
        const RuleFinding& rule = synthesis.findings.front();
        QCOMPARE(rule.refusal, "");
        QVERIFY(rule.accuracyPercent > 85 && rule.accuracyPercent < 95);
        QCOMPARE(rule.supportInside + rule.supportOutside, 1000);
        VERIFY_CONTAINS(synthesis.policy, "\ndisable_pass=ccp if loops>=60\n");
        VERIFY_OK(checkPolicy(synthesis.policy, {}, false).verdict("policy"));
    }

    void recoversAConjunctionThatNoStumpShows() {
        const RuleFinding rule = findingIn(plantedCorpus(10, 200, {"-Oz"}, [](const auto& of, int) {
            return of[feature("calls")] < 40 && of[feature("branches")] >= 70 ? 10 : -10;
        }));
        QCOMPARE(rule.refusal, "");
        QStringList conditions = rule.conditions.split(" && ");
        conditions.sort();
        QCOMPARE(conditions, (QStringList{"branches>=70", "calls<40"}));
    }

    void refusesShuffledLabels() {
        for (const int functions : {2, 100}) {
            for (quint32 seed = 1; seed <= 10; ++seed) {
                Corpus corpus = plantedCorpus(12, functions, {"ccp"}, paysWithManyLoops);
                std::vector<std::vector<qint64>*> labels;
                for (CorpusWorkload& workload : corpus.workloads) {
                    for (CorpusFunction& function : workload.functions) {
                        labels.push_back(&function.gains);
                    }
                }
                RandomText random(seed);
                for (int place = 1; place < std::ssize(labels); ++place) {
                    std::swap(*labels[place], *labels[random.below(place + 1)]);
                }
                JobContext job;
                const Synthesis synthesis = require(synthesize(corpus, {}, job));
                QCOMPARE(synthesis.policy, "");
                QVERIFY(!synthesis.findings.front().refusal.isEmpty());
            }
        }
    }

    void eachRefusalHasItsOwnReason() {
        const Corpus sound = plantedCorpus(6, 50, {"ccp"}, paysWithManyLoops);
        VERIFY_CONTAINS(findingIn(sound, {.leastSupport = 200}).refusal, "needs 200");
        VERIFY_CONTAINS(findingIn(sound, {.marginPoints = 50}).refusal, "does not beat");
        VERIFY_CONTAINS(findingIn(plantedCorpus(1, 50, {"ccp"}, paysWithManyLoops)).refusal,
                        "none can be held out");
        RandomText random(2);
        const Corpus costly = plantedCorpus(6, 200, {"ccp"}, [&](const auto& features, int) {
            return paysWithManyLoops(features, 0) < 0 ? 0 : random.below(10) == 0 ? -100 : 1;
        });
        VERIFY_CONTAINS(findingIn(costly).refusal, "is not positive");
    }

    void copiesCannotVouchForEachOther() {
        Corpus corpus = plantedCorpus(8, 30, {"ccp"}, paysWithManyLoops);
        QCOMPARE(findingIn(corpus).refusal, "");
        for (CorpusWorkload& workload : corpus.workloads) {
            workload.functions = corpus.workloads.front().functions;
        }
        QCOMPARE(observationsOf(corpus, 5, 1).all.size(), 30U);
        VERIFY_CONTAINS(findingIn(corpus).refusal, "none can be held out");
    }

    void aWorkloadLiesInOneFold() {
        const Corpus corpus = plantedCorpus(7, 5, {"ccp"}, paysWithManyLoops);
        QHash<const CorpusWorkload*, int> folds;
        for (const Observation& observation : observationsOf(corpus, 5, 1).all) {
            QCOMPARE(observation.fold, folds.value(observation.workload, observation.fold));
            folds.insert(observation.workload, observation.fold);
        }
        QCOMPARE(QSet(folds.begin(), folds.end()).size(), 5);
    }

    void aModelLearnsWhereAnActionPaysAndAbstainsElsewhere() {
        const Corpus corpus = plantedCorpus(
            5, 400, {"-fno-gcse", "-fno-ivopts"}, [](const auto& features, int action) {
                return action == 0 ? -5 : paysWithManyLoops(features, 0);
            });
        const Training training = trained(corpus, policy::Model::Use::Decide);
        QVERIFY(training.largestDisagreement < 1e-5);
        QCOMPARE(trained(corpus, policy::Model::Use::Decide).file.text, training.file.text);

        std::string fault;
        const policy::Model model =
            policy::parseModel(training.file.text.toStdString(), fault).value_or(policy::Model());
        QCOMPARE(model.actions.size(), 1U);
        QCOMPARE(optionsOf(model.actions.front()), "-fno-ivopts");
        for (const CorpusFunction& function : corpus.workloads.front().functions) {
            const policy::Forest& forest = model.actions.front().gain;
            QCOMPARE(forest.predict(function.inputs),
                     training.file.model.actions.front().gain.predict(function.inputs));
            if (std::abs(function.inputs[feature("loops")] - 60) > 4) {
                QCOMPARE(model.decide(function.inputs).empty(), function.gains[1] < 0);
                const policy::Contributions moves = forest.explain(function.inputs);
                QVERIFY(moves[feature("loops")] * static_cast<double>(function.gains[1]) > 10);
            }
        }
    }

    void aLikelyLossDoesNotShareATryWithALikelyGain() {
        const QStringList actions =
            QString("-fno-gcse -fno-ivopts -fno-dce -fno-dse -fno-tree-pre "
                    "-fno-tree-ter -fno-tree-vrp -fno-tree-ch -fno-tree-sink")
                .split(' ');
        RandomText random(3);
        const Corpus corpus = plantedCorpus(4, 200, actions, [&](const auto&, int action) {
            return action < 4 ? 6 : random.below(4) == 0 ? 8 : -30;
        });
        const policy::Model model = trained(corpus, policy::Model::Use::Rank).file.model;
        for (const auto& tries :
             {planTries(model, corpus.workloads.front().functions.front().inputs),
              model.fixedList}) {
            QCOMPARE(tries.size(), 7U);
            std::size_t tried = 0;
            for (const std::vector<int>& set : tries) {
                QVERIFY(set.size() <= 1 || std::ranges::max(set) < 4);
                tried += set.size();
            }
            QCOMPARE(tried, 9U);
        }
    }

    void aDamagedModelIsRefusedOrStillSafe() {
        const QByteArray text =
            trained(plantedCorpus(3, 100, {"-Oz"}, paysWithManyLoops), policy::Model::Use::Rank)
                .file.text;
        std::string fault;
        const auto parsed = [&fault](const QByteArray& bytes) {
            return policy::parseModel(bytes.toStdString(), fault);
        };
        const std::optional<policy::Model> saved = parsed(
            "\xEF\xBB\xBF\r\n" + QByteArray(text).replace(' ', "  ").replace('\n', "\r\n\r\n"));
        QVERIFY2(saved && parsed(QByteArray(text).replace('\n', '\r')), fault.c_str());
        QVERIFY(text.endsWith(modelText(saved.value_or(policy::Model()), {}).substr(16).c_str()));

        for (const auto& [damaged, cause] : QList<std::pair<QByteArray, QString>>{
                 {text.chopped(5), "cut short"},
                 {QByteArray(text).replace("model.v1", "model.v2"), "newer release"},
                 {QByteArray(text).replace("-Oz", "-ffast-math"), "not among the tested"},
                 {QByteArray(text).replace("\nend",
                                           "\ntree " + QByteArray("0<1:0 ").repeated(9999)),
                  "damaged"},
                 {QByteArray(text).replace("\nend", "\ntree 100<1:0 1 2\nuse decide\nend"),
                  "effects of passes"}}) {
            QVERIFY(!parsed(damaged));
            VERIFY_CONTAINS(QString::fromStdString(fault), cause);
        }
        RandomText random(4);
        for (int round = 0; round < 500; ++round) {
            fault.clear();
            const std::optional<policy::Model> model = parsed(random.damage(text));
            QCOMPARE(model.has_value(), fault.empty());
            QVERIFY(!model || planTries(*model, {}).size() <= 1);
        }
    }

    void corpusLinesSurviveSavingAndRefuseDamage() {
        const QByteArray lines =
            linesOfWorkload(plantedCorpus(1, 3, {"ccp"}, paysWithManyLoops).workloads.front());
        for (const QByteArray& saved :
             {lines, "\xEF\xBB\xBF" + QByteArray(lines).replace('\n', "\r\n\r\n")}) {
            QCOMPARE(linesOfWorkload(require(readWorkloadLines(saved)).front()), lines);
        }
        VERIFY_FAILS_WITH(readWorkloadLines(lines.left(lines.lastIndexOf('\n', -2))), "missing");
        VERIFY_FAILS_WITH(readWorkloadLines(QByteArray(lines).replace("corpus.v1", "corpus.v2")),
                          "gcc-ai.corpus.v2");
        RandomText random(5);
        for (int round = 0; round < 300; ++round) {
            const auto read = readWorkloadLines(random.damage(lines));
            QVERIFY(read ? read->size() == 1 : !read.problem().message.isEmpty());
        }
    }

    void aTrainingProgramIsKnownUnderAnotherName() {
        Corpus corpus = plantedCorpus(1, 1, {"ccp"}, paysWithManyLoops);
        corpus.workloads.front().sourceDigests = {{"w0000.c", sha256("code")}};
        const QString notice = trainingNotice(corpus);
        VERIFY_CONTAINS(warningOfOverlap(notice, "copy", {sha256("code")}), "shares a source");
        VERIFY_CONTAINS(warningOfOverlap(notice, "w0000", {sha256("newer")}), "of that name");
        QCOMPARE(warningOfOverlap(notice, "other", {sha256("newer")}), "");
    }

    void thePluginsHashIsSha256() {
        for (int length = 0; length < 200; ++length) {
            const QByteArray bytes(length, static_cast<char>(length + 100));
            QCOMPARE(QString::fromStdString(policy::sha256Of(bytes.toStdString())), sha256(bytes));
        }
    }

    void anActionThatFailedHasNoMeasuredGain() {
        const policy::Model model = require(readRankingModel({})).model;
        const QString action = optionsOf(model.actions.front());
        const CorpusFunction function{.cost = 200, .gains = {10}};
        const auto gainAfter = [&](Verdict verdict) {
            const CorpusWorkload workload{.design = {.actions = {action}},
                                          .variants = {{.variant = action, .verdict = verdict}}};
            const std::vector<ActionChoice> choices = choicesFor(function, workload, model);
            return std::ranges::find(choices, action, &ActionChoice::action)->measuredGain;
        };
        QVERIFY(gainAfter(Verdict::Improves) == 5.0);
        QVERIFY(!gainAfter(Verdict::BuildFailed));
    }

    void intervalsOverProjectsAreStudents() {
        QCOMPARE(qRound(1000 * intervalOfMean({1, 2, 3, 4, 5}).high), 4963);
        std::vector<double> many(21);
        std::iota(many.begin(), many.end(), -10);
        QCOMPARE(qRound(100 * intervalOfMean(many).high), 282);
        QCOMPARE(signTest(5, 0), 1.0 / 32);
        QCOMPARE(signTest(8, 2), 56.0 / 1024);
    }
};

REGISTER_TEST(LearnTest)

} // namespace gccai::test

#include "learn_test.moc"

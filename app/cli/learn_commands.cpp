#include "app/cli/program_options.h"
#include "app/cli/text_table.h"
#include "core/corpus/corpus_store.h"
#include "core/files/file_io.h"
#include "core/files/machine_trouble.h"
#include "core/learn/evaluation_job.h"
#include "core/learn/evaluation_report.h"
#include "core/learn/model_choice.h"
#include "core/learn/synthesis_report.h"
#include "core/learn/training.h"
#include "core/policy/policy_check.h"
#include "core/tune/opening.h"

namespace gccai {
namespace {

void addCorpusOption(CLI::App& parser, QString& corpus) {
    addText(parser, "--corpus", corpus, "What gcc-ai corpus made")->type_name("DIR")->required();
}

class SynthesizeCommand : public Command {
public:
    explicit SynthesizeCommand(CLI::App& parent)
        : Command(parent, "synthesize", "Learn rules from a corpus, or say why there are none") {
        CLI::App& parser = options();
        addCorpusOption(parser, request_.corpus);
        addText(parser, "--policy-out", request_.policyOut, "Write the rules here, if any hold")
            ->type_name("FILE");
        addText(parser, "--report", request_.report, "Write each rule and refusal here, as JSON")
            ->type_name("FILE");
        parser.add_option("--folds", request_.folds, "Each holds out some workloads")
            ->capture_default_str();
        parser
            .add_option("--margin", request_.marginPoints, "Points of accuracy over the majority")
            ->capture_default_str();
        parser.add_option("--min-support", request_.leastSupport, "On each side of a split")
            ->capture_default_str();
        parser.add_option("--max-conditions", request_.mostConditions, "In one rule")
            ->capture_default_str();
        parser.add_option("--seed", request_.seed, "Of the folds")->capture_default_str();
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        resolveGiven({&request_.corpus, &request_.policyOut, &request_.report});
        const Outcome<Synthesis> synthesis = runSynthesis(request_, invocation.job);
        if (!synthesis) {
            return synthesis.problem();
        }
        return Answer{.text = textTable(findingTable(*synthesis), {2, 3, 4, 5, 6}) + '\n' +
                              describeSynthesis(*synthesis).toUtf8() + '\n',
                      .json = synthesisAsJson(*synthesis)};
    }

private:
    SynthesisRequest request_;
};

class TrainCommand : public Command {
public:
    explicit TrainCommand(CLI::App& parent)
        : Command(parent, "train", "Train a model on a corpus of single functions") {
        CLI::App& parser = options();
        addCorpusOption(parser, request_.corpus);
        parser.add_option("--use", use_, "rank, for Tune; or decide, in one build")
            ->check(CLI::IsMember({"rank", "decide"}))
            ->capture_default_str();
        addText(parser, "--model-out", request_.modelOut, "Write the model here")
            ->type_name("FILE")
            ->required();
        addText(parser, "--policy-out", request_.policyOut, "Write a policy that pins it here")
            ->type_name("FILE");
        parser.add_option("--seed", request_.seed, "Of the trees")->capture_default_str();
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        resolveGiven({&request_.corpus, &request_.modelOut, &request_.policyOut});
        request_.use = use_ == "rank" ? policy::Model::Use::Rank : policy::Model::Use::Decide;
        const Outcome<Corpus> corpus = loadCorpus(request_.corpus, invocation.job);
        const Outcome<Training> training =
            corpus ? trainAndSave(*corpus, request_, invocation.job) : corpus.problem();
        if (!training) {
            return training.problem();
        }
        return Answer{.text = training->describe().toUtf8() + '\n',
                      .json = {{"model", request_.modelOut},
                               {"sha256", sha256(training->file.text)},
                               {"actions", training->file.model.actions.size()},
                               {"functions", training->functions},
                               {"workloads", training->workloads},
                               {"largest_disagreement", training->largestDisagreement}}};
    }

private:
    TrainingRequest request_;
    std::string use_ = "rank";
};

class ExplainCommand : public Command {
public:
    explicit ExplainCommand(CLI::App& parent)
        : Command(parent, "explain", "Say what a model chooses for a corpus's function, and why") {
        addCorpusOption(options(), corpus_);
        addText(options(), "--function", symbol_, "Its symbol")->type_name("NAME")->required();
        addText(options(), "--model", model_, "[the shipped one that ranks]")->type_name("FILE");
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        const Outcome<ModelFile> file =
            model_.isEmpty() ? readRankingModel({}) : readModelFile(model_);
        const Outcome<Corpus> corpus = file ? loadCorpus(corpus_, invocation.job) : file.problem();
        if (!corpus) {
            return corpus.problem();
        }
        Answer answer{.json = {{"functions", Json::array()}}};
        for (const CorpusWorkload& workload : corpus->workloads) {
            for (const CorpusFunction& function : workload.functions) {
                if (function.cost > 0 && function.record.symbol == symbol_) {
                    add(workload, choicesFor(function, workload, file->model), file->model, answer);
                }
            }
        }
        return answer.text.isEmpty() ? Outcome<Answer>(failure(
                                           "The corpus has no measured function " + symbol_ + '.'))
                                     : answer;
    }

private:
    void add(const CorpusWorkload& workload, const std::vector<ActionChoice>& choices,
             const policy::Model& model, Answer& answer) const {
        answer.text += QString("%1, in %2. %3\n")
                           .arg(symbol_, workload.name, describeChoices(choices, model))
                           .toUtf8() +
                       textTable(choiceTable(choices, model), {1, 2, 3});
        Json actions = Json::array();
        for (const ActionChoice& choice : choices) {
            Json reasons = Json::array();
            for (const Reason& reason : choice.reasons) {
                reasons.push_back({{"input", reason.input},
                                   {"value", reason.value},
                                   {"contribution", reason.contribution}});
            }
            actions.push_back({{"action", choice.action},
                               {"try", choice.tryNumber},
                               {"predicted_percent", choice.predictedGain},
                               {"measured_percent", choice.measuredGain},
                               {"reasons", reasons}});
        }
        answer.json["functions"].push_back({{"workload", workload.id}, {"actions", actions}});
    }

    QString corpus_;
    QString symbol_;
    QString model_;
};

class EvaluateCommand : public ProgramCommand {
public:
    explicit EvaluateCommand(CLI::App& parent)
        : ProgramCommand(parent, "evaluate",
                         "Rebuild each --source or --project under a policy, beside GCC's flags",
                         Takes::Each) {
        CLI::App& parser = options();
        addText(parser, "--policy", request_.policyFile, "The policy")->type_name("FILE");
        addText(parser, "--objective", objective_, "size, instructions or time [size]")
            ->type_name("NAME");
        addList(parser, "--flags", request_.flagSets,
                "More flags to compare with, as --flags='-Oz -fno-gcse'; may be repeated");
        parser.add_option("--builds", request_.builds,
                          "Also search with this budget, guided and by the fixed list");
        addText(parser, "--model", request_.model, "For that search [the one that is shipped]")
            ->type_name("FILE");
        addText(parser, "--benchmark-cmd", request_.benchmarkCommand,
                "How to run each program, with {binary} [the program itself]")
            ->type_name("COMMAND");
        parser.add_option("--runs", request_.runs, "The Lab's samples")->capture_default_str();
        parser
            .add_option("--differential-trials", request_.differentialTrials,
                        "Generated inputs for each program; 0 for none")
            ->capture_default_str();
        addText(parser, "--run", storedRun_, "Show this recorded run")
            ->type_name("RUN")
            ->excludes("--policy", "--source", "--project");
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        const Outcome<Evaluation> evaluation =
            storedRun_.isEmpty() ? evaluate(invocation) : loadEvaluation(storedRun_);
        if (!evaluation) {
            return evaluation.problem();
        }
        const QStringList lines =
            remarksOn(*evaluation) + QStringList{describeEvaluation(*evaluation),
                                                 "Recorded in " + evaluation->run.directory};
        Answer answer{.text = textTable(projectTable(*evaluation), {1, 2, 3, 4, 5}) + '\n' +
                              textTable(wayTable(*evaluation)) + '\n' + lines.join('\n').toUtf8() +
                              '\n',
                      .json = evaluationAsJson(*evaluation),
                      .checkHeld = evaluation->isSound()};
        if (std::ranges::count(evaluation->projects, QString(), &ProjectResult::problem) == 0) {
            answer.failure = "No program could be evaluated.";
        }
        for (const ProjectResult& project : evaluation->projects) {
            const QString trouble = machineTroubleIn(project.problem + '\n' + project.fault);
            if (!trouble.isEmpty()) {
                answer.failure = project.name + " could not be evaluated. " + trouble;
            }
        }
        return answer;
    }

private:
    Outcome<Evaluation> evaluate(const Invocation& invocation) {
        resolveGiven({&request_.policyFile, &request_.model});
        const Outcome<Objective> objective = objectiveNamed(objective_);
        const Outcome<QString> text =
            request_.policyFile.isEmpty() ? QString() : readPolicyFile(request_.policyFile);
        if (!objective || !text) {
            return objective ? text.problem() : objective.problem();
        }
        request_.programs = programs(invocation);
        request_.objective = *objective;
        request_.policy = *text;
        return runEvaluation(request_, invocation.job);
    }

    EvaluationRequest request_;
    QString objective_ = "size";
    QString storedRun_;
};

} // namespace

void addLearnCommands(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<SynthesizeCommand>(parent));
    commands.push_back(std::make_unique<TrainCommand>(parent));
    commands.push_back(std::make_unique<ExplainCommand>(parent));
    commands.push_back(std::make_unique<EvaluateCommand>(parent));
}

} // namespace gccai

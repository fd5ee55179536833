#include "app/cli/program_options.h"
#include "app/cli/text_table.h"
#include "core/corpus/corpus_report.h"
#include "core/files/file_io.h"
#include "core/files/machine_trouble.h"

namespace gccai {
namespace {

class CorpusCommand : public ProgramCommand {
public:
    explicit CorpusCommand(CLI::App& parent)
        : ProgramCommand(parent, "corpus",
                         "Measure many programs, each --source or --project by itself",
                         Takes::Each) {
        CLI::App& parser = options();
        addText(parser, "--out", request_.out, "The corpus's folder; what is there is resumed")
            ->type_name("DIR")
            ->required();
        addList(parser, "--passes", request_.passes,
                "Disable each in whole programs, as the Lab does", ',')
            ->type_name("A,B");
        parser.add_flag("--per-function", request_.isPerFunction,
                        "Measure each function, as Tune does [unless --passes is given]");
        addList(parser, "--options", request_.options,
                "Try each in every function, as --options=-Oz,-fno-gcse [28 usual ones]", ',');
        addText(parser, "--objective", objective_,
                "time, instructions or size [time; per function, size]")
            ->type_name("NAME");
        parser.add_option("--runs", request_.runs, "The Lab's samples")->capture_default_str();
        addText(parser, "--benchmark-cmd", request_.benchmarkCommand,
                "How to run each program, with {binary} [the program itself]")
            ->type_name("COMMAND");
        parser.add_option("--timeout", request_.timeLimitSeconds, "Seconds for one run")
            ->capture_default_str();
        addText(parser, "--shard", shard_, "Measure only this part of the workloads")
            ->type_name("I/N");
        parser.add_flag("--slurm", request_.usesSlurm, "Measure as a Slurm job array");
        addList(parser, "--merge", request_.merged, "Add this shard's workloads; may be repeated")
            ->type_name("DIR");
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        CorpusRequest request = request_;
        request.workloads = programs(invocation);
        request.out = resolvePath(request.out);
        request.shard = shard_.section('/', 0, 0).toInt();
        request.shards = shard_.section('/', 1).toInt();
        const char* usual = request.usesLab() ? "time" : "size";
        const Outcome<Objective> objective =
            objectiveNamed(objective_.isEmpty() ? usual : objective_);
        if (!objective) {
            return objective.problem();
        }
        request.objective = *objective;
        const Outcome<CorpusResult> result = runCorpus(request, invocation.job);
        return result ? Outcome(answerFor(*result)) : result.problem();
    }

private:
    static Answer answerFor(const CorpusResult& result) {
        const Corpus& corpus = result.corpus;
        const QStringList lines =
            troublesOf(corpus) + QStringList{describeCorpus(corpus), "Kept in " + corpus.folder};
        Answer answer{.text = textTable(workloadTable(corpus), {1, 2, 3}) + '\n' +
                              lines.join('\n').toUtf8() + '\n',
                      .json = corpusAsJson(result)};
        if (!result.missing.isEmpty()) {
            answer.failure = describeMissing(result);
        } else if (!corpus.workloads.empty() &&
                   std::ranges::count(corpus.workloads, QString(), &CorpusWorkload::problem) == 0) {
            const QString trouble = machineTroubleIn(corpus.workloads.front().problem);
            answer.failure = ("No workload could be measured. " + trouble).trimmed();
        }
        return answer;
    }

    CorpusRequest request_;
    QString objective_;
    QString shard_ = "1/1";
};

} // namespace

void addCorpusCommand(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<CorpusCommand>(parent));
}

} // namespace gccai

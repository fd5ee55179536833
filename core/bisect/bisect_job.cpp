#include "core/bisect/bisect_job.h"

#include "core/bisect/culprit_search.h"
#include "core/files/json_fields.h"
#include "core/ir/function_lookup.h"
#include "core/policy/pass_switches.h"
#include "core/project/run_inputs.h"
#include "core/workspace/run_reader.h"
#include "core/workspace/run_writer.h"

namespace gccai {

auto jsonFields(Culprit& culprit) {
    return std::tuple(field("pass", culprit.pass), field("symbol", culprit.symbol));
}

auto jsonFields(BisectResult& result) {
    return std::tuple(field("culprits", result.culprits), field("cured", result.isCured),
                      field("policy", result.policy),
                      field("curing_switches", result.curingSwitches),
                      field("symptom", result.symptom), field("pass_count", result.passCount),
                      field("builds", result.builds));
}

namespace {

constexpr auto resultEvent = "bisect-result";

QString describeCulprit(const Culprit& culprit) {
    return culprit.symbol.isEmpty() ? culprit.pass
                                    : culprit.pass + " in " + readableName(culprit.symbol);
}

Outcome<BisectResult> bisect(const BisectRequest& request, RunInputs& inputs, JobContext& job) {
    const Outcome<std::unique_ptr<VariantBuilder>> builder =
        VariantBuilder::create(request.recipe, Linking::Required, job);
    if (!builder) {
        return builder.problem();
    }
    TestBench bench(request, **builder, job);
    const Outcome<> learnt = bench.learnFromUnoptimised();
    Outcome<BisectResult> result = learnt ? searchForCulprits(bench) : learnt.problem();
    inputs.add((*builder)->compilers(), (*builder)->sourceDigests());
    return result;
}

} // namespace

QString BisectRequest::commandLine() const {
    QStringList options = recipe.options();
    if (!testCommand.isEmpty()) {
        options << "--test-cmd" << testCommand;
    }
    if (timeLimitSeconds != BisectRequest().timeLimitSeconds) {
        options << "--timeout" << QString::number(timeLimitSeconds);
    }
    return recipe.program.commandLine(bisectRunKind, options);
}

QString BisectResult::summary() const {
    QStringList sentences;
    QStringList names;
    std::ranges::transform(culprits, std::back_inserter(names), describeCulprit);
    if (names.isEmpty()) {
        sentences << QString(
                         "No allowed pass turns it: with all %1 of them off, the test still fails.")
                         .arg(passCount);
    } else {
        sentences << names.takeFirst() + " turns it.";
        if (!names.isEmpty()) {
            sentences << "With that off, so does " + names.join(", then ") + '.';
        }
        sentences << QString(isCured ? "With %1 off, the test passes."
                                     : "With %1 off, it still fails.")
                         .arg(names.isEmpty() ? "that" : "these");
    }
    for (const QString& pass : curingSwitches) {
        sentences << QString(
                         "%1 alone cures it, by switching off %2, which is not on the allow list.")
                         .arg(passSwitches()[pass].join(' '), pass);
    }
    if (!names.isEmpty() && curingSwitches.isEmpty()) {
        sentences << "When passes take turns like this, suspect undefined behaviour, or a flag "
                     "such as -ffast-math.";
    }
    return sentences.join(' ');
}

Outcome<BisectResult> runBisect(const BisectRequest& request, JobContext& job) {
    const Program& program = request.recipe.program;
    const Outcome<> usable = checkCommand(request.testCommand, "--test-cmd");
    const RunInfo info{.kind = bisectRunKind,
                       .project = program.anchor(),
                       .command = request.commandLine(),
                       .git = readGitState(program.home())};
    const Json recorded{{"program", program}, {"test_command", request.testCommand}};
    const Outcome<std::unique_ptr<RunWriter>> run =
        usable ? RunWriter::begin(program.workspace(), info, recorded, job) : usable.problem();
    if (!run) {
        return run.problem();
    }
    RunInputs inputs;
    const Outcome<BisectResult> result = bisect(request, inputs, job);
    if (result) {
        job.publish(*result);
    }
    const Outcome<RunInfo> finished =
        (*run)->finish(result ? result->summary() : result.problem().message, inputs);
    return finished || !result ? result : finished.problem();
}

Outcome<BisectResult> loadBisect(const QString& run) {
    Outcome<BisectResult> result = failure("That run ended before it had a result.");
    const Outcome<RunInfo> info = readRun(run, bisectRunKind, [&result](const Json& record) {
        if (stringField(record, "event") == resultEvent) {
            result = decode<BisectResult>(record);
        }
        return Outcome<>(Done{});
    });
    return info ? result : info.problem();
}

Json bisectAsJson(const BisectResult& result) {
    Json json = result;
    json["summary"] = result.summary();
    return json;
}

QByteArray runLine(const BisectResult& result) {
    return toJsonLine(runRecord(resultEvent, result));
}

} // namespace gccai

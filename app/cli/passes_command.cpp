#include "app/cli/passes_text.h"
#include "app/cli/program_options.h"
#include "app/cli/text_table.h"
#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "core/passes/line_history.h"
#include "core/passes/passes_job.h"
#include "core/passes/passes_json.h"
#include "core/passes/what_if.h"
#include "core/policy/policy_check.h"

namespace gccai {
namespace {

/// The options that make up one configuration.
struct ConfigurationOptions {
    QString compiler;
    QString flags;
    QString policyFile;
    QStringList rules;

    [[nodiscard]] bool isGiven() const {
        return !(compiler + flags + policyFile).isEmpty() || !rules.isEmpty();
    }

    [[nodiscard]] Outcome<Configuration> read(bool allowUnsafePasses) const {
        const Outcome<QStringList> words = splitWords(flags);
        const Outcome<QString> policy =
            policyFile.isEmpty() ? rules.join('\n') : readPolicyFile(policyFile);
        if (!words || !policy) {
            return words ? policy.problem() : words.problem();
        }
        return Configuration{.name = "the other build",
                             .compiler = compiler.contains('/') ? QDir().absoluteFilePath(compiler)
                                                                : compiler,
                             .flags = *words,
                             .policy = *policy,
                             .policyFile = policyFile,
                             .allowUnsafePasses = allowUnsafePasses};
    }
};

class PassesCommand : public ProgramCommand {
public:
    explicit PassesCommand(CLI::App& parent)
        : ProgramCommand(parent, "passes", "Follow one function through GCC, pass by pass") {
        addText(options(), "--function", function_, "Its name, signature or symbol, or UNIT:NAME")
            ->required();
        addText(options(), "--clone", clone_, "Follow this branch of it")->type_name("SYMBOL");
        options().add_flag("--changed", eventfulOnly_,
                           "List only passes with a change or a remark");
        addText(options(), "--diff,--pass", diffPass_, "Print what this pass changed")
            ->type_name("PASS");
        addText(options(), "--show", shownPass_, "Print the whole function after this pass")
            ->type_name("PASS")
            ->excludes("--diff");
        options()
            .add_option("--line", line_, "List the passes that touched this source line")
            ->check(CLI::PositiveNumber)
            ->excludes("--diff", "--show");
        addPolicyOptions("--", own_);
        addUnsafePassesFlag(options(), allowUnsafePasses_);

        CLI::Option* without =
            addText(options(), "--without", withoutPass_, "Compare with a build without this pass")
                ->type_name("PASS")
                ->excludes("--show", "--line");
        addText(options(), "--against-flags", other_.flags, "Compare with these flags added");
        addText(options(), "--against-compiler", other_.compiler, "Compare with this compiler");
        addPolicyOptions("--against-", other_);
        for (const std::string name : {"flags", "compiler", "policy", "rule"}) {
            options()
                .get_option("--against-" + name)
                ->excludes(without)
                ->excludes("--show", "--line");
        }
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        const Outcome<Program> chosen = program(invocation);
        const Outcome<Configuration> own =
            chosen ? own_.read(allowUnsafePasses_) : chosen.problem();
        if (!own) {
            return own.problem();
        }
        const bool compares = other_.isGiven() || !withoutPass_.isEmpty();
        const PassesRequest request{*chosen, function_, *own, compares, clone_};
        const Outcome<Timeline> timeline = runPasses(request, invocation.job);
        if (!timeline) {
            return timeline.problem();
        }
        std::ranges::for_each(timeline->notes, tell);
        Answer answer{.json = invocation.wantsJson ? timelineAsJson(*timeline) : Json::object(),
                      .checkHeld = !timeline->interruption};
        const Outcome<> done = compares ? compare(request, *timeline, answer, invocation.job)
                                        : describe(*timeline, answer);
        return done ? Outcome(std::move(answer)) : done.problem();
    }

private:
    void addPolicyOptions(const std::string& prefix, ConfigurationOptions& target) {
        const bool isOwn = &target == &own_;
        addText(options(), (prefix + "policy").c_str(), target.policyFile,
                isOwn ? "Compile under this policy" : "Compare with this policy")
            ->type_name("FILE");
        addList(options(), (prefix + "rule").c_str(), target.rules, "The same, for a policy's line")
            ->type_name("RULE")
            ->excludes(prefix + "policy");
    }

    Outcome<> describe(const Timeline& timeline, Answer& answer) const {
        const Journey& journey = timeline.journeys[timeline.chosen];
        if (line_ > 0) {
            describeLine(journey, answer);
            return Done{};
        }
        if (diffPass_.isEmpty() && shownPass_.isEmpty()) {
            answer.text = listPasses(timeline, eventfulOnly_);
            return Done{};
        }
        const Outcome<int> found = journey.findStep(diffPass_ + shownPass_);
        if (!found) {
            return found.problem();
        }
        const Step& step = journey.steps[*found];
        answer.json["pass"] = step.pass;
        answer.json["diff"] = step.diff->unified().toStdString();
        answer.json["snapshot"] = snapshotAsJson(step.code());
        answer.text = diffPass_.isEmpty()
                          ? step.code().text()
                          : describeStep(step) +
                                diffText(*step.diff, "before " + step.pass, "after " + step.pass);
        return Done{};
    }

    void describeLine(const Journey& journey, Answer& answer) const {
        QList<QStringList> rows;
        answer.json["line_history"] = Json::array();
        for (const LineEvent& event : historyOfLine(journey, line_)) {
            rows << QStringList{journey.steps[event.step].pass, event.verb(),
                                event.remarks.join("; ")};
            answer.json["line_history"].push_back(
                {{"pass", rows.last()[0]}, {"effect", event.verb()}, {"remarks", event.remarks}});
        }
        answer.text =
            rows.isEmpty()
                ? QString("Line %1 has no code in %2.\n").arg(line_).arg(journey.signature).toUtf8()
                : textTable(rows);
    }

    Outcome<Configuration> otherConfiguration(const PassesRequest& request,
                                              const Timeline& timeline) const {
        if (withoutPass_.isEmpty()) {
            return other_.read(allowUnsafePasses_);
        }
        const Journey& journey =
            timeline.journeys[timeline.chosen > 0 ? timeline.chosen : timeline.survivor()];
        const Outcome<int> step = journey.findStep(withoutPass_);
        return step ? withoutPass(request.configuration, timeline, journey.steps[*step])
                    : step.problem();
    }

    Outcome<> compare(const PassesRequest& request, const Timeline& timeline, Answer& answer,
                      JobContext& job) const {
        const Outcome<Configuration> other = otherConfiguration(request, timeline);
        const Outcome<Timeline> second =
            other ? runPasses({request.program, timeline.functionName(), *other, true}, job)
                  : other.problem();
        if (!second) {
            return second.problem();
        }
        const Journey& left =
            timeline.journeys[timeline.chosen > 0 ? timeline.chosen
                                                  : journeyWorthComparing(timeline, *second)];
        const AlignedJourneys aligned = alignJourneys(left, counterpartOf(left, *second));
        Json& json = answer.json["comparison"] = alignmentAsJson(aligned);
        json["symbol"] = left.symbol;
        json["other"] = timelineAsJson(*second);
        json["policy"] = other->policy;
        json["flags"] = other->flags;
        answer.checkHeld = answer.checkHeld && !second->interruption;

        if (diffPass_.isEmpty() && withoutPass_.isEmpty()) {
            answer.text = listAlignedPasses(aligned, eventfulOnly_) + '\n';
        } else {
            const Outcome<int> place =
                diffPass_.isEmpty() ? int(aligned.passes.size()) - 1 : aligned.find(diffPass_);
            if (!place) {
                return place.problem();
            }
            const CodeDiff diff = aligned.passes[*place].diff();
            json["diff"] = diff.unified().toStdString();
            answer.text = diffText(diff, "this build", other->name);
        }
        answer.text += describeComparison(timeline, *second, aligned).toUtf8() + '\n';
        return Done{};
    }

    QString function_;
    QString clone_;
    QString diffPass_;
    QString shownPass_;
    QString withoutPass_;
    int line_ = 0;
    bool eventfulOnly_ = false;
    bool allowUnsafePasses_ = false;
    ConfigurationOptions own_;
    ConfigurationOptions other_;
};

} // namespace

void addPassesCommand(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<PassesCommand>(parent));
}

} // namespace gccai

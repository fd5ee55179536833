#include "app/cli/build_options.h"
#include "core/bisect/bisect_job.h"
#include "core/files/file_io.h"
#include "core/lab/lab_request.h"

namespace gccai {
namespace {

class BisectCommand : public BuildingCommand {
public:
    explicit BisectCommand(CLI::App& parent)
        : BuildingCommand(parent, "bisect",
                          "Find the function and pass that make an optimised program fail") {
        addText(options(), "--test-cmd", request_.testCommand,
                "Fails on a bad {binary} [the program must behave as at -O0]")
            ->type_name("COMMAND");
        options()
            .add_option("--timeout", request_.timeLimitSeconds, "For the test at -O0 [600]")
            ->type_name("SECONDS")
            ->check(CLI::Range(0.1, 86400.0));
        addText(options(), "--policy-out", policyOut_, "Write the policy that avoids the failure")
            ->type_name("FILE");
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        const Outcome<> writable = checkOutputFile(policyOut_);
        const Outcome<BuildRecipe> chosen = writable ? recipe(invocation) : writable.problem();
        if (!chosen) {
            return chosen.problem();
        }
        request_.recipe = *chosen;
        const Outcome<BisectResult> result = runBisect(request_, invocation.job);
        if (!result) {
            return result.problem();
        }
        Answer answer{.text = (result->report() + '\n' + result->policy).toUtf8(),
                      .json = bisectAsJson(*result),
                      .checkHeld = !result->culprits.empty()};
        if (result->isCured && !policyOut_.isEmpty()) {
            const Outcome<> written = writeFile(policyOut_, result->policy.toUtf8());
            answer.failure = written ? "" : written.problem().message;
        } else if (!policyOut_.isEmpty()) {
            tell(policyOut_ + " was not written: no rules were found that cure it.");
        }
        return answer;
    }

private:
    BisectRequest request_;
    QString policyOut_;
};

} // namespace

void addBisectCommand(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<BisectCommand>(parent));
}

} // namespace gccai

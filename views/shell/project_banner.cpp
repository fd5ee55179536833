#include "views/shell/project_banner.h"

#include "core/pack/manifest.h"
#include "core/project/python_files.h"
#include "views/shell/session.h"

namespace gccai {

ProjectBanner::ProjectBanner(Session& session) : session_(session) {
    connect(&session, &Session::buildChanged, this, &ProjectBanner::refresh);
    connect(&session, &Session::selectionChanged, this, &ProjectBanner::refresh);
    connect(&session, &Session::doctorChanged, this, &ProjectBanner::refresh);
    connect(&session.inspection(), &LiveInspection::changed, this, &ProjectBanner::refresh);
}

void ProjectBanner::refresh() {
    const LiveInspection& inspection = session_.inspection();
    const auto recompile = [this] { session_.recompile(); };
    const std::optional<Problem>& problem = inspection.problem();
    const bool wasExamined = !session_.doctor().helpers.empty();

    if (isPythonFile(session_.selection().file)) {
        return clear(); // All of this is about what GCC compiles.
    }
    if (session_.untrustedFile().endsWith(pack::manifestName)) {
        say(Tone::Problem, problem ? problem->message : QString()); // A pack has its own banner.
    } else if (!session_.untrustedFile().isEmpty()) {
        say(Tone::Information,
            session_.untrustedFile() + " names programs and flags to run. Compile this project "
                                       "only if you trust where it came from.",
            {{"Trust and compile", [this] { session_.trust(); }}});
    } else if (problem && problem->cancelled) {
        say(Tone::Information, "Cancelled. Some files have no results, or old ones.",
            {{"Go on", recompile}});
    } else if (problem) {
        say(Tone::Problem, problem->message, {{"Try again", recompile}});
    } else if (inspection.showsPastRun()) {
        const RunInfo& run = inspection.result().run;
        say(Tone::Information,
            QString("This is the run of %1%2. The source beside it is today's.")
                .arg(run.started.toLocalTime().toString("yyyy-MM-dd HH:mm:ss"),
                     run.git ? ", at " + run.git->describe() : ""),
            {{"Back to the present", recompile}});
    } else if (!session_.settingsProblem().isEmpty()) {
        say(Tone::Problem, session_.settingsProblem());
    } else if (wasExamined && !session_.doctor().healthy() && !session_.hasProject()) {
        say(Tone::Problem, session_.doctor().advice().join('\n'),
            {{"Check again", [this] { session_.examineMachine(); }}});
    } else {
        clear();
    }
}

} // namespace gccai

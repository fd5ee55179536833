#include "views/native/python_analysis.h"

#include "core/project/python_files.h"

#include <QFileInfo>

namespace gccai {

// A new file beside the program may be the module that an import did not find.
PythonAnalysis::PythonAnalysis(JobRunner& jobs)
    : planLane_(jobs), codeLane_(jobs), watcher_(isPythonFile) {
    connect(&watcher_, &FileWatcher::changed, this, [this] {
        asked_.reset();
        emit outdated();
    });
}

void PythonAnalysis::start(const PythonRequest& request) {
    if (!asked_ || asked_->planCommand() != request.planCommand()) {
        plan_.reset();
        emit planChanged();
        planLane_.start(
            {.title = "Plan " + QFileInfo(request.program).fileName(),
             .command = request.planCommand()},
            [request](JobContext& job) { return planPython(request, job); },
            [this](const Outcome<PythonPlan>& outcome) { takePlan(outcome); });
    }
    asked_ = request;
    watcher_.watch({request.program});
    codeLane_.start(
        {}, [request](JobContext& job) { return translatePython(request, job); },
        [this](const Outcome<PythonCode>& outcome) { takeCode(outcome); });
}

void PythonAnalysis::clear() {
    planLane_.abandon();
    codeLane_.abandon();
    watcher_.clear();
    asked_.reset();
    plan_.reset();
    code_.reset();
    sources_.clear();
}

/// The plan knows more, and takes longer to come.
RouteVerdict PythonAnalysis::verdict(Route route) const {
    if (plan_) {
        return plan_->of(route);
    }
    return code_ ? verdictOf(*code_) : RouteVerdict();
}

void PythonAnalysis::takePlan(const Outcome<PythonPlan>& outcome) {
    if (!outcome) {
        asked_.reset();
        emit planFailed(outcome.problem().message);
        return;
    }
    plan_ = *outcome;
    takeSources(outcome->sources);
    emit planChanged();
}

void PythonAnalysis::takeCode(const Outcome<PythonCode>& outcome) {
    code_ = outcome ? std::make_shared<PythonCode>(*outcome) : nullptr;
    problem_ = outcome ? QString() : outcome.problem().message;
    if (outcome) {
        takeSources(outcome->sources);
    }
    emit translated();
}

void PythonAnalysis::takeSources(const std::vector<PythonSource>& found) {
    sources_ = found;
    for (const PythonSource& source : found) {
        if (!source.path.isEmpty()) {
            watcher_.watch({source.path});
        }
    }
}

} // namespace gccai

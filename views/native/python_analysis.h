#pragma once

#include "core/files/file_watcher.h"
#include "core/jobs/job_lane.h"
#include "native/python/jobs/python_plan.h"

#include <QObject>

namespace gccai {

/// What is known of one Python program: the plan of all routes, and one route's translation. The
/// two come by jobs of their own, in either order.
class PythonAnalysis : public QObject {
    Q_OBJECT

public:
    explicit PythonAnalysis(JobRunner& jobs);

    /// Translates, and plans too unless the plan would be the same.
    void start(const PythonRequest& request);
    void clear();

    [[nodiscard]] bool isFor(const PythonRequest& request) const { return asked_ == request; }
    [[nodiscard]] bool isTranslating() const { return codeLane_.isBusy(); }

    /// Null while there is none.
    [[nodiscard]] const PythonPlan* plan() const { return plan_ ? &*plan_ : nullptr; }

    /// Null if the route could not even be asked; `problem` says why.
    [[nodiscard]] const std::shared_ptr<const PythonCode>& code() const { return code_; }
    [[nodiscard]] const QString& problem() const { return problem_; }
    [[nodiscard]] const std::vector<PythonSource>& sources() const { return sources_; }
    [[nodiscard]] RouteVerdict verdict(Route route) const;

signals:
    void planChanged();
    void planFailed(const QString& message);
    void translated();

    /// A file changed, so it is for no request until it is started again.
    void outdated();

private:
    void takePlan(const Outcome<PythonPlan>& outcome);
    void takeCode(const Outcome<PythonCode>& outcome);
    void takeSources(const std::vector<PythonSource>& found);

    JobLane planLane_;
    JobLane codeLane_;
    FileWatcher watcher_;
    std::optional<PythonRequest> asked_;
    std::optional<PythonPlan> plan_;
    std::shared_ptr<const PythonCode> code_;
    QString problem_;
    std::vector<PythonSource> sources_;
};

} // namespace gccai

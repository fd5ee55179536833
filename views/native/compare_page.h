#pragma once

#include "core/jobs/job_lane.h"
#include "native/python/jobs/python_compare.h"
#include "views/common/form_bindings.h"

namespace gccai {

class Banner;
class DiffEditor;

/// What CPython and the result printed, side by side from their first difference.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    explicit ComparePage(JobRunner& jobs);

    /// Both run in the program's folder.
    [[nodiscard]] CompareRequest requestFor(const PythonRequest& build) const;
    void start(const PythonRequest& build);
    void clear();

private:
    void showComparison(const Outcome<PythonComparison>& comparison);
    void showOutputs(const PrintedExcerpt& expected, const PrintedExcerpt& actual);

    JobLane lane_;
    FormBindings<CompareRequest> form_;
    Banner* banner_;
    DiffEditor* expected_;
    DiffEditor* actual_;
};

} // namespace gccai

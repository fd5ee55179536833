#pragma once

#include "core/jobs/job_lane.h"
#include "native/python/jobs/python_compare.h"
#include "views/common/form_bindings.h"

class QPlainTextEdit;

namespace gccai {

class Banner;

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

    JobLane lane_;
    FormBindings<CompareRequest> form_;
    Banner* banner_;
    QPlainTextEdit* expected_;
    QPlainTextEdit* actual_;
};

} // namespace gccai

#pragma once

#include "core/jobs/job_lane.h"
#include "core/repair/repair_case.h"
#include "core/repair/repair_request.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QPushButton;
class QTabWidget;

namespace gccai {

class Banner;
class DiffView;

/// One candidate's diffs and checks. Whatever the person changes in it is checked again before it
/// can be accepted.
class CandidateReview : public QWidget {
    Q_OBJECT

public:
    explicit CandidateReview(JobRunner& jobs);

    void clear(const QString& why);
    void showCandidate(const RepairCandidate& candidate, const RepairCase& repairCase,
                       const RepairRequest& request);

    /// For a recorded run, or one that has been accepted.
    void setLocked(bool locked);
    void offerCommit(bool isInRepository);

    /// Accepts what is shown, if it may be.
    void accept();

signals:
    void accepted(const gccai::RepairCandidate& candidate, bool commits);

private:
    [[nodiscard]] RepairCandidate asShown() const;
    void noteEdit();
    void validate();
    void refresh();

    JobLane lane_;
    QTimer pause_;
    RepairCase case_;
    RepairRequest request_;
    RepairCandidate proposed_;
    RepairCandidate checked_; ///< What is shown, with its checks once they are known.
    bool isLocked_ = false;

    std::vector<DiffView*> diffs_; ///< One for each of `proposed_.changes`.
    QTabWidget* files_;
    Banner* evidence_;
    QCheckBox* commits_;
    QPushButton* accept_;
};

/// For example "✓ compile   – tests   ! warnings".
QString checkMarks(const RepairChecks& checks);

} // namespace gccai

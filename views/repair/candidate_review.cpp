#include "views/repair/candidate_review.h"

#include "core/repair/repair_job.h"
#include "core/repair/repair_report.h"
#include "views/common/banner.h"
#include "views/common/diff_view.h"
#include "views/common/widget_kit.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QPushButton>
#include <QTabWidget>

namespace gccai {

QString checkMarks(const RepairChecks& checks) {
    static const QStringList marks{"✓ ", "! ", "✗ ", "– "};
    QStringList parts;
    for (const RepairCheck& check : checks) {
        parts << marks[static_cast<int>(check.result)] + check.name;
    }
    return parts.join("   ");
}

CandidateReview::CandidateReview(JobRunner& jobs)
    : lane_(jobs), files_(new QTabWidget), evidence_(new Banner), commits_(new QCheckBox("Commit")),
      accept_(new QPushButton("Accept")) {
    files_->setDocumentMode(true);
    files_->setTabBarAutoHide(true);
    commits_->setToolTip("Commit just this change. Your other staged work stays as it is.");
    accept_->setToolTip("Write what the new side shows, and check it again in place");
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(files_, 1);
    QHBoxLayout* row = controlRow({evidence_, commits_, accept_}, evidence_);
    row->setContentsMargins(0, 0, 6, 0);
    column->addLayout(row);
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &CandidateReview::validate);
    connect(accept_, &QPushButton::clicked, this, &CandidateReview::accept);
}

void CandidateReview::clear(const QString& why) {
    lane_.abandon();
    pause_.stop();
    qDeleteAll(std::exchange(diffs_, {}));
    proposed_ = checked_ = {};
    accept_->setEnabled(false);
    evidence_->say(Banner::Tone::Information, why);
}

void CandidateReview::showCandidate(const RepairCandidate& candidate, const RepairCase& repairCase,
                                    const RepairRequest& request) {
    clear({});
    proposed_ = checked_ = candidate;
    case_ = repairCase;
    request_ = request;
    for (const FileChange& change : candidate.changes) {
        auto* diff = diffs_.emplace_back(new DiffView(change));
        files_->addTab(diff, QFileInfo(change.path).fileName().replace('&', "&&"));
        connect(diff, &DiffView::edited, this, &CandidateReview::noteEdit);
    }
    setLocked(isLocked_);
}

void CandidateReview::setLocked(bool locked) {
    isLocked_ = locked;
    for (DiffView* diff : diffs_) {
        diff->setReadOnly(locked);
    }
    refresh();
}

void CandidateReview::offerCommit(bool isInRepository) {
    commits_->setVisible(isInRepository);
    commits_->setChecked(commits_->isChecked() && isInRepository);
}

RepairCandidate CandidateReview::asShown() const {
    RepairCandidate shown = proposed_;
    for (std::size_t index = 0; index < diffs_.size(); ++index) {
        if (const QByteArray result = diffs_[index]->result();
            result != proposed_.changes[index].after) {
            shown = withEditedFile(shown, proposed_.changes[index].path, result,
                                   diffs_[index]->wasTyped());
        }
    }
    return shown;
}

void CandidateReview::noteEdit() {
    lane_.abandon();
    pause_.stop();
    checked_ = asShown();
    if (checked_.checks.empty()) {
        pause_.start(std::chrono::milliseconds(400));
    }
    refresh();
}

void CandidateReview::validate() {
    lane_.start(
        {.title = "Check the edited repair",
         .machineUse = request_.optimizes ? MachineUse::Exclusive : MachineUse::Shared},
        [edited = checked_, repairCase = case_, request = request_](JobContext& job) {
            return validateEdited(edited, repairCase, request, job);
        },
        [this](Outcome<RepairCandidate> candidate) {
            if (candidate) {
                checked_ = std::move(*candidate);
                refresh();
            } else {
                evidence_->say(Banner::Tone::Problem, candidate.problem().message,
                               {{"Check again", [this] { noteEdit(); }}});
            }
        });
}

void CandidateReview::accept() {
    if (asShown().changes != checked_.changes) {
        noteEdit();
    } else if (accept_->isEnabled()) {
        emit accepted(checked_, commits_->isChecked());
    }
}

void CandidateReview::refresh() {
    accept_->setEnabled(!isLocked_ && checked_.isAcceptable());
    if (proposed_.checks.empty()) {
        return;
    }
    QString evidence = describeEvidence(checked_);
    QStringList lines{evidence.replace(0, 1, evidence.at(0).toUpper()) + ".    " +
                      checkMarks(checked_.checks)};
    QStringList all;
    bool isTested = false;
    for (const RepairCheck& check : checked_.checks) {
        all << QString("%1, %2: %3").arg(check.name, describeResult(check.result), check.detail);
        const bool isEvidence = check.name == "tests" || check.name == "speed";
        isTested = isTested || (isEvidence && check.result == RepairCheck::Result::Passed);
        if (check.result == RepairCheck::Result::Failed ||
            check.result == RepairCheck::Result::Caution ||
            (isEvidence && checked_.isAcceptable())) {
            lines << check.detail.section('\n', 0, 2).left(300);
        }
    }
    const Banner::Tone goodTone = isTested ? Banner::Tone::Success : Banner::Tone::Information;
    evidence_->say(checked_.firstFailure() != nullptr ? Banner::Tone::Problem : goodTone,
                   lines.join('\n'));
    evidence_->setToolTip(plainToolTip(all.join('\n')));
}

} // namespace gccai

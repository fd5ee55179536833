#pragma once

#include "core/repair/repair_case.h"
#include "core/repair/repair_request.h"

#include <QSplitter>

class QTabWidget;
class QTreeWidget;

namespace gccai {

class CandidateReview;
class CodeEditor;
class JobRunner;
class TroubleList;

/// One program: what is wrong on one side, the ranked candidates on the other, and below them the
/// chosen candidate or the source.
class CasePane : public QSplitter {
    Q_OBJECT

public:
    explicit CasePane(JobRunner& jobs);

    /// If it is the case that is shown, with more candidates, the chosen one stays chosen.
    void showCase(const RepairCase& repairCase, const RepairRequest& request);
    [[nodiscard]] CandidateReview& review() const { return *review_; }

private:
    void listCandidates();
    void showChosenCandidate();
    void showPlace(const QString& file, int line);
    void showFirstPlace();

    RepairCase case_;
    RepairRequest request_;
    std::optional<RepairCandidate> chosen_;
    TroubleList* troubles_;
    QTreeWidget* candidates_;
    QTabWidget* pages_;
    CandidateReview* review_;
    CodeEditor* source_;
};

} // namespace gccai

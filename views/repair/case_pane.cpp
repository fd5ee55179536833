#include "views/repair/case_pane.h"

#include "core/repair/repair_report.h"
#include "views/common/code_editor.h"
#include "views/common/widget_kit.h"
#include "views/repair/candidate_review.h"
#include "views/repair/trouble_list.h"

#include <QFileInfo>
#include <QTabWidget>

namespace gccai {

CasePane::CasePane(JobRunner& jobs)
    : QSplitter(Qt::Vertical), troubles_(new TroubleList),
      candidates_(
          makeList({"Candidates, the best first"},
                   [this](QTreeWidgetItem* /*item*/) { pages_->setCurrentWidget(review_); })),
      pages_(new QTabWidget), review_(new CandidateReview(jobs)), source_(new CodeEditor) {
    candidates_->setAccessibleName("Repairs");
    candidates_->setAlternatingRowColors(true);
    source_->setAccessibleName("Source under repair");
    source_->setReadOnly(true);
    pages_->setDocumentMode(true);
    pages_->addTab(review_, "Changes");
    pages_->addTab(source_, "Source");
    auto* lists = new QSplitter;
    lists->addWidget(troubles_);
    lists->addWidget(candidates_);
    lists->setSizes({5000, 5000});
    addWidget(lists);
    addWidget(pages_);
    setSizes({2900, 7100});
    connect(troubles_, &TroubleList::placeChosen, this, &CasePane::showPlace);
    connect(candidates_, &QTreeWidget::currentItemChanged, this, &CasePane::showChosenCandidate);
}

void CasePane::showCase(const RepairCase& repairCase, const RepairRequest& request) {
    const bool isNew = repairCase.name != case_.name || !case_.diagnosis || !repairCase.diagnosis;
    const bool hasNewBest =
        repairCase.best() != nullptr &&
        (case_.best() == nullptr || case_.best()->changes != repairCase.best()->changes);
    case_ = repairCase;
    request_ = request;
    if (isNew || hasNewBest) {
        chosen_.reset();
    }
    if (isNew) {
        troubles_->showDiagnosis(case_.diagnosis.value_or(Diagnosis()));
        review_->clear("There is no candidate.");
        showFirstPlace();
    }
    listCandidates();
}

void CasePane::listCandidates() {
    const QSignalBlocker quiet(candidates_);
    candidates_->clear();
    for (const RepairCandidate& candidate : case_.candidates) {
        QStringList edits;
        for (const RepairStep& step : candidate.steps) {
            edits << QString("line %1: %2")
                         .arg(QString::number(step.line), step.description.simplified());
        }
        const QString rank = candidate.isAcceptable()
                                 ? QString("%1.").arg(candidates_->topLevelItemCount() + 1)
                                 : "Rejected.";
        auto* item = new QTreeWidgetItem(
            candidates_, {QString("%1 From %2: %3\n%4")
                              .arg(rank, describeOrigin(candidate), edits.join("; ").left(300),
                                   checkMarks(candidate.checks))});
        item->setToolTip(
            0, plainToolTip(describeSteps(candidate, request_.program.home()).join('\n')));
        if (candidates_->currentItem() == nullptr ||
            (chosen_ && chosen_->changes == candidate.changes)) {
            candidates_->setCurrentItem(item);
        }
    }
    showChosenCandidate();
}

void CasePane::showChosenCandidate() {
    const int index = candidates_->indexOfTopLevelItem(candidates_->currentItem());
    if (index < 0 || (chosen_ && chosen_->changes == case_.candidates[index].changes)) {
        return;
    }
    chosen_ = case_.candidates[index];
    review_->showCandidate(*chosen_, case_, request_);
    pages_->setCurrentWidget(review_);
}

void CasePane::showPlace(const QString& file, int line) {
    const Diagnosis diagnosis = case_.diagnosis.value_or(Diagnosis());
    const Outcome<TextBuffer> text = diagnosis.sources.contains(file) || file.isEmpty()
                                         ? TextBuffer::of(diagnosis.sources[file])
                                         : loadTextBuffer(file);
    Diagnostics here = text ? diagnosis.diagnostics : Diagnostics();
    std::erase_if(here, [&file](const Diagnostic& diagnostic) { return diagnostic.file != file; });
    source_->setBuffer(text ? *text : TextBuffer{text.problem().message.toUtf8()});
    source_->showDiagnostics(here);
    source_->markLines(text && line > 0 ? std::vector{line} : std::vector<int>());
    source_->scrollToLine(std::max(1, line - 4));
    source_->goToLine(line);
    pages_->setTabText(1, file.isEmpty()
                              ? "Source"
                              : "Source of " + QFileInfo(file).fileName().replace('&', "&&"));
    pages_->setCurrentWidget(source_);
}

void CasePane::showFirstPlace() {
    const Diagnosis diagnosis = case_.diagnosis.value_or(Diagnosis());
    for (const StackFrame& frame : diagnosis.crash.value_or(CrashReport()).frames) {
        if (diagnosis.sources.contains(frame.file)) {
            return showPlace(frame.file, frame.line);
        }
    }
    const Diagnostics causes = diagnosis.causes();
    if (causes.empty()) {
        return showPlace(diagnosis.sources.keys().value(0), 0);
    }
    showPlace(causes.front().file, causes.front().line);
}

} // namespace gccai

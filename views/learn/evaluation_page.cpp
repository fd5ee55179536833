#include "views/learn/evaluation_page.h"

#include "core/files/file_io.h"
#include "core/learn/evaluation_job.h"
#include "core/learn/evaluation_report.h"
#include "core/learn/shipped_policy.h"
#include "core/pack/repeat_plan.h"
#include "core/policy/policy_check.h"
#include "views/common/banner.h"
#include "views/common/chart.h"
#include "views/common/widget_kit.h"
#include "views/learn/program_list.h"
#include "views/learn/project_forest.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>

namespace gccai {

EvaluationPage::EvaluationPage(Session& session)
    : lane_(session.jobs()), settings_(new QDialog(this)), programs_(new ProgramList("Programs")),
      button_(new QPushButton), outcome_(new Banner),
      forest_(new Chart([this] { drawProjectForest(*forest_, evaluation_); })),
      projects_(makeList({},
                         [this, &session](QTreeWidgetItem* item) {
                             const int row = projects_->indexOfTopLevelItem(item);
                             // A copy, since the evaluation may go on behind a question about
                             // unsaved work.
                             emit session.openRequested(QString(evaluation_.projects.at(row).path));
                         })),
      ways_(makeList({})), remarks_(new QPlainTextEdit) {
    auto* strip = new QWidget;
    auto* form = new QFormLayout(strip);
    form->setContentsMargins({});
    policy_ = bindings_.addText(*form, "Policy", "a file; empty for the shipped size.policy",
                                &EvaluationRequest::policyFile);
    buildSettings();
    auto* choose = new QPushButton("Programs…");
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(controlRow({strip, choose, button_}, strip));
    column->addWidget(outcome_);
    column->addWidget(makeResults(), 1);
    connect(choose, &QPushButton::clicked, settings_, &QDialog::exec);
    connect(button_, &QPushButton::clicked, this, [this] {
        if (lane_.isBusy()) {
            lane_.cancel();
        } else {
            start();
        }
    });
    outcome_->say(Banner::Tone::Information,
                  "Choose programs that were not in the corpus. Each is rebuilt in every way.");
    refresh();
}

void EvaluationPage::buildSettings() {
    settings_->setWindowTitle("Programs to evaluate on");
    settings_->setMinimumWidth(600);
    auto* form = new QFormLayout(settings_);
    form->addRow(programs_);
    bindings_.addChoice(*form, "Objective", objectiveNames(), &EvaluationRequest::objective);
    bindings_.addWords(*form, "More flags to compare", "such as: '-Oz -fno-gcse'",
                       &EvaluationRequest::flagSets);
    bindings_.addNumber(*form, "Builds of a guided search (0: none)", &EvaluationRequest::builds, 0,
                        100'000);
    bindings_.addText(*form, "Its model", "the one that is shipped", &EvaluationRequest::model);
    bindings_.addText(*form, "Run as", "{binary}", &EvaluationRequest::benchmarkCommand);
    bindings_.show({});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, settings_, &QDialog::accept);
    form->addRow(buttons);
}

QWidget* EvaluationPage::makeResults() {
    projects_->setAccessibleName("Evaluated projects");
    ways_->setAccessibleName("Ways");
    remarks_->setAccessibleName("Remarks");
    remarks_->setReadOnly(true);
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName("Forest plot of the programs");
    forest_->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(forest_);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    auto* report = new QSplitter(Qt::Vertical);
    report->addWidget(projects_);
    report->addWidget(ways_);
    report->addWidget(remarks_);
    report->setSizes({5000, 3300, 1700});
    auto* pages = new QTabWidget;
    pages->setDocumentMode(true);
    pages->setTabPosition(QTabWidget::South);
    pages->addTab(scroller, "Forest plot");
    pages->addTab(report, "Report");
    pages->setCornerWidget(buttonFor(makeAction(this, "Export…",
                                                [this] {
                                                    exportFile(this, "held-out",
                                                               {"svg", "pdf", "png"},
                                                               [this](const QString& path) {
                                                                   return forest_->save(path);
                                                               });
                                                })),
                           Qt::BottomRightCorner);
    return pages;
}

void EvaluationPage::open(const QString& run) {
    if (lane_.isBusy()) {
        return showProblem(this, failure("An evaluation is running. Let it end first."));
    }
    evaluation_ = {};
    lane_.start(
        {}, [run](JobContext&) { return loadEvaluation(run); },
        [this](Outcome<Evaluation> evaluation) { showOutcome(std::move(evaluation)); });
    refresh();
}

QString EvaluationPage::commandLine() const {
    const Outcome<EvaluationRequest> chosen = request();
    return chosen ? chosen->commandLine() : pack::commandThatRepeats(evaluation_.run);
}

Outcome<EvaluationRequest> EvaluationPage::request() const {
    EvaluationRequest request = bindings_.read();
    const Outcome<std::vector<Program>> programs = programs_->programs();
    const Outcome<QString> file =
        request.policyFile.isEmpty() ? installSizePolicy() : resolvePath(request.policyFile);
    const Outcome<QString> text = file ? readPolicyFile(*file) : file;
    if (!programs || !text) {
        return programs ? text.problem() : programs.problem();
    }
    request.programs = *programs;
    request.policyFile = *file;
    request.policy = *text;
    return request;
}

void EvaluationPage::start() {
    if (programs_->isEmpty()) {
        settings_->exec();
    }
    const Outcome<EvaluationRequest> chosen = request();
    if (!chosen) {
        return outcome_->say(Banner::Tone::Problem, chosen.problem().message);
    }
    if (!programs_->mayRun(chosen->programs)) {
        return;
    }
    evaluation_ = {};
    outcome_->say(Banner::Tone::Information, "Rebuilding each program…");
    // Even for size it times the compiler.
    lane_.start(
        {.title = "Evaluate",
         .command = chosen->commandLine(),
         .machineUse = MachineUse::Exclusive},
        [request = *chosen](JobContext& job) { return runEvaluation(request, job); },
        [this](Outcome<Evaluation> evaluation) { showOutcome(std::move(evaluation)); },
        [this](const std::any& partial) {
            evaluation_.apply(std::any_cast<const EvaluationEvent&>(partial));
            refresh();
        });
    refresh();
}

void EvaluationPage::showOutcome(Outcome<Evaluation> evaluation) {
    if (evaluation) {
        evaluation_ = std::move(*evaluation);
        const bool hasWarnings = !std::ranges::all_of(evaluation_.projects, &QStringList::isEmpty,
                                                      &ProjectResult::warnings);
        outcome_->say(evaluation_.isSound() ? Banner::Tone::Information : Banner::Tone::Problem,
                      describeEvaluation(evaluation_) + (hasWarnings || !evaluation_.isSound()
                                                             ? " The report has warnings."
                                                             : ""));
    } else {
        outcome_->say(evaluation.cancelled() ? Banner::Tone::Information : Banner::Tone::Problem,
                      evaluation.problem().message);
    }
    refresh();
}

void EvaluationPage::refresh() {
    button_->setText(lane_.isBusy() ? "Cancel" : "Evaluate");
    showTable(projects_, projectTable(evaluation_));
    showTable(ways_, wayTable(evaluation_));
    remarks_->setPlainText(remarksOn(evaluation_).join('\n'));
    const int rows = projects_->topLevelItemCount() + ways_->topLevelItemCount();
    forest_->setMinimumHeight((rows + 4) * (fontMetrics().height() + 2));
    forest_->redraw();
}

} // namespace gccai

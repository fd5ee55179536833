#include "views/lab/lab_results.h"

#include "core/files/file_io.h"
#include "core/lab/lab_evidence.h"
#include "core/lab/lab_job.h"
#include "core/lab/lab_report.h"
#include "core/workspace/run_reader.h"
#include "views/common/banner.h"
#include "views/common/chart.h"
#include "views/common/widget_kit.h"
#include "views/lab/forest_plot.h"
#include "views/lab/sample_plot.h"
#include "views/shell/session.h"

#include <span>

namespace gccai {
namespace {

constexpr int symbolRole = Qt::UserRole;
constexpr std::size_t mostListedFunctions = 1000;

} // namespace

LabResults::LabResults(Session& session)
    : session_(session), loadLane_(session.jobs()), caption_(plainLabel()),
      forest_(new ForestPlot(experiment_, other_)), decision_(new Banner),
      evidence_(new QTabWidget),
      samples_(new Chart([this] { drawPairedSamples(*samples_, experiment_, forest_->chosen()); })),
      functions_(makeList(
          changedFunctionHeadings(),
          [this](QTreeWidgetItem* item) { showFunction(item->data(0, symbolRole).toString()); })),
      builds_(makeList(costTable({}).first())), notes_(new QPlainTextEdit) {
    functions_->setAccessibleName("Changed functions");
    functions_->header()->setStretchLastSection(false);
    functions_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    alignNumbers(functions_->headerItem(), 1);
    builds_->setAccessibleName("Builds");
    builds_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    builds_->header()->setStretchLastSection(false);
    alignNumbers(builds_->headerItem(), 2);
    samples_->setAccessibleName("Paired samples");
    notes_->setAccessibleName("Notes");
    notes_->setReadOnly(true);
    notes_->setFrameShape(QFrame::NoFrame);
    evidence_->setDocumentMode(true);
    evidence_->addTab(samples_, "Paired samples");
    evidence_->addTab(functions_, "Changed functions");
    evidence_->addTab(builds_, "Builds");
    evidence_->addTab(notes_, "Notes");

    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(forest_);
    rows->addWidget(evidence_);
    rows->setSizes({5500, 4500});
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(decision_);
    column->addLayout(makeControls());
    column->addWidget(rows, 1);
    connect(forest_, &ForestPlot::variantChosen, this, &LabResults::refreshEvidence);
}

QLayout* LabResults::makeControls() {
    auto* runs = new QMenu(this);
    connect(runs, &QMenu::aboutToShow, this, [this, runs] { listRunsToCompare(*runs); });
    auto* exports = new QMenu(this);
    exports->addAction("Plot or verdicts…", [this] {
        exportFile(this, "lab", {"svg", "pdf", "png", "csv"},
                   [this](const QString& path) { return save(path); });
    });
    exports->addAction("Samples as CSV…", [this] {
        exportFile(this, "samples", {"csv"}, [this](const QString& path) {
            return writeFile(path, samplesAsCsv(experiment_));
        });
    });
    QAction* repeat = makeAction(this, "Set up again", [this] { emit repeatRequested(); });
    repeat->setToolTip("Fill in this run's candidates and settings. Policy files are read afresh.");
    controls_ = {buttonFor(repeat), menuButton("Compare", runs), menuButton("Export", exports)};
    caption_->setWordWrap(true);
    return controlRow({caption_, controls_[0], controls_[1], controls_[2]}, caption_);
}

void LabResults::clear(const QString& message) {
    loadLane_.abandon();
    experiment_ = {};
    other_.reset();
    decision_->say(Banner::Tone::Information, message);
    refresh();
    forest_->choose({});
}

void LabResults::apply(const LabEvent& event) {
    experiment_.apply(event);
    if (std::holds_alternative<Analysis>(event)) {
        refresh();
    }
}

void LabResults::showOutcome(Outcome<Experiment> outcome) {
    if (outcome.cancelled()) {
        return decision_->say(Banner::Tone::Information,
                              "Cancelled. The samples taken so far are kept in the run.");
    }
    if (!outcome) {
        return decision_->say(Banner::Tone::Problem, outcome.problem().message);
    }
    experiment_ = std::move(*outcome);
    showDecision();
    refresh();
    if (experiment_.request().objective == Objective::Size) {
        evidence_->setCurrentWidget(functions_);
    }
    if (experiment_.decision && experiment_.decision->promoted) {
        forest_->choose(experiment_.decision->winner);
    } else if (forest_->chosen().isEmpty() && !experiment_.faults.isEmpty()) {
        forest_->choose(experiment_.faults.firstKey()); // Nothing was measured, so say why.
    }
}

void LabResults::showSamples() {
    evidence_->setCurrentWidget(samples_);
}

void LabResults::open(const QString& run) {
    clear({});
    loadLane_.start(
        {}, [run](JobContext& /*job*/) { return loadExperiment(run); },
        [this](Outcome<Experiment> outcome) { showOutcome(std::move(outcome)); });
}

void LabResults::compareWith(const QString& run) {
    loadLane_.start(
        {}, [run](JobContext& /*job*/) { return loadExperiment(run); },
        [this](Outcome<Experiment> other) {
            if (!other) {
                return showProblem(this, other.problem());
            }
            other_ = std::move(*other);
            refresh();
        });
}

Outcome<> LabResults::save(const QString& path) const {
    return path.endsWith(".csv", Qt::CaseInsensitive) ? writeFile(path, verdictsAsCsv(experiment_))
                                                      : forest_->chart().save(path);
}

void LabResults::listRunsToCompare(QMenu& menu) {
    menu.clear();
    menu.addAction("With no other run", [this] {
        other_.reset();
        refresh();
    });
    for (const RunInfo& run : listRuns(session_.program().workspace(), 20, labRunKind)) {
        if (run.directory != experiment_.run.directory) {
            const QString text =
                run.started.toLocalTime().toString("MMM d, HH:mm:ss   ") + run.summary;
            menu.addAction(QString(text).replace('&', "&&"),
                           [this, run] { compareWith(run.directory); });
        }
    }
}

void LabResults::refresh() {
    const Analysis& analysis = experiment_.analysis;
    for (QWidget* control : controls_) {
        control->setEnabled(!analysis.variants.empty());
    }
    const QStringList differences =
        other_ ? differencesInSetUp(experiment_, *other_) : QStringList();
    caption_->setText((describeForestPlot(experiment_) + ' ' + differences.join(' ')).trimmed());
    forest_->refresh();
    notes_->setPlainText((differences + remarksOn(experiment_)).join('\n'));
    refreshBuilds();
    const auto measured = std::ranges::find_if(analysis.variants, &Estimate::pairs);
    if (forest_->chosen().isEmpty() && measured != analysis.variants.end()) {
        forest_->choose(measured->variant);
    } else {
        samples_->redraw();
    }
}

void LabResults::refreshEvidence() {
    samples_->redraw();
    functions_->clear();
    const std::vector<FunctionChange> changes = experiment_.builds.value(forest_->chosen()).changes;
    for (const FunctionChange& change :
         std::span(changes).first(std::min(changes.size(), mostListedFunctions))) {
        auto* item = new QTreeWidgetItem(functions_, changedFunctionRow(change));
        item->setData(0, symbolRole, change.symbol);
        alignNumbers(item, 1);
    }
    evidence_->setTabText(evidence_->indexOf(functions_),
                          QString("Changed functions (%1)").arg(changes.size()));
    if (experiment_.faults.contains(forest_->chosen())) {
        evidence_->setCurrentWidget(notes_);
    }
}

void LabResults::refreshBuilds() {
    const QList<QStringList> rows = costTable(experiment_).mid(1);
    const int scrolled = builds_->verticalScrollBar()->value();
    builds_->clear();
    for (const QStringList& row : rows) {
        alignNumbers(new QTreeWidgetItem(builds_, row), 2);
    }
    builds_->verticalScrollBar()->setValue(scrolled);
}

void LabResults::showDecision() {
    std::vector<Banner::Choice> choices;
    if (const QString policy = experiment_.decision ? experiment_.decision->policy : "";
        !policy.isEmpty()) {
        choices.push_back({"Save policy…", [this, policy] {
                               exportFile(this, "promoted", {"policy"},
                                          [&policy](const QString& path) {
                                              return writeFile(path, policy.toUtf8());
                                          });
                           }});
    }
    const bool isPromoted = experiment_.decision && experiment_.decision->promoted;
    decision_->say(isPromoted ? Banner::Tone::Success : Banner::Tone::Information,
                   describeDecision(experiment_), choices);
}

void LabResults::showFunction(const QString& symbol) {
    const FunctionRows functions = session_.inspection().result().functions();
    const auto function = std::ranges::find(functions, symbol, &FunctionRecord::symbol);
    const LabRequest& request = experiment_.request();
    const auto candidate =
        std::ranges::find(request.candidates, forest_->chosen(), &Candidate::name);
    if (function == functions.end() || candidate == request.candidates.end()) {
        return;
    }
    // Passes compiles with the candidate's flags at once, and the run may be another project's.
    if (const Outcome<> trusted = session_.checkTrusted({experiment_.run.directory}); !trusted) {
        return showProblem(this, trusted.problem());
    }
    session_.select(Selection::of(**function));
    emit session_.comparisonRequested(candidate->configuration(request.recipe.allowUnsafePasses));
}

} // namespace gccai

#include "views/lab/lab_mode.h"

#include "core/files/shell_words.h"
#include "core/lab/lab_job.h"
#include "views/common/widget_kit.h"
#include "views/lab/candidate_picker.h"
#include "views/lab/differential_dialog.h"
#include "views/lab/lab_form.h"
#include "views/lab/lab_results.h"
#include "views/lab/policy_pane.h"
#include "views/shell/welcome_page.h"

#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>
#include <QTabWidget>

namespace gccai {

LabMode::LabMode(Session& session)
    : session_(session), surveyLane_(session.jobs()), labLane_(session.jobs()),
      picker_(new CandidatePicker), form_(new LabForm), runButton_(new QPushButton),
      results_(new LabResults(session)),
      policy_(new PolicyPane(session, [this] { return request().recipe; })),
      differential_(new DifferentialDialog(session, this)), sides_(new QSplitter),
      pages_(new QTabWidget) {
    setWindowTitle("Lab");
    sides_->addWidget(makeSetUpColumn());
    sides_->addWidget(results_);
    sides_->setSizes({2400, 7600});
    pages_->setDocumentMode(true);
    pages_->addTab(sides_, "Experiment");
    pages_->addTab(policy_, "Policy editor");

    auto* stack = new QStackedLayout(this);
    stack->addWidget(new WelcomePage(
        session, "Switch a pass off, and find out if it helped",
        "Most compiler wins are noise. The Lab measures candidates against a control, in shuffled "
        "pairs, and promotes only what it can confirm.",
        {"bubbles"}));
    stack->addWidget(pages_);
    addMenuActions();

    connect(&session, &Session::projectChanged, this, [this, stack] {
        stack->setCurrentIndex(1);
        startProject();
    });
    connect(&session, &Session::buildChanged, this, &LabMode::outdateSurvey);
    connect(&session.inspection(), &LiveInspection::sourcesChanged, this, &LabMode::outdateSurvey);
    connect(form_, &LabForm::recipeChanged, this, &LabMode::outdateSurvey);
    connect(picker_, &CandidatePicker::changed, this, &LabMode::refreshRunButton);
    connect(runButton_, &QPushButton::clicked, this, &LabMode::runOrCancel);
    connect(results_, &LabResults::repeatRequested, this, &LabMode::setUpAgain);
    connect(policy_, &PolicyPane::tryRequested, this,
            [this](const QString& path) { tryCandidate(Candidate::fromPolicyFile(path)); });
    connect(&session, &Session::trialRequested, this, [this](const Configuration& other) {
        tryCandidate(Candidate::of(other, session_.program().workspace()));
    });
    connect(&session, &Session::rulesOffered, this, [this](const QString& rules) {
        pages_->setCurrentWidget(policy_);
        policy_->addRules(rules);
    });
    refreshRunButton();
}

QWidget* LabMode::makeSetUpColumn() {
    auto* settings = new QPushButton("Settings…");
    connect(settings, &QPushButton::clicked, form_, &LabForm::showAllSettings);
    auto* widget = new QWidget;
    QVBoxLayout* column = tightColumn(widget);
    column->addWidget(picker_, 1);
    column->addWidget(form_);
    column->addLayout(controlRow({settings, runButton_}, runButton_));
    return widget;
}

void LabMode::addMenuActions() {
    addAction(makeAction(
        this, "&Run the experiment",
        [this] {
            if (!labLane_.isBusy()) {
                runButton_->click();
            }
        },
        QKeySequence("Ctrl+R")));
    addAction(makeAction(
        this, "Se&ttings…", [this] { form_->showAllSettings(); }, QKeySequence("Ctrl+,")));
    addAction(makeAction(
        this, "&Filter the passes",
        [this] {
            pages_->setCurrentWidget(sides_);
            picker_->setFocus();
        },
        QKeySequence("Ctrl+F")));
    addAction(makeAction(
        this, "&Save the policy", [this] { policy_->save(); }, QKeySequence::Save));
    addAction(
        makeAction(this, "&Differential test of two programs…", [this] { differential_->show(); }));
}

QString LabMode::commandLine() const {
    return pages_->currentWidget() == policy_ ? policy_->commandLine() : request().commandLine();
}

bool LabMode::openRun(const RunInfo& run) {
    if (run.kind == differentialRunKind) {
        differential_->showRun(run.directory);
    } else if (run.kind == labRunKind && labLane_.isBusy()) {
        showProblem(this, failure("An experiment is running. Let it end, or cancel it, first."));
    } else if (run.kind == labRunKind) {
        pages_->setCurrentWidget(sides_);
        results_->open(run.directory);
    }
    return run.kind == differentialRunKind || run.kind == labRunKind;
}

bool LabMode::mayLeaveProject() {
    return (!labLane_.isBusy() || confirm(this, "An experiment is running. Stop it? Its samples "
                                                "are kept, but it gets no decision.")) &&
           policy_->resolveEdits();
}

void LabMode::saveLayout(QSettings& settings) const {
    settings.setValue("sides", sides_->saveState());
}

void LabMode::restoreLayout(const QSettings& settings) {
    sides_->restoreState(settings.value("sides").toByteArray());
}

void LabMode::run(const LabRequest& request) {
    labLane_.abandon();
    form_->setRequest(request);
    picker_->setCandidates(request.candidates);
    results_->showSamples();
    runOrCancel();
}

void LabMode::showEvent(QShowEvent* /*event*/) {
    surveyPasses();
}

LabRequest LabMode::request() const {
    LabRequest request = form_->request();
    request.recipe.program = session_.program();
    request.candidates = picker_->candidates();
    return request;
}

void LabMode::startProject() {
    labLane_.abandon();
    pages_->setCurrentWidget(sides_);
    policy_->closeFile();
    picker_->clear();
    form_->setRequest({});
    results_->clear("Tick the passes to switch off, or add policies and flags, and press Run. Each "
                    "is built and measured against a control.");
}

void LabMode::outdateSurvey() {
    surveyLane_.abandon();
    surveyIsStale_ = true;
    surveyPasses();
    refreshRunButton();
}

void LabMode::surveyPasses() {
    if (!isVisible() || !session_.hasProject() || !session_.untrustedFile().isEmpty() ||
        !std::exchange(surveyIsStale_, false)) {
        return;
    }
    const BuildRecipe recipe = request().recipe;
    picker_->showPasses({}, false, "Watching which passes run…");
    surveyLane_.start(
        {.title = "Find the passes that run",
         .command = recipe.program.commandLine("list-passes", recipe.options())},
        [recipe](JobContext& job) { return surveyGates(recipe, {}, {}, job); },
        [this, recipe](const Outcome<GateReport>& report) {
            surveyIsStale_ = !report;
            picker_->showPasses(report ? *report : GateReport(), recipe.allowUnsafePasses,
                                report ? "" : report.problem().message);
            policy_->setPasses(report ? report->passes : PassCatalog());
        });
}

void LabMode::runOrCancel() {
    if (labLane_.isBusy()) {
        return labLane_.cancel();
    }
    LabRequest chosen = request();
    // A policy's file may have changed since it was ticked. If it is gone, its last text stands.
    for (Candidate& candidate : chosen.candidates) {
        if (candidate.kind == Candidate::Kind::Policy && QFileInfo(candidate.name).isAbsolute()) {
            const Outcome<Candidate> current = Candidate::fromPolicyFile(candidate.name);
            candidate = current ? *current : candidate;
        }
    }
    pages_->setCurrentWidget(sides_);
    results_->clear(("Running. " + chosen.caution()).trimmed());
    labLane_.start(
        {.title = "Lab",
         .command = chosen.commandLine(),
         .machineUse =
             chosen.objective == Objective::Time ? MachineUse::Exclusive : MachineUse::Shared},
        [chosen](JobContext& job) { return runLab(chosen, job); },
        [this](Outcome<Experiment> experiment) {
            results_->showOutcome(std::move(experiment));
            refreshRunButton();
        },
        [this](const std::any& partial) {
            results_->apply(std::any_cast<const LabEvent&>(partial));
        });
    refreshRunButton();
}

void LabMode::tryCandidate(const Outcome<Candidate>& candidate) {
    if (!candidate) {
        return showProblem(this, candidate.problem());
    }
    picker_->add(*candidate);
    pages_->setCurrentWidget(sides_);
}

/// A run names commands, and may have come with the project, so it only fills in the form.
void LabMode::setUpAgain() {
    const LabRequest stored = results_->experiment().request();
    takeSettings(stored);
    picker_->setCandidates(stored.candidates);
}

void LabMode::takeSettings(const LabRequest& settings) {
    const Program& then = settings.recipe.program;
    if ((then.compiler != session_.program().compiler || then.flags != session_.program().flags) &&
        confirm(this, "That run had another compiler or other flags. Use them?\n\n" +
                          joinWords(QStringList{then.compiler.isEmpty() ? defaultCompiler
                                                                        : then.compiler} +
                                    then.flags))) {
        session_.chooseBuild({then.compiler, then.flags});
    }
    form_->setRequest(settings);
    if (!settings.recipe.command.isEmpty() || !settings.differentialCommand.isEmpty()) {
        form_->showAllSettings();
    }
}

void LabMode::refreshRunButton() {
    runButton_->setText(labLane_.isBusy() ? "Stop" : "Run");
    runButton_->setEnabled(labLane_.isBusy() ||
                           (!picker_->candidates().empty() && session_.untrustedFile().isEmpty()));
}

} // namespace gccai

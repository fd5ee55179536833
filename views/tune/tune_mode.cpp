#include "views/tune/tune_mode.h"

#include "core/files/file_io.h"
#include "core/tune/opening.h"
#include "core/tune/tune_job.h"
#include "views/common/widget_kit.h"
#include "views/shell/welcome_page.h"
#include "views/tune/tune_form.h"
#include "views/tune/tune_results.h"

#include <QPushButton>
#include <QStackedLayout>

namespace gccai {

TuneMode::TuneMode(Session& session)
    : session_(session), lane_(session.jobs()), form_(new TuneForm), button_(new QPushButton),
      results_(new TuneResults(session)) {
    setWindowTitle("Tune");
    auto* settings = new QPushButton("Settings…");
    auto* page = new QWidget;
    QVBoxLayout* column = tightColumn(page);
    column->addLayout(controlRow({form_, settings, button_}, form_));
    column->addWidget(results_, 1);
    auto* stack = new QStackedLayout(this);
    stack->addWidget(new WelcomePage(
        session, "Beat GCC's best flags, function by function",
        "No one set of flags suits every function. Tune tries passes, flags and inlining in each, "
        "keeps what pays, and writes a policy for your build.",
        {"shapes", "bubbles"}));
    stack->addWidget(page);

    addAction(makeAction(
        this, "&Start or stop the search", [this] { button_->click(); }, QKeySequence("Ctrl+R")));
    addAction(makeAction(
        this, "Se&ttings…", [this] { form_->showAllSettings(); }, QKeySequence("Ctrl+,")));
    connect(settings, &QPushButton::clicked, form_, &TuneForm::showAllSettings);
    connect(button_, &QPushButton::clicked, this, &TuneMode::pressButton);
    connect(results_, &TuneResults::repeatRequested, this, &TuneMode::setUpAgain);
    connect(results_, &TuneResults::sentToLab, this, &TuneMode::sentToLab);
    connect(&session, &Session::buildChanged, this, &TuneMode::refreshButton);
    connect(&session, &Session::projectChanged, this, [this, stack] {
        stack->setCurrentIndex(1);
        startProject();
    });
    refreshButton();
}

bool TuneMode::openRun(const RunInfo& run) {
    if (run.kind == tuneRunKind && lane_.isBusy()) {
        showProblem(this, failure("A search is running. Let it end, or stop it, first."));
    } else if (run.kind == tuneRunKind) {
        results_->open(run.directory);
    }
    return run.kind == tuneRunKind;
}

bool TuneMode::mayLeaveProject() {
    return !lane_.isBusy() || confirm(this, "A search is running. Cancel it? It writes no policy, "
                                            "but resumes when it is started again.");
}

void TuneMode::saveLayout(QSettings& settings) const {
    results_->saveLayout(settings);
}

void TuneMode::restoreLayout(const QSettings& settings) {
    results_->restoreLayout(settings);
}

TuneRequest TuneMode::request() const {
    TuneRequest request = form_->request();
    request.recipe.program = session_.program();
    const QString home = session_.program().home();
    resolveGiven({&request.policyOut, &request.earlierFile}, home);
    if (request.model != noModel) {
        resolveGiven({&request.model}, home);
    }
    return request;
}

void TuneMode::startProject() {
    lane_.abandon();
    form_->setRequest({});
    results_->clear(
        "The search builds on the flags above: for size, make them -Os. Give your tests "
        "too, so that no policy that fails them is kept.");
    refreshButton();
}

void TuneMode::pressButton() {
    if (!lane_.isBusy()) {
        start();
    } else if (!wrapUp_.request_stop()) {
        lane_.cancel();
    }
    refreshButton();
}

void TuneMode::start() {
    TuneRequest chosen = request();
    const Outcome<QString> earlier =
        chosen.earlierFile.isEmpty() ? QString() : readPolicyFile(chosen.earlierFile);
    if (!earlier) {
        return showProblem(this, earlier.problem());
    }
    chosen.earlierPolicy = *earlier;
    wrapUp_ = {};
    results_->clear("Searching. Stop at any time to go on with the best so far.");
    lane_.start(
        {.title = "Tune",
         .command = chosen.commandLine(),
         .machineUse =
             chosen.objective == Objective::Time ? MachineUse::Exclusive : MachineUse::Shared},
        [chosen, wrapUp = wrapUp_.get_token()](JobContext& job) {
            return runTune(chosen, job, wrapUp);
        },
        [this](Outcome<Tuning> tuning) {
            results_->showOutcome(std::move(tuning));
            refreshButton();
        },
        [this](const std::any& partial) {
            results_->apply(std::any_cast<const TuneEvent&>(partial));
        });
}

/// A run names commands, and may have come with the project, so it only fills in the form.
void TuneMode::setUpAgain() {
    form_->setRequest(results_->tuning().request());
    form_->showAllSettings();
}

void TuneMode::refreshButton() {
    const char* whileBusy = wrapUp_.stop_requested() ? "Cancel" : "Stop";
    button_->setText(lane_.isBusy() ? whileBusy : "Start");
    button_->setEnabled(session_.hasProject() && session_.untrustedFile().isEmpty());
}

} // namespace gccai

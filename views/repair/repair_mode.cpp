#include "views/repair/repair_mode.h"

#include "core/files/file_io.h"
#include "core/files/wording.h"
#include "core/repair/repair_report.h"
#include "views/common/banner.h"
#include "views/common/widget_kit.h"
#include "views/repair/candidate_review.h"
#include "views/repair/case_browser.h"
#include "views/repair/case_pane.h"
#include "views/repair/model_dialog.h"
#include "views/repair/repair_form.h"
#include "views/shell/welcome_page.h"

#include <QPushButton>
#include <QStackedLayout>

namespace gccai {
namespace {

constexpr int candidatesToReview = 4;
constexpr int mostRepairsListed = 20;

} // namespace

RepairMode::RepairMode(Session& session)
    : session_(session), open_(session.jobs()), applied_(session), form_(new RepairForm),
      focuses_(new QCheckBox("Selected file only")), findButton_(new QPushButton),
      banner_(new Banner), cases_(new CaseBrowser(session.jobs(), open_.run())) {
    setWindowTitle("Repair");
    addMenuActions();
    auto* stack = new QStackedLayout(this);
    stack->addWidget(
        new WelcomePage(session, "Repair code, and see every edit first",
                        "GCC's fix-its, a search and, if you ask, a model propose. GCC and your "
                        "tests judge. Nothing is written until you accept it.",
                        {"mistakes"}));
    stack->addWidget(makeWorkPage());

    connect(&session, &Session::projectChanged, this, [this, stack] {
        stack->setCurrentIndex(1);
        startProject();
    });
    connect(&session, &Session::buildChanged, this, &RepairMode::findOnFirstSight);
    connectParts();
}

void RepairMode::connectParts() {
    connect(findButton_, &QPushButton::clicked, this, &RepairMode::findOrStop);
    connect(cases_, &CaseBrowser::moved, this, &RepairMode::refresh);
    connect(&cases_->pane().review(), &CandidateReview::accepted, this,
            [this](const RepairCandidate& candidate, bool commits) {
                open_.accept(candidate, *cases_->shownCase(), commits);
            });
    connect(&open_, &OpenRepairRun::replaced, this, [this] {
        problem_.clear();
        commitNews_.clear();
        cases_->startAfresh();
    });
    connect(&open_, &OpenRepairRun::caseAdded, this,
            [this](int place) { cases_->takeNewCase(place, shownBeforeSearch_); });
    connect(&open_, &OpenRepairRun::changed, this, &RepairMode::refresh);
    connect(&open_, &OpenRepairRun::jobEnded, this, &RepairMode::takeProblem);
    connect(&open_, &OpenRepairRun::filesMayHaveChanged, &applied_, &AppliedRepairs::reload);
    connect(&applied_, &AppliedRepairs::changed, this, &RepairMode::refresh);
    connect(&applied_, &AppliedRepairs::undone, this, &RepairMode::takeUndo);
    connect(&applied_, &AppliedRepairs::committed, this, &RepairMode::takeCommit);
    connect(&applied_, &AppliedRepairs::failed, this, &RepairMode::takeProblem);
}

QWidget* RepairMode::makeWorkPage() {
    auto* page = new QWidget;
    QVBoxLayout* column = tightColumn(page);
    column->addLayout(controlRow(
        {findButton_, focuses_, form_, buttonFor(askAction_), buttonFor(undoAction_)}, form_));
    column->addWidget(banner_);
    column->addWidget(cases_, 1);
    return page;
}

void RepairMode::addMenuActions() {
    askAction_ = makeAction(this, "Ask a &model…", [this] { askModel(); });
    askAction_->setIconText("Ask a model…");
    undoAction_ = makeAction(this, "&Undo the repair",
                             [this] { applied_.undo(*applied_.toUndo(cases_->shownName())); });
    undoAction_->setIconText("Undo");
    commitAction_ = makeAction(this, "&Commit the applied repairs…", [this] { offerCommit(); });
    addAction(makeAction(
        this, "&Find repairs", [this] { findButton_->click(); }, QKeySequence("Ctrl+R")));
    addAction(makeAction(
        this, "&Accept the repair", [this] { cases_->pane().review().accept(); },
        QKeySequence("Ctrl+Return")));
    addAction(makeAction(
        this, "&Next program", [this] { cases_->showNeighbour(1); }, QKeySequence("Alt+Down")));
    addAction(makeAction(
        this, "Pre&vious program", [this] { cases_->showNeighbour(-1); }, QKeySequence("Alt+Up")));
    addActions({askAction_, undoAction_, commitAction_});
    addAction(makeAction(this, "Save the repairs as a &patch…", [this] {
        exportFile(this, "repairs", {"patch"}, [this](const QString& path) {
            return writeFile(path,
                             patchOf(open_.run().cases, open_.run().request.program.home()).text);
        });
    }));
    addAction(makeAction(this, "Save the &summary…", [this] {
        exportFile(this, "repairs", {"csv"}, [this](const QString& path) {
            return writeFile(path, repairsAsCsv(open_.run().cases));
        });
    }));
}

RepairRequest RepairMode::request() const {
    RepairRequest request = form_->request(session_.program().home());
    request.program = session_.program();
    request.focus = focuses_->isChecked() ? session_.selection().file : QString();
    request.candidates = candidatesToReview;
    request.modelUse = ModelUse::Never;
    return request;
}

QString RepairMode::commandLine() const {
    RepairRequest shown = request();
    shown.modelUse = shown.optimizes ? ModelUse::IfNeeded : shown.modelUse;
    return shown.commandLine();
}

bool RepairMode::openRun(const RunInfo& run) {
    if (run.kind != repairRunKind) {
        return false;
    }
    if (open_.isBusyWithCase()) {
        showProblem(this, failure("A repair is under way. Let it end, or stop it, first."));
        return true;
    }
    hasLooked_ = true;
    open_.load(run.directory);
    return true;
}

void RepairMode::saveLayout(QSettings& settings) const {
    settings.setValue("parts", cases_->pane().saveState());
}

void RepairMode::restoreLayout(const QSettings& settings) {
    cases_->pane().restoreState(settings.value("parts").toByteArray());
}

void RepairMode::findRepairs(const RepairRequest& request) {
    form_->setRequest(request);
    hasLooked_ = true;
    startSearch();
}

void RepairMode::showEvent(QShowEvent* /*event*/) {
    findOnFirstSight();
}

void RepairMode::startProject() {
    form_->reset();
    focuses_->setChecked(false);
    focuses_->setVisible(!isSourceFile(session_.program().project));
    hasLooked_ = false;
    open_.clear();
}

/// This only compiles. The program is run, and a model asked, only when the person says so.
void RepairMode::findOnFirstSight() {
    if (isVisible() && session_.hasProject() && session_.untrustedFile().isEmpty() &&
        !std::exchange(hasLooked_, true)) {
        startSearch();
    }
    refresh();
}

void RepairMode::findOrStop() {
    open_.isBusy() ? open_.cancel() : startSearch();
}

void RepairMode::startSearch() {
    shownBeforeSearch_ = cases_->shownName();
    open_.find(request(), commandLine());
}

void RepairMode::askModel() {
    const RepairCase shown = *cases_->shownCase();
    const int maxAttempts = request().maxAttempts;
    ModelDialog dialog(*shown.diagnosis, maxAttempts, this);
    if (dialog.exec() == QDialog::Accepted) {
        open_.askModel(shown, dialog.settings(), maxAttempts);
    }
}

void RepairMode::takeUndo(const QString& recordPath) {
    problem_.clear();
    if (const std::optional<int> place = open_.takeUndo(recordPath)) {
        cases_->showCase(*place);
    } else if (session_.untrustedFile().isEmpty() && !open_.isBusy()) {
        startSearch();
    }
    refresh();
}

void RepairMode::offerCommit() {
    QStringList titles;
    for (const UndoRecord& record : applied_.uncommitted().repairs) {
        titles << record.description;
    }
    const QStringList lines = titles + applied_.uncommitted().obstacles;
    if (confirm(this, "Make one commit of these? Your other work stays as it is.\n\n" +
                          lines.mid(0, mostRepairsListed).join('\n') +
                          (lines.size() > mostRepairsListed ? "\n…" : ""))) {
        applied_.commit();
    }
}

void RepairMode::takeCommit(const QString& id, const QStringList& recordPaths) {
    problem_.clear();
    open_.takeCommit(id, recordPaths);
    commitNews_ =
        " Committed " + counted(recordPaths.size(), "repair") + " as " + id.left(12) + '.';
    refresh();
}

void RepairMode::takeProblem(const QString& problem) {
    problem_ = problem;
    refresh();
}

void RepairMode::refresh() {
    const RepairCase* shown = cases_->shownCase();
    const bool mayWrite =
        !open_.isBusy() && !applied_.isWriting() && session_.untrustedFile().isEmpty();
    // A recorded run names commands, and may have come with the project, so it is only shown.
    const bool mayAct = mayWrite && !open_.isRecorded() && shown != nullptr && shown->diagnosis &&
                        !(shown->promotion && shown->isRepaired());
    findButton_->setText(open_.isBusy() ? "Stop" : "Find repairs");
    findButton_->setEnabled(session_.untrustedFile().isEmpty());
    askAction_->setEnabled(mayAct && !shown->isSound());
    undoAction_->setEnabled(mayWrite && applied_.toUndo(cases_->shownName()) != nullptr);
    undoAction_->setToolTip(plainToolTip(applied_.describeUndo(cases_->shownName())));
    commitAction_->setEnabled(mayWrite && !applied_.uncommitted().repairs.empty());
    cases_->refresh();
    cases_->pane().review().setLocked(!mayAct);
    cases_->pane().review().offerCommit(open_.run().info.git.has_value());
    refreshBanner();
}

void RepairMode::refreshBanner() {
    using Tone = Banner::Tone;
    const QString recorded = open_.isRecorded() ? "This is a recorded run. " : "";
    if (!problem_.isEmpty()) {
        return banner_->say(Tone::Problem, problem_);
    }
    if (open_.isBusy() || open_.run().cases.empty()) {
        return banner_->say(Tone::Information, open_.isBusy() ? "Working…" : "Press Find repairs.");
    }
    std::vector<Banner::Choice> choices;
    if (cases_->isOnSummary()) {
        if (commitAction_->isEnabled()) {
            choices.push_back(
                {"Commit " + counted(std::ssize(applied_.uncommitted().repairs), "repair") + "…",
                 [this] { offerCommit(); }});
        }
        const QString next = commitNews_.isEmpty() ? " Choose one to review it." : commitNews_;
        return banner_->say(Tone::Information,
                            recorded + summariseRepairs(open_.run().cases) + '.' + next, choices);
    }
    if (open_.run().cases.size() > 1) {
        choices.push_back({"Next program", [this] { cases_->showNeighbour(1); }});
    }
    const RepairCase& shown = *cases_->shownCase();
    const bool isGood = shown.isSound() || (shown.promotion && shown.isRepaired());
    const bool isBad = (shown.promotion && !shown.isRepaired()) ||
                       std::ranges::any_of(shown.notes, &RepairNote::isFailure);
    banner_->say(isBad ? Tone::Problem : (isGood ? Tone::Success : Tone::Information),
                 recorded + describeState(shown), choices);
}

} // namespace gccai

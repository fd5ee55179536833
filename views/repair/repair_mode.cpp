#include "views/repair/repair_mode.h"

#include "core/files/file_io.h"
#include "core/files/wording.h"
#include "core/repair/repair_job.h"
#include "core/repair/repair_report.h"
#include "views/common/banner.h"
#include "views/common/widget_kit.h"
#include "views/repair/candidate_review.h"
#include "views/repair/case_pane.h"
#include "views/repair/model_dialog.h"
#include "views/repair/repair_form.h"
#include "views/shell/welcome_page.h"

#include <QHeaderView>
#include <QPushButton>
#include <QStackedLayout>
#include <QTabBar>
#include <QTabWidget>

namespace gccai {
namespace {

constexpr int candidatesToReview = 4;
constexpr int mostRepairsListed = 20;

} // namespace

RepairMode::RepairMode(Session& session)
    : session_(session), lane_(session.jobs()), applied_(session), form_(new RepairForm),
      focuses_(new QCheckBox("Selected file only")), findButton_(new QPushButton),
      banner_(new Banner), pages_(new QTabWidget),
      summary_(makeList(repairTable({}).first(),
                        [this](QTreeWidgetItem* item) {
                            current_ = summary_->indexOfTopLevelItem(item);
                            pages_->setCurrentWidget(pane_);
                            refresh();
                        })),
      pane_(new CasePane(session.jobs())) {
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
    connect(findButton_, &QPushButton::clicked, this, &RepairMode::findOrStop);
    connect(pages_, &QTabWidget::currentChanged, this, &RepairMode::refresh);
    connect(&pane_->review(), &CandidateReview::accepted, this, &RepairMode::acceptCandidate);
    connect(&applied_, &AppliedRepairs::changed, this, &RepairMode::refresh);
    connect(&applied_, &AppliedRepairs::undone, this, &RepairMode::takeUndo);
    connect(&applied_, &AppliedRepairs::committed, this, &RepairMode::takeCommit);
    connect(&applied_, &AppliedRepairs::failed, this, [this](const QString& message) {
        problem_ = message;
        refresh();
    });
}

QWidget* RepairMode::makeWorkPage() {
    summary_->setAccessibleName("Programs");
    summary_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    pages_->setDocumentMode(true);
    pages_->addTab(summary_, "Summary");
    pages_->addTab(pane_, {});
    auto* page = new QWidget;
    QVBoxLayout* column = tightColumn(page);
    column->addLayout(controlRow(
        {findButton_, focuses_, form_, buttonFor(askAction_), buttonFor(undoAction_)}, form_));
    column->addWidget(banner_);
    column->addWidget(pages_, 1);
    return page;
}

void RepairMode::addMenuActions() {
    askAction_ = makeAction(this, "Ask a &model…", [this] { askModel(); });
    askAction_->setIconText("Ask a model…");
    undoAction_ = makeAction(this, "&Undo the repair",
                             [this] { applied_.undo(*applied_.toUndo(shownName())); });
    undoAction_->setIconText("Undo");
    commitAction_ = makeAction(this, "&Commit the applied repairs…", [this] { offerCommit(); });
    addAction(makeAction(
        this, "&Find repairs", [this] { findButton_->click(); }, QKeySequence("Ctrl+R")));
    addAction(makeAction(
        this, "&Accept the repair", [this] { pane_->review().accept(); },
        QKeySequence("Ctrl+Return")));
    addAction(makeAction(
        this, "&Next program", [this] { showNeighbour(1); }, QKeySequence("Alt+Down")));
    addAction(makeAction(
        this, "Pre&vious program", [this] { showNeighbour(-1); }, QKeySequence("Alt+Up")));
    addActions({askAction_, undoAction_, commitAction_});
    addAction(makeAction(this, "Save the best repairs as a &patch…", [this] {
        exportFile(this, "repairs", {"patch"}, [this](const QString& path) {
            return writeFile(path, patchOf(run_.cases, run_.request.program.home()).text);
        });
    }));
    addAction(makeAction(this, "Save the &summary…", [this] {
        exportFile(this, "repairs", {"csv"}, [this](const QString& path) {
            return writeFile(path, repairsAsCsv(run_.cases));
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

const RepairCase* RepairMode::currentCase() const {
    return current_ < std::ssize(run_.cases) ? &run_.cases[current_] : nullptr;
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
    // Once a search has ended, the lane is busy only with accepting or with a model.
    if (lane_.isBusy() && !isRecorded_ && !run_.info.directory.isEmpty()) {
        showProblem(this, failure("A repair is under way. Let it end, or stop it, first."));
        return true;
    }
    hasLooked_ = true;
    lane_.start(
        {}, [directory = run.directory](JobContext& /*job*/) { return loadRepairRun(directory); },
        [this](Outcome<RepairRun> loaded) {
            problem_ = loaded ? QString() : loaded.problem().message;
            showRun(loaded ? std::move(*loaded) : RepairRun(), true);
        });
    return true;
}

void RepairMode::saveLayout(QSettings& settings) const {
    settings.setValue("parts", pane_->saveState());
}

void RepairMode::restoreLayout(const QSettings& settings) {
    pane_->restoreState(settings.value("parts").toByteArray());
}

void RepairMode::findRepairs(const RepairRequest& request) {
    lane_.abandon();
    form_->setRequest(request);
    hasLooked_ = true;
    findOrStop();
}

void RepairMode::showEvent(QShowEvent* /*event*/) {
    findOnFirstSight();
}

void RepairMode::startProject() {
    lane_.abandon();
    form_->reset();
    focuses_->setChecked(false);
    focuses_->setVisible(!isSourceFile(session_.program().project));
    hasLooked_ = false;
    problem_.clear();
    showRun({}, false);
}

/// This only compiles. The program is run, and a model asked, only when the person says so.
void RepairMode::findOnFirstSight() {
    if (isVisible() && session_.hasProject() && session_.untrustedFile().isEmpty() &&
        !std::exchange(hasLooked_, true)) {
        findOrStop();
    }
    refresh();
}

void RepairMode::findOrStop() {
    if (lane_.isBusy()) {
        return lane_.cancel();
    }
    const RepairRequest chosen = request();
    const QString wasShown = shownName();
    problem_.clear();
    showRun({.request = chosen}, false);
    lane_.start(
        {.title = "Find repairs", .command = commandLine()},
        [chosen](JobContext& job) { return runRepair(chosen, job); },
        [this](const Outcome<RepairRun>& run) {
            problem_ = run ? QString() : run.problem().message;
            run_.info = run ? run->info : RunInfo();
            refresh();
        },
        [this, wasShown](const std::any& partial) {
            const auto& event = std::any_cast<const RepairEvent&>(partial);
            const std::size_t known = run_.cases.size();
            applyRepairEvent(event, run_.cases);
            if (run_.cases.size() > known && event.program == wasShown) {
                current_ = static_cast<int>(known);
            }
            if (known == 1 && run_.cases.size() == 2 && wasShown.isEmpty()) {
                pages_->setCurrentWidget(summary_);
            }
            refresh();
        });
    refresh();
}

void RepairMode::askModel() {
    RepairRequest chosen = run_.request;
    chosen.maxAttempts = request().maxAttempts;
    ModelDialog dialog(*currentCase()->diagnosis, chosen.maxAttempts, this);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    chosen.model = dialog.settings();
    chosen.modelUse = ModelUse::Always;
    RepairCase repairCase = *currentCase();
    repairCase.notes.clear();
    repairCase.promotion.reset();
    lane_.start(
        {.title = "Ask " + chosen.model.displayName(),
         .command = chosen.commandLine(),
         .machineUse = chosen.optimizes ? MachineUse::Exclusive : MachineUse::Shared},
        [repairCase, chosen](JobContext& job) { return askModelAbout(repairCase, chosen, job); },
        [this](const Outcome<RepairCase>& outcome) { takeCase(outcome); });
    refresh();
}

void RepairMode::acceptCandidate(const RepairCandidate& candidate, bool commits) {
    RepairRequest chosen = run_.request;
    chosen.applies = true;
    chosen.commits = commits;
    lane_.start(
        {.title = "Apply the repair", .command = chosen.commandLine()},
        [candidate, repairCase = *currentCase(), chosen](JobContext& job) {
            return gccai::acceptCandidate(candidate, repairCase, chosen, job);
        },
        [this](const Outcome<RepairCase>& outcome) {
            applied_.reload();
            takeCase(outcome);
        });
    refresh();
}

void RepairMode::takeCase(const Outcome<RepairCase>& outcome) {
    problem_ = outcome ? QString() : outcome.problem().message;
    if (outcome) {
        *std::ranges::find(run_.cases, outcome->name, &RepairCase::name) = *outcome;
    }
    refresh();
}

/// Passes over sound programs. The summary lies before the first and after the last.
void RepairMode::showNeighbour(int step) {
    const int count = static_cast<int>(run_.cases.size());
    const int start = step > 0 ? -1 : count;
    int next = (pages_->currentWidget() == summary_ ? start : current_) + step;
    while (next >= 0 && next < count && run_.cases[next].isSound()) {
        next += step;
    }
    if (next >= 0 && next < count) {
        current_ = next;
        summary_->setCurrentItem(summary_->topLevelItem(next));
        pages_->setCurrentWidget(pane_);
    } else if (count > 1) {
        pages_->setCurrentWidget(summary_);
    }
    refresh();
}

QString RepairMode::shownName() const {
    return currentCase() != nullptr && pages_->currentWidget() == pane_ ? currentCase()->name
                                                                        : QString();
}

/// The files are again as this run analysed them, so its candidates hold. A repair from an earlier
/// run has none here.
void RepairMode::takeUndo(const QString& recordPath) {
    problem_.clear();
    const auto undone = std::ranges::find_if(run_.cases, [&](const RepairCase& each) {
        return each.promotion && each.promotion->undoRecord == recordPath;
    });
    if (undone != run_.cases.end() && !isRecorded_) {
        undone->promotion.reset();
        current_ = static_cast<int>(undone - run_.cases.begin());
        pages_->setCurrentWidget(pane_);
    } else if (session_.untrustedFile().isEmpty() && !lane_.isBusy()) {
        findOrStop();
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
    for (RepairCase& each : run_.cases) {
        if (each.promotion && recordPaths.contains(each.promotion->undoRecord)) {
            each.promotion->commit = id;
        }
    }
    commitNews_ =
        " Committed " + counted(recordPaths.size(), "repair") + " as " + id.left(12) + '.';
    refresh();
}

void RepairMode::showRun(RepairRun run, bool isRecorded) {
    run_ = std::move(run);
    isRecorded_ = isRecorded;
    commitNews_.clear();
    current_ = 0;
    summary_->clear();
    pane_->showCase({}, {});
    pages_->setCurrentIndex(run_.cases.size() > 1 ? 0 : 1);
    refresh();
}

void RepairMode::refresh() {
    const RepairCase shown = currentCase() != nullptr ? *currentCase() : RepairCase();
    const bool mayWrite =
        !lane_.isBusy() && !applied_.isWriting() && session_.untrustedFile().isEmpty();
    // A recorded run names commands, and may have come with the project, so it is only shown.
    const bool mayAct =
        mayWrite && !isRecorded_ && shown.diagnosis && !(shown.promotion && shown.isRepaired());
    findButton_->setText(lane_.isBusy() ? "Stop" : "Find repairs");
    findButton_->setEnabled(session_.untrustedFile().isEmpty());
    askAction_->setEnabled(mayAct && !shown.isSound() && pages_->currentWidget() == pane_);
    undoAction_->setEnabled(mayWrite && applied_.toUndo(shownName()) != nullptr);
    undoAction_->setToolTip(plainToolTip(applied_.describeUndo(shownName())));
    commitAction_->setEnabled(mayWrite && !applied_.uncommitted().repairs.empty());
    pages_->tabBar()->setVisible(run_.cases.size() > 1);
    pages_->setTabText(1, QString(shown.name).replace('&', "&&"));
    pane_->showCase(shown, run_.request);
    pane_->review().setLocked(!mayAct);
    pane_->review().offerCommit(run_.info.git.has_value());
    refreshSummary();
    refreshBanner();
}

void RepairMode::refreshSummary() {
    const QList<QStringList> rows = repairTable(run_.cases).mid(1);
    for (int row = 0; row < rows.size(); ++row) {
        QTreeWidgetItem* item = row < summary_->topLevelItemCount() ? summary_->topLevelItem(row)
                                                                    : new QTreeWidgetItem(summary_);
        for (int column = 0; column < rows[row].size(); ++column) {
            item->setText(column, rows[row][column]);
        }
    }
}

void RepairMode::refreshBanner() {
    using Tone = Banner::Tone;
    const QString recorded = isRecorded_ ? "This is a recorded run. " : "";
    if (!problem_.isEmpty()) {
        return banner_->say(Tone::Problem, problem_);
    }
    if (lane_.isBusy() || currentCase() == nullptr) {
        return banner_->say(Tone::Information, lane_.isBusy() ? "Working…" : "Press Find repairs.");
    }
    std::vector<Banner::Choice> choices;
    if (pages_->currentWidget() == summary_) {
        if (commitAction_->isEnabled()) {
            choices.push_back(
                {"Commit " + counted(std::ssize(applied_.uncommitted().repairs), "repair") + "…",
                 [this] { offerCommit(); }});
        }
        const QString next = commitNews_.isEmpty() ? " Choose one to review it." : commitNews_;
        return banner_->say(Tone::Information, recorded + summariseRepairs(run_.cases) + '.' + next,
                            choices);
    }
    if (run_.cases.size() > 1) {
        choices.push_back({"Next program", [this] { showNeighbour(1); }});
    }
    const RepairCase& shown = *currentCase();
    const bool isGood = shown.isSound() || (shown.promotion && shown.isRepaired());
    const bool isBad = (shown.promotion && !shown.isRepaired()) ||
                       std::ranges::any_of(shown.notes, &RepairNote::isFailure);
    banner_->say(isBad ? Tone::Problem : (isGood ? Tone::Success : Tone::Information),
                 recorded + describeState(shown), choices);
}

} // namespace gccai

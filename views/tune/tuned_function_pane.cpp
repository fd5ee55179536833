#include "views/tune/tuned_function_pane.h"

#include "core/files/shell_words.h"
#include "core/ir/function_lookup.h"
#include "core/tune/tune_report.h"
#include "views/common/banner.h"
#include "views/common/widget_kit.h"
#include "views/passes/diff_pane.h"
#include "views/shell/session.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QSplitter>

namespace gccai {
namespace {

QString resultOf(const TuneAttempt& attempt) {
    if (attempt.removes) {
        return attempt.isKept ? "pruned" : "needed";
    }
    return attempt.isKept ? "kept" : "";
}

/// Shorter than the rules, since a try may have a dozen.
QString actionsOf(const TuneAttempt& attempt) {
    const QString actions =
        attempt.actions.join(", ").remove("option=").replace("disable_pass=", "no ");
    return attempt.removes ? "undo " + actions : actions;
}

} // namespace

TunedFunctionPane::TunedFunctionPane(Session& session, const Tuning& tuning)
    : session_(session), tuning_(tuning), guide_(session.jobs()), heading_(plainLabel()),
      follow_(makeAction(this, "Follow in Passes", [this] { followInPasses(); })),
      attempts_(makeList({"Tried", "Result", "Change", "Build"})), banner_(new Banner),
      diff_(new DiffPane) {
    attempts_->setAccessibleName("Actions tried");
    attempts_->setToolTip("Actions that left the code as it was are not listed.");
    attempts_->header()->setStretchLastSection(false);
    attempts_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    attempts_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    alignNumbers(attempts_->headerItem(), 2);
    auto* assembly = new QWidget;
    QVBoxLayout* assemblyColumn = tightColumn(assembly);
    assemblyColumn->addWidget(banner_);
    assemblyColumn->addWidget(diff_, 1);
    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(attempts_);
    rows->addWidget(assembly);
    rows->setSizes({3500, 6500});
    heading_->setWordWrap(true);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(controlRow({heading_, buttonFor(follow_)}, heading_));
    column->addWidget(rows, 1);

    connect(&guide_, &TourGuide::arrived, this, &TunedFunctionPane::showDiff);
    connect(&guide_, &TourGuide::failed, this, [this](const Problem& problem) {
        banner_->say(Banner::Tone::Problem, problem.message);
    });
    connect(&session.inspection(), &LiveInspection::changed, this, [this] {
        if (!session_.inspection().isRunning()) {
            guide_.forget();
            showFunction(function_);
        }
    });
    showFunction({});
}

void TunedFunctionPane::showFunction(std::optional<FunctionId> function) {
    function_ = function;
    comparedPolicy_.clear();
    follow_->setEnabled(false);
    banner_->clear();
    diff_->showDiff({}, {}, {});
    attempts_->clear();
    if (!function) {
        guide_.forget();
        heading_->setText("Choose a function in the map.");
    }
    refresh();
}

void TunedFunctionPane::refresh() {
    if (function_) {
        heading_->setText(describeFunction(tuning_, *function_));
        listAttempts();
        if (std::exchange(comparedPolicy_, tuning_.bestPolicy()) != tuning_.bestPolicy()) {
            requestDiff();
        }
    }
}

void TunedFunctionPane::listAttempts() {
    const int scrolled = attempts_->verticalScrollBar()->value();
    attempts_->clear();
    QFont bold = font();
    bold.setBold(true);
    for (const TuneStep& step : tuning_.steps) {
        for (const TuneAttempt& attempt : step.attempts) {
            if (attempt.function != function_) {
                continue;
            }
            const QString actions = actionsOf(attempt);
            auto* item = new QTreeWidgetItem(
                attempts_, {actions, resultOf(attempt),
                            attempt.gain == 0 ? "0" : QString::asprintf("%+lld", -attempt.gain),
                            QString::number(step.number)});
            item->setToolTip(0, plainToolTip(actions));
            item->setFont(0, attempt.isKept && !attempt.removes ? bold : font());
            alignNumbers(item, 2);
        }
    }
    attempts_->verticalScrollBar()->setValue(scrolled);
}

/// A run may have come with the project, so its compiler and flags are used only when asked for.
void TunedFunctionPane::requestDiff() {
    guide_.forget();
    const Program& then = tuning_.request().recipe.program;
    const Program& now = session_.program();
    if (!session_.untrustedFile().isEmpty()) {
        return banner_->say(Banner::Tone::Information, "Trust the project to see the assembly.");
    }
    if (then.compiler != now.compiler || then.flags != now.flags) {
        const ProjectSettings settings{then.compiler, then.flags};
        const QString compiler = then.compiler.isEmpty() ? defaultCompiler : then.compiler;
        return banner_->say(
            Banner::Tone::Information,
            "The policy is for another build: " + joinWords(QStringList{compiler} + then.flags),
            {{"Use that build", [this, settings] { session_.chooseBuild(settings); }}});
    }
    const FunctionRecord* record = findInProject();
    const Outcome<Configuration> tuned =
        record != nullptr ? tunedBuild() : failure("The project has no such function now.");
    if (!tuned) {
        return banner_->say(Banner::Tone::Information, tuned.problem().message);
    }
    follow_->setEnabled(true);
    banner_->say(Banner::Tone::Information, "Compiling it without and with the policy…");
    guide_.request(
        {.program = now, .function = record->unitLabel + ':' + record->symbol, .other = *tuned});
}

void TunedFunctionPane::showDiff(const std::shared_ptr<const Tour>& tour) {
    banner_->say(Banner::Tone::Information, tour->comparison);
    const bool hasAssembly = tour->journey().assembly() != nullptr && !tour->stops.empty();
    diff_->showDiff(hasAssembly ? tour->stops.back().diff : nullptr, "baseline", "tuned");
}

void TunedFunctionPane::followInPasses() {
    const FunctionRecord* record = findInProject();
    if (const Outcome<Configuration> tuned = tunedBuild(); tuned && record != nullptr) {
        session_.select(Selection::of(*record));
        emit session_.comparisonRequested(*tuned);
    }
}

const FunctionRecord* TunedFunctionPane::findInProject() const {
    const FunctionRows found = functionsCalled(session_.inspection().result().functions(),
                                               tuning_.baseline->functions[*function_].symbol);
    return found.empty() ? nullptr : found.front();
}

Outcome<Configuration> TunedFunctionPane::tunedBuild() const {
    const Outcome<Candidate> saved = Candidate::of(
        {.name = "tuned", .policy = tuning_.bestPolicy()}, session_.program().workspace());
    return saved ? Outcome(saved->configuration(false)) : saved.problem();
}

} // namespace gccai

#include "views/tune/tune_results.h"

#include "core/files/file_io.h"
#include "core/tune/tune_job.h"
#include "core/tune/tune_report.h"
#include "views/common/banner.h"
#include "views/common/chart.h"
#include "views/common/code_editor.h"
#include "views/common/widget_kit.h"
#include "views/shell/session.h"
#include "views/tune/treemap.h"
#include "views/tune/tune_charts.h"
#include "views/tune/tuned_function_pane.h"

namespace gccai {
namespace {

/// Builds from the cache come in by the hundred each second.
constexpr std::chrono::milliseconds timeBetweenRefreshes{200};

} // namespace

TuneResults::TuneResults(Session& session)
    : session_(session), loadLane_(session.jobs()), outcome_(new Banner), pages_(new QTabWidget),
      progress_(new Chart([this] { drawSearchProgress(*progress_, tuning_); })),
      sizeAndSpeed_(new Chart([this] { drawSizeAgainstSpeed(*sizeAndSpeed_, tuning_); })),
      totals_(makeList({})), remarks_(new QPlainTextEdit),
      policy_(new CodeEditor(CodeEditor::Syntax::Policy)), legend_(plainLabel()),
      map_(new Treemap(tuning_)), function_(new TunedFunctionPane(session, tuning_)),
      rows_(new QSplitter(Qt::Vertical)), sides_(new QSplitter) {
    progress_->setAccessibleName("Progress of the search");
    sizeAndSpeed_->setAccessibleName("Size against speed");
    policy_->setAccessibleName("Tuned policy");
    policy_->setReadOnly(true);
    pages_->setDocumentMode(true);
    pages_->addTab(progress_, "Progress");
    pages_->addTab(sizeAndSpeed_, "Size and speed");
    pages_->addTab(makeReport(), "Report");
    pages_->addTab(policy_, "Policy");
    pages_->setCornerWidget(makeExportButton());

    rows_->addWidget(pages_);
    rows_->addWidget(makeMap());
    rows_->setSizes({4500, 5500});
    sides_->addWidget(rows_);
    sides_->addWidget(function_);
    sides_->setSizes({5800, 4200});
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(outcome_);
    column->addWidget(sides_, 1);

    refreshSoon_.setSingleShot(true);
    refreshSoon_.callOnTimeout([this] {
        refresh();
        if (!tuning_.checkpoints.empty()) {
            outcome_->say(Banner::Tone::Information, describeOutcome(tuning_));
        }
    });
    connect(map_, &Treemap::choiceChanged, this,
            [this] { function_->showFunction(map_->chosen()); });
}

QWidget* TuneResults::makeReport() {
    totals_->setAccessibleName("Totals");
    totals_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    totals_->header()->setStretchLastSection(false);
    totals_->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    remarks_->setAccessibleName("Remarks");
    remarks_->setReadOnly(true);
    remarks_->setFrameShape(QFrame::NoFrame);
    auto* report = new QWidget;
    QVBoxLayout* column = tightColumn(report);
    column->addWidget(totals_);
    column->addWidget(remarks_, 1);
    return report;
}

QWidget* TuneResults::makeMap() {
    legend_->setWordWrap(true);
    auto* widget = new QWidget;
    QVBoxLayout* column = tightColumn(widget);
    column->addLayout(controlRow({legend_}, legend_));
    column->addWidget(map_, 1);
    return widget;
}

QWidget* TuneResults::makeExportButton() {
    auto* menu = new QMenu(this);
    const auto addPicture = [this, menu](const QString& name, auto* picture) {
        menu->addAction(name + "…", [this, name, picture] {
            exportFile(this, name.toLower(), {"svg", "pdf", "png"},
                       [picture](const QString& path) { return picture->save(path); });
        });
    };
    addPicture("Progress", progress_);
    addPicture("Size and speed", sizeAndSpeed_);
    addPicture("Functions", map_);
    return menuButton("Export", menu);
}

void TuneResults::clear(const QString& message) {
    loadLane_.abandon();
    refreshSoon_.stop();
    map_->choose({});
    tuning_ = {};
    outcome_->say(Banner::Tone::Information, message);
    refresh();
}

void TuneResults::apply(const TuneEvent& event) {
    tuning_.apply(event);
    if (!refreshSoon_.isActive()) {
        refreshSoon_.start(timeBetweenRefreshes);
    }
}

void TuneResults::showOutcome(Outcome<Tuning> outcome) {
    refreshSoon_.stop();
    if (outcome) {
        tuning_ = std::move(*outcome);
    }
    refresh();
    if (outcome.cancelled()) {
        outcome_->say(Banner::Tone::Information,
                      "Cancelled. Start again to resume: the builds so far are in the cache.");
    } else if (!outcome) {
        outcome_->say(Banner::Tone::Problem, outcome.problem().message);
    } else {
        showDecision();
        chooseBiggestGain();
    }
}

void TuneResults::open(const QString& run) {
    clear({});
    loadLane_.start(
        {}, [run](JobContext& /*job*/) { return loadTuning(run); },
        [this](Outcome<Tuning> outcome) { showOutcome(std::move(outcome)); });
}

void TuneResults::saveLayout(QSettings& settings) const {
    settings.setValue("rows", rows_->saveState());
    settings.setValue("sides", sides_->saveState());
}

void TuneResults::restoreLayout(const QSettings& settings) {
    rows_->restoreState(settings.value("rows").toByteArray());
    sides_->restoreState(settings.value("sides").toByteArray());
}

void TuneResults::refresh() {
    // First, because a chart that is redrawn can have the whole window painted at once.
    map_->refresh();
    function_->refresh();
    progress_->redraw();
    sizeAndSpeed_->redraw();
    legend_->setText(tuning_.baseline ? describeTreemap(tuning_) : QString());
    const QList<QStringList> rows = totalsTable(tuning_);
    totals_->clear();
    totals_->setColumnCount(static_cast<int>(rows.value(0).size()));
    totals_->setHeaderLabels(rows.value(0));
    alignNumbers(totals_->headerItem(), 1);
    for (const QStringList& row : rows.mid(1)) {
        alignNumbers(new QTreeWidgetItem(totals_, row), 1);
    }
    remarks_->setPlainText(remarksOn(tuning_).join('\n'));
    const bool isAccepted = tuning_.decision && tuning_.decision->isAccepted;
    if (const QString text = isAccepted ? tuning_.decision->policy : tuning_.bestPolicy();
        text != policy_->text()) {
        policy_->setText(text);
    }
}

void TuneResults::showDecision() {
    std::vector<Banner::Choice> choices;
    const bool isAccepted = tuning_.decision && tuning_.decision->isAccepted;
    if (isAccepted) {
        const QString policy = tuning_.decision->policy;
        choices.push_back({"Save policy…", [this, policy] {
                               exportFile(this, "tuned", {"policy"},
                                          [&policy](const QString& path) {
                                              return writeFile(path, policy.toUtf8());
                                          });
                           }});
        choices.push_back({"Send to the Lab", [this, policy] {
                               emit sentToLab(tuning_.request().confirmation());
                               emit session_.trialRequested({.name = "tuned", .policy = policy});
                           }});
    }
    choices.push_back({"Set up again", [this] { emit repeatRequested(); }});
    outcome_->say(isAccepted ? Banner::Tone::Success : Banner::Tone::Information,
                  describeOutcome(tuning_), choices);
}

void TuneResults::chooseBiggestGain() {
    if (const QList<FunctionId> winners = functionsByGain(tuning_); !map_->chosen()) {
        const auto first = std::ranges::find_if(
            winners, [this](FunctionId function) { return tuning_.bestCostOf(function) > 0; });
        map_->choose(first == winners.end() ? std::nullopt : std::optional(*first));
    }
}

} // namespace gccai

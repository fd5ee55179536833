#include "views/inspect/inspect_mode.h"

#include "core/files/shell_words.h"
#include "core/inspect/telemetry_store.h"
#include "views/common/code_editor.h"
#include "views/common/graph_pane.h"
#include "views/common/widget_kit.h"
#include "views/inspect/function_browser.h"
#include "views/inspect/function_details.h"
#include "views/inspect/source_pane.h"
#include "views/shell/welcome_page.h"

#include <QApplication>
#include <QClipboard>
#include <QStackedLayout>

namespace gccai {

InspectMode::InspectMode(Session& session)
    : session_(session), detailLane_(session.jobs()), source_(new SourcePane(session)),
      browser_(new FunctionBrowser(session)), graph_(new GraphPane(session.jobs())),
      rows_(new QSplitter(Qt::Vertical)), columns_(new QSplitter) {
    setWindowTitle("Inspect");
    rows_->addWidget(source_);
    rows_->addWidget(browser_);
    rows_->setSizes({520, 480});
    columns_->addWidget(rows_);
    columns_->addWidget(graph_);
    columns_->setSizes({5700, 4300});

    auto* pages = new QStackedLayout(this);
    pages->addWidget(new WelcomePage(
        session, "See every function as GCC sees it",
        "Open C or C++. It is compiled by your own GCC, with a plugin that reports each "
        "function's features and control-flow graph.",
        {"loops", "shapes"}));
    pages->addWidget(columns_);
    addMenuActions();

    connect(&session, &Session::projectChanged, this, [pages] { pages->setCurrentIndex(1); });
    connect(&session, &Session::selectionChanged, this, &InspectMode::followSelection);
    connect(&session.inspection(), &LiveInspection::changed, this, &InspectMode::takeResults);
    connect(source_, &SourcePane::lineChosen, this, &InspectMode::chooseLine);
    connect(graph_, &GraphPane::linesChosen, this, &InspectMode::markLines);
    connect(&browser_->details(), &FunctionDetails::lineChosen, this, &InspectMode::chooseLine);
}

void InspectMode::addMenuActions() {
    const auto add = [this](const char* text, const char* keys, const std::function<void()>& act) {
        addAction(makeAction(this, text, act));
        actions().constLast()->setShortcuts(QKeySequence::listFromString(keys));
    };
    addAction(source_->saveAction());
    add("&Recompile what changed", "Ctrl+R; F5", [this] { session_.recompile(); });
    add("Recompile &all", "Shift+F5", [this] { session_.recompile(false); });
    add("&Filter functions", "Ctrl+F; Ctrl+K", [this] { browser_->focusFilter(); });
    add("Search the &graph", "Ctrl+G", [this] { graph_->focusSearch(); });
    add("Go to the s&ource", "F6", [this] { source_->setFocus(); });
    add("Go to the &table", "F7", [this] { browser_->setFocus(); });
    add("Go to the gra&ph", "F8", [this] { graph_->setFocus(); });
    add("Export the table as &CSV…", "", [this] { browser_->exportCsv(); });
    add("Copy the graph as co&mmand", "",
        [this] { QApplication::clipboard()->setText(graphCommandLine()); });
}

QString InspectMode::commandLine() const {
    if (session_.inspection().showsPastRun()) {
        const QString run = session_.inspection().result().run.directory;
        return joinWords(QStringList{"gcc-ai", inspectRunKind, "--run", run} +
                         browser_->commandOptions());
    }
    return session_.program().commandLine(inspectRunKind, browser_->commandOptions());
}

QString InspectMode::graphCommandLine() const {
    const Selection& selection = session_.selection();
    QStringList options{"--function", selection.unit + ':' + selection.symbol, "-o", "graph.svg"};
    if (graph_->showsDominators()) {
        options << "--dominators";
    }
    return session_.program().commandLine("graph", options);
}

bool InspectMode::openRun(const RunInfo& run) {
    if (run.kind == inspectRunKind) {
        session_.inspection().showRun(run.directory);
    }
    return run.kind == inspectRunKind;
}

bool InspectMode::mayLeaveProject() {
    return source_->resolveEdits();
}

void InspectMode::saveLayout(QSettings& settings) const {
    settings.setValue("rows", rows_->saveState());
    settings.setValue("sides", columns_->saveState());
    browser_->saveLayout(settings);
}

void InspectMode::restoreLayout(const QSettings& settings) {
    rows_->restoreState(settings.value("rows").toByteArray());
    columns_->restoreState(settings.value("sides").toByteArray());
    browser_->restoreLayout(settings);
}

void InspectMode::featureGraph(bool showsDetails) {
    rows_->setMinimumWidth(200); // Or the row of controls over the table would decide.
    columns_->setSizes({4200, 5800});
    browser_->showDetails(showsDetails);
}

void InspectMode::takeResults() {
    const LiveInspection& inspection = session_.inspection();
    const Selection& selection = session_.selection();
    if (selection.file.isEmpty() && !inspection.result().units.empty()) {
        session_.select(Selection::startOf(inspection.result().units.front()));
        return;
    }
    // A file that has just been mended has functions again.
    if (selection.symbol.isEmpty() && source_->editor() != nullptr) {
        const int line = source_->editor()->currentLine();
        if (const auto* function =
                inspection.result().functionAt(selection.file, line, selection.unit)) {
            session_.select(Selection::of(*function, line));
        }
    }
    loadDetail();
}

void InspectMode::followSelection() {
    const Selection& selection = session_.selection();
    source_->showFile(selection.file);
    loadDetail();
    if (CodeEditor* editor = source_->editor()) {
        const FunctionRecord* function = session_.selectedFunction();
        if (selection.line == 0 && function != nullptr) {
            editor->scrollToLine(function->line);
        } else if (selection.line != 0 && selection.line != editor->currentLine()) {
            editor->goToLine(selection.line);
        }
    }
    showLine(selection.line);
}

void InspectMode::loadDetail() {
    const FunctionRecord* function = session_.selectedFunction();
    if (function == nullptr) {
        detailLane_.abandon();
        detailKey_.clear();
        detail_.reset();
        browser_->details().clear();
        graph_->showMessage(reasonForNoGraph());
        return;
    }
    const LiveInspection& inspection = session_.inspection();
    const QStringList key{inspection.result().findUnit(function->unitLabel)->telemetryId,
                          function->symbol};
    if (std::exchange(detailKey_, key) == key) {
        return;
    }
    detail_.reset();
    detailLane_.start(
        {},
        [store = TelemetryStore(inspection.workspace()), key](JobContext& /*job*/) {
            return store.detail(key.first(), key.last());
        },
        [this, record = *function](Outcome<FunctionDetail> detail) {
            if (!detail) {
                graph_->showMessage(detail.problem().message);
                return;
            }
            detail_ = std::make_shared<FunctionDetail>(std::move(*detail));
            browser_->details().showFunction(record, *detail_);
            graph_->showCfg({detail_, &detail_->cfg}, record.signature);
            showLine(session_.selection().line);
        });
}

void InspectMode::showLine(int line) {
    const std::vector<int> blocks = detail_ ? detail_->cfg.blocksOnLine(line) : std::vector<int>();
    if (detail_) {
        graph_->selectBlocks(blocks, line);
    }
    if (CodeEditor* editor = source_->editor()) {
        editor->markLines(blocks.empty() ? std::vector<int>() : std::vector{line});
    }
}

/// A line of the selected function keeps it, though a lambda or another instance may share it.
void InspectMode::chooseLine(int line) {
    const FunctionRecord* selected = session_.selectedFunction();
    const bool staysInside =
        selected != nullptr && detail_ && !detail_->cfg.blocksOnLine(line).empty();
    const FunctionRecord* function =
        staysInside ? selected
                    : session_.inspection().result().functionAt(source_->path(), line,
                                                                session_.selection().unit);
    Selection selection = function != nullptr ? Selection::of(*function) : session_.selection();
    selection.line = line;
    session_.select(selection);
}

void InspectMode::markLines(const std::vector<int>& lines, int line) {
    if (CodeEditor* editor = source_->editor()) {
        editor->markLines(lines);
        if (line > 0) {
            editor->goToLine(line);
        }
    }
}

QString InspectMode::reasonForNoGraph() const {
    const InspectedUnit* unit = session_.inspection().result().findUnit(session_.selection().unit);
    if (unit != nullptr && !unit->compiled()) {
        return unit->label + " does not compile, so it has no graphs.\nThe Problems tab says why.";
    }
    return session_.inspection().isRunning() ? "Compiling…" : "Select a function to see its graph.";
}

} // namespace gccai

#include "views/native/python_source_pane.h"

#include "views/native/plan_pane.h"
#include "views/native/python_analysis.h"
#include "views/native/python_editor.h"

namespace gccai {

PythonSourcePane::PythonSourcePane(const PythonAnalysis& analysis)
    : QSplitter(Qt::Vertical), analysis_(analysis), editor_(new PythonEditor),
      planPane_(new PlanPane) {
    addWidget(editor_);
    addWidget(planPane_);
    setSizes({6500, 3500});
    connect(editor_, &CodeEditor::lineChosen, this,
            [this](int line) { choosePlace(editor_->path(), line); });
    connect(editor_, &CodeEditor::cursorPositionChanged, this,
            [this](int line) { planPane_->scrollTypesTo(editor_->path(), line + 1); });
    connect(planPane_, &PlanPane::placeChosen, this, &PythonSourcePane::choosePlace);
    connect(planPane_, &PlanPane::routeChosen, this, &PythonSourcePane::routeChosen);
}

void PythonSourcePane::expect(Route route) {
    route_ = route;
    isOnRefusal_ = false;
}

void PythonSourcePane::showPlan() {
    planPane_->showPlan(analysis_.plan());
    planPane_->scrollTypesTo(editor_->path(), editor_->currentLine());
}

void PythonSourcePane::showVerdict() {
    const RouteVerdict verdict = analysis_.verdict(route_);
    planPane_->markRoute(verdict.route);
    showModule(module_);
    if (!verdict.canTake() && !std::exchange(isOnRefusal_, true)) {
        choosePlace(verdict.refusals.front().path, verdict.refusals.front().at.line);
    }
}

void PythonSourcePane::showOrigin(python::Origin origin, bool isStart) {
    if (origin.line > 0) {
        showModule(origin.module);
        isStart ? editor_->scrollToLine(origin.line) : editor_->goToLine(origin.line);
    }
    editor_->markLines(isStart || origin.line == 0 ? std::vector<int>() : std::vector{origin.line});
}

void PythonSourcePane::showModule(int module) {
    const std::vector<PythonSource>& sources = analysis_.sources();
    module_ = module < std::ssize(sources) ? module : 0;
    editor_->showSource(sources.empty() ? PythonSource() : sources[module_],
                        analysis_.verdict(route_));
}

void PythonSourcePane::choosePlace(const QString& path, int line) {
    const std::vector<PythonSource>& sources = analysis_.sources();
    const auto source = std::ranges::find(sources, path, &PythonSource::path);
    if (source == sources.end() || line == 0) {
        return;
    }
    if (path != editor_->path()) {
        showModule(static_cast<int>(source - sources.begin()));
    }
    if (editor_->currentLine() != line) {
        editor_->scrollToLine(line);
    }
    editor_->markLines({line});
    emit lineChosen({.module = module_, .line = line});
}

} // namespace gccai

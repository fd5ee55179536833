#include "views/passes/tour_view.h"

#include "core/passes/line_history.h"
#include "views/common/widget_kit.h"
#include "views/passes/diff_pane.h"
#include "views/passes/graph_diff.h"
#include "views/passes/ir_text.h"
#include "views/passes/pass_list.h"
#include "views/passes/size_chart.h"
#include "views/passes/step_notes.h"

#include <QApplication>
#include <QSplitter>
#include <QTabWidget>

namespace gccai {
namespace {

QString storyOf(const Journey& journey, int line) {
    if (line == 0) {
        return "Click a line to see what becomes of it.";
    }
    const std::vector<LineEvent> history = historyOfLine(journey, line);
    QStringList events;
    for (const LineEvent& event : highlightsOf(journey, history)) {
        events << QString(R"(%1 by <a href="%2">%2</a>)")
                      .arg(event.verb(), journey.steps[event.step].pass.toHtmlEscaped());
    }
    if (events.isEmpty()) {
        events << (history.empty() ? "it has no code in this function" : "no pass changes it");
    }
    return QString("Line %1: ").arg(line) + events.join(", ") + '.';
}

} // namespace

TourView::TourView()
    : list_(new PassList), notes_(new StepNotes), diff_(new DiffPane), chart_(new SizeChart),
      source_(new CodeEditor), story_(new QLabel), graph_(new GraphDiff),
      assembly_(new IrText("Assembly")), results_(new QTabWidget), columns_(new QSplitter),
      middle_(new QSplitter(Qt::Vertical)), right_(new QSplitter(Qt::Vertical)) {
    results_->setDocumentMode(true);
    results_->addTab(graph_, "Graph");
    results_->addTab(assembly_, "Assembly");
    middle_->addWidget(notes_);
    middle_->addWidget(diff_);
    middle_->addWidget(chart_);
    middle_->setSizes({2100, 6300, 1600});
    right_->addWidget(makeSourceColumn());
    right_->addWidget(results_);
    right_->setSizes({4500, 5500});
    columns_->addWidget(list_);
    columns_->addWidget(middle_);
    columns_->addWidget(right_);
    columns_->setSizes({2000, 4400, 3600});
    tightColumn(this)->addWidget(columns_);
    columns_->hide();
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName("The function through the passes");
    setFocusPolicy(Qt::StrongFocus);
    graphUpdate_.setSingleShot(true);
    connectPanes();
    keepPassNamesReadable();
}

void TourView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        keepPassNamesReadable();
    }
    QWidget::changeEvent(event);
}

void TourView::keepPassNamesReadable() {
    constexpr int indentsAndScrollBar = 52;
    list_->setMinimumWidth(fontMetrics().horizontalAdvance("tree-cddce1 −11 +15") +
                           indentsAndScrollBar);
}

QWidget* TourView::makeSourceColumn() {
    source_->setReadOnly(true);
    source_->setAccessibleName("Followed source");
    story_->setAccessibleName("History of the line");
    story_->setTextFormat(Qt::RichText);
    story_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    story_->setWordWrap(true);
    story_->setContentsMargins(6, 3, 6, 3);
    auto* widget = new QWidget;
    QVBoxLayout* column = tightColumn(widget);
    column->addWidget(source_, 1);
    column->addWidget(story_);
    return widget;
}

void TourView::connectPanes() {
    connect(list_, &PassList::stopChosen, this, &TourView::goTo);
    connect(list_, &PassList::branchChosen, this, &TourView::branchChosen);
    connect(chart_, &SizeChart::stopChosen, this, &TourView::goTo);
    connect(source_, &CodeEditor::lineChosen, this, &TourView::chooseLine);
    connect(diff_, &DiffPane::sourceLineChosen, this, &TourView::chooseLine);
    connect(assembly_, &IrText::sourceLineChosen, this, &TourView::chooseLine);
    connect(notes_, &StepNotes::sourceLineChosen, this, &TourView::chooseLine);
    connect(graph_, &GraphDiff::blockChosen, this, [this](const GridBlock& block, int line) {
        chooseLine(line);
        diff_->revealBlock(block.before, block.after);
    });
    connect(story_, &QLabel::linkActivated, this, &TourView::goToPass);
    connect(&graphUpdate_, &QTimer::timeout, this, [this] { graph_->showStop(stop()); });
}

void TourView::showTour(std::shared_ptr<const Tour> tour) {
    // The panes point into the old tour until each has been given the new one.
    const std::shared_ptr<const Tour> old = std::exchange(tour_, std::move(tour));
    stop_ = 0;
    if (!tour_ && isAncestorOf(QApplication::focusWidget())) {
        setFocus(); // Or hiding the panes would hand it to some other widget.
    }
    columns_->setVisible(tour_ != nullptr);
    graph_->showStop(nullptr);
    list_->showTour(tour_.get());
    chart_->showTour(tour_.get());
    showAssembly();
    if (!tour_) {
        diff_->showDiff({}, {}, {});
        emit stopChanged();
        return;
    }
    const bool isSameFunction = function_ == tour_->own->functionName();
    function_ = tour_->own->functionName();
    if (!old || old->source != tour_->source) {
        source_->setBuffer(tour_->source);
    }
    if (!isSameFunction) {
        source_->scrollToLine(tour_->journey().line);
    }
    goToPass(isSameFunction ? pass_ : QString());
    chooseLine(isSameFunction ? line_ : 0);
}

void TourView::takeFocus() {
    (tour_ ? static_cast<QWidget*>(list_) : this)->setFocus();
}

void TourView::goTo(int stop) {
    stop_ = stop;
    const TourStop& here = tour_->stops[stop];
    pass_ = here.pass.step().pass;
    diff_->showDiff(here.diff, tour_->other ? "A: this build" : "Before " + pass_,
                    tour_->other ? "B: " + otherName_ : "After " + pass_);
    notes_->showStop(*tour_, here);
    list_->markStop(stop);
    chart_->markStop(stop);
    graphUpdate_.start(1);
    emit stopChanged();
}

bool TourView::step(int direction) {
    if (!tour_) {
        return false;
    }
    const int next =
        showsAll_ ? stop_ + direction : tour_->nextEventful(stop_, direction).value_or(-1);
    if (next < 0 || next >= std::ssize(tour_->stops)) {
        return false;
    }
    goTo(next);
    return true;
}

void TourView::chooseLine(int line) {
    if (!tour_) {
        return;
    }
    line_ = line;
    source_->markLines(line > 0 ? std::vector{line} : std::vector<int>());
    if (line > 0 && source_->currentLine() != line) {
        source_->goToLine(line);
    }
    diff_->emphasise(line, true);
    graph_->emphasise(line, true);
    assembly_->emphasise(line);
    assembly_->reveal([line](const DiffLine& shown) { return shown.row->comesFrom(line); });
    story_->setText(storyOf(tour_->journey(), line));
}

void TourView::setShowsAll(bool showsAll) {
    showsAll_ = showsAll;
    list_->setShowsAll(showsAll);
}

void TourView::setShowsMemory(bool showsMemory) {
    diff_->setShowsMemory(showsMemory);
}

void TourView::setSideBySide(bool sideBySide) {
    const int listWidth = list_->width();
    right_->setVisible(!sideBySide);
    if (sideBySide) {
        columns_->setSizes({listWidth, columns_->width() - listWidth, right_->width()});
    }
    diff_->setSideBySide(sideBySide);
}

void TourView::saveLayout(QSettings& settings) const {
    if (!right_->isHidden()) {
        settings.setValue("columns", columns_->saveState());
    }
    settings.setValue("middle", middle_->saveState());
    settings.setValue("right", right_->saveState());
}

void TourView::restoreLayout(const QSettings& settings) {
    columns_->restoreState(settings.value("columns").toByteArray());
    middle_->restoreState(settings.value("middle").toByteArray());
    right_->restoreState(settings.value("right").toByteArray());
}

void TourView::showAssembly() {
    std::vector<DiffLine> lines;
    if (const Snapshot* code = tour_ ? tour_->journey().assembly() : nullptr) {
        for (const SharedRow& row : code->rows) {
            lines.push_back({.row = row.get(), .text = row->text});
        }
    }
    assembly_->showLines(std::move(lines), Form::Assembly, false);
}

} // namespace gccai

#include "views/native/code_page.h"

#include "native/jobs/ir_steps.h"
#include "views/common/graph_pane.h"
#include "views/common/widget_kit.h"
#include "views/native/code_column.h"
#include "views/native/linked_text.h"

#include <QComboBox>
#include <QTabWidget>

namespace gccai {

CodePage::CodePage(JobRunner& jobs)
    : source_(new CodeEditor), steps_(new QComboBox), purpose_(plainLabel()),
      irForms_(new QTabWidget), ir_(new LinkedText("IR")), graph_(new GraphPane(jobs, "the IR")),
      irColumn_(makeIrColumn()), own_(new CodeColumn("Machine code")),
      beside_(new CodeColumn("Code beside it")) {
    source_->setReadOnly(true);
    source_->setAccessibleName("C source");
    for (QWidget* column : std::initializer_list<QWidget*>{source_, irColumn_, own_, beside_}) {
        addWidget(column);
    }
    setSizes({3400, 3800, 3000, 3000});
    beside_->hide();
    connect(source_, &CodeEditor::lineChosen, this, &CodePage::chooseLine);
    connect(own_, &CodeColumn::sourceLineChosen, this, &CodePage::chooseLine);
    connect(beside_, &CodeColumn::sourceLineChosen, this, &CodePage::chooseLine);
    connect(ir_, &LinkedText::sourceLineChosen, this, &CodePage::chooseLine);
    connect(graph_, &GraphPane::linesChosen, this,
            [this](const std::vector<int>& /*lines*/, int line) { chooseLine(line); });
    connect(steps_, &QComboBox::currentIndexChanged, this, &CodePage::showStep);
    connect(irForms_, &QTabWidget::currentChanged, this, &CodePage::showGraph);
}

QWidget* CodePage::makeIrColumn() {
    steps_->setAccessibleName("Pass");
    purpose_->setAccessibleName("Purpose of the pass");
    irForms_->setDocumentMode(true);
    irForms_->setTabPosition(QTabWidget::South);
    irForms_->addTab(ir_, "Changes");
    irForms_->addTab(graph_, "Graph");
    graph_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* widget = new QWidget;
    QVBoxLayout* column = tightColumn(widget);
    QAction* previous = makeAction(this, "Previous pass", [this] { step(-1); });
    QAction* next = makeAction(this, "Next pass", [this] { step(1); });
    previous->setIconText("◀");
    next->setIconText("▶");
    column->addLayout(controlRow({buttonFor(previous), steps_, buttonFor(next)}, steps_));
    column->addLayout(controlRow({purpose_}, purpose_));
    column->addWidget(irForms_, 1);
    return widget;
}

void CodePage::showBuild(std::shared_ptr<const NativeBuild> build) {
    const bool isAnother = !build_ || build_->function.name != build->function.name ||
                           build_->function.file != build->function.file;
    build_ = std::move(build);
    source_->setBuffer(TextBuffer::of(build_->source));
    if (isAnother) {
        lines_.clear();
        source_->scrollToLine(build_->function.line);
    }
    own_->showCode(build_->code, isAnother);
    beside_->showCode(build_->beside.value_or(MachineCode()), isAnother);
    beside_->setVisible(build_->beside.has_value());
    listSteps();
}

void CodePage::listSteps() {
    const int chosen =
        std::clamp(steps_->currentIndex(), 0, static_cast<int>(build_->steps.size()) - 1);
    const QSignalBlocker quiet(steps_);
    steps_->clear();
    for (const IrStep& step : build_->steps) {
        steps_->addItem(QString("%1. %2%3")
                            .arg(steps_->count() + 1)
                            .arg(nameOfStep(step), step.changed ? "" : " (no change)"));
    }
    steps_->setCurrentIndex(chosen);
    showStep();
}

void CodePage::showStep() {
    const CodeLines lines = changesOfStep(build_->steps, steps_->currentIndex());
    const IrStep& step = build_->steps[steps_->currentIndex()];
    purpose_->setText(purposeOfStep(step));
    ir_->showLines(lines);
    const auto change = std::ranges::find_if(
        lines, [](const CodeLine& line) { return line.fate != CodeLine::Fate::Kept; });
    ir_->scrollToLine(change == lines.end() ? 1 : static_cast<int>(change - lines.begin()));
    showGraph();
}

/// It is laid out only while it shows.
void CodePage::showGraph() {
    cfg_.reset();
    if (build_ && irForms_->currentWidget() == graph_) {
        cfg_ = std::make_shared<Cfg>(graphOfStep(build_->steps[steps_->currentIndex()]));
        graph_->showCfg(cfg_, build_->function.name);
    }
    shadeLines(lines_);
}

void CodePage::chooseLine(int line) {
    shadeLines(line > 0 ? std::vector{line} : std::vector<int>());
    emit lineChosen(line, sender() == source_);
}

void CodePage::shadeLines(const std::vector<int>& lines) {
    lines_ = lines;
    source_->markLines(lines);
    if (!lines.empty() && source_->currentLine() != lines.front()) {
        source_->goToLine(lines.front());
    }
    ir_->emphasise(lines);
    own_->emphasise(lines);
    beside_->emphasise(lines);
    if (cfg_) {
        std::vector<int> blocks;
        for (const int line : lines) {
            std::ranges::copy(cfg_->blocksOnLine(line), std::back_inserter(blocks));
        }
        graph_->selectBlocks(blocks, lines.empty() ? 0 : lines.front());
    }
}

void CodePage::stackSource() {
    auto* columns = new QSplitter;
    columns->addWidget(irColumn_);
    columns->addWidget(own_);
    columns->setSizes({5000, 5000});
    setOrientation(Qt::Vertical);
    insertWidget(1, columns);
    setSizes({4500, 5500});
}

void CodePage::setShowsIr(bool shows) {
    irColumn_->setVisible(shows);
}

void CodePage::step(int direction) {
    for (int next = steps_->currentIndex() + direction; next >= 0 && next < steps_->count();
         next += direction) {
        if (build_->steps[next].changed) {
            return steps_->setCurrentIndex(next);
        }
    }
}

} // namespace gccai

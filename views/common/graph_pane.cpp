#include "views/common/graph_pane.h"

#include "core/files/file_io.h"
#include "core/graph/dot_writer.h"
#include "views/common/graph_view.h"
#include "views/common/picture_export.h"
#include "views/common/theme.h"
#include "views/common/widget_kit.h"

#include <QLineEdit>
#include <QMenu>

namespace gccai {
namespace {

/// A layout of more nodes than this takes long enough to be listed, with its Cancel.
constexpr std::size_t slowLayoutNodes = 150;

std::set<int> nodesOf(const Graph& graph, const std::vector<int>& blocks) {
    std::set<int> nodes;
    for (const int block : blocks) {
        if (const auto found = graph.nodeOfBlock.find(block); found != graph.nodeOfBlock.end()) {
            nodes.insert(found->second);
        }
    }
    return nodes;
}

} // namespace

GraphPane::GraphPane(JobRunner& jobs, const QString& language)
    : layoutLane_(jobs), view_(new GraphView),
      dominators_(makeAction(this, "Dominators", [this] { layOutFromStart(); })),
      searchBox_(new QLineEdit), matchCount_(new QLabel) {
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(makeControls());
    column->addWidget(view_);
    setFocusProxy(view_);
    searchBox_->setPlaceholderText("Search " + language);
    searchBox_->setAccessibleName(searchBox_->placeholderText());
    connect(view_, &GraphView::nodeChosen, this, &GraphPane::chooseNode);
    connect(view_, &GraphView::foldToggled, this, &GraphPane::toggleFold);
    connect(searchBox_, &QLineEdit::textChanged, this, &GraphPane::search);
    connect(searchBox_, &QLineEdit::returnPressed, this, &GraphPane::goToNextMatch);
}

QLayout* GraphPane::makeControls() {
    dominators_->setCheckable(true);
    dominators_->setToolTip("Show the dominator tree instead of the control flow");
    searchBox_->setToolTip("Enter goes to the next block that matches");

    auto* folds = new QMenu(this);
    folds->addAction("Fold all", [this] { refold(&RegionTree::allFolded); });
    folds->addAction("Unfold what stays readable",
                     [this] { refold(&RegionTree::readableFolding); });
    folds->addAction("Unfold all", [this] { refold([](const RegionTree&) { return Folding(); }); });

    QAction* zoomOut = makeAction(this, "Zoom out", [this] { view_->zoomBy(0.8); });
    QAction* zoomIn = makeAction(this, "Zoom in", [this] { view_->zoomBy(1.25); });
    zoomOut->setIconText("−");
    zoomIn->setIconText("+");
    zoomOut->setToolTip("Zoom out (−, or Ctrl and the wheel)");
    zoomIn->setToolTip("Zoom in (+, or Ctrl and the wheel)");
    QAction* fit = makeAction(this, "Fit", [this] { view_->fit(); });
    QAction* exportGraph = makeAction(this, "Export…", [this] {
        exportFile(this, title_, {"svg", "png", "pdf", "dot"},
                   [this](const QString& path) { return save(path); });
    });
    return controlRow({buttonFor(dominators_), menuButton("Fold", folds), buttonFor(zoomOut),
                       buttonFor(zoomIn), buttonFor(fit), searchBox_, matchCount_,
                       buttonFor(exportGraph)},
                      searchBox_);
}

void GraphPane::showCfg(std::shared_ptr<const Cfg> cfg, const QString& title) {
    wantsFreshView_ = wantsFreshView_ || !cfg_ || title != title_;
    cfg_ = std::move(cfg);
    regions_ = std::make_shared<RegionTree>(*cfg_);
    title_ = title;
    folding_ = regions_->readableFolding();
    selected_.clear();
    line_ = 0;
    search();
    layOut();
}

void GraphPane::showMessage(const QString& message) {
    layoutLane_.abandon();
    cfg_.reset();
    selected_.clear();
    view_->setGraph({}, message);
    search();
}

void GraphPane::selectBlocks(const std::vector<int>& blocks, int line) {
    if (!cfg_) {
        return;
    }
    selected_ = blocks;
    line_ = line;
    if (!blocks.empty() && regions_->reveal(blocks.front(), folding_)) {
        layOut();
    } else if (!layoutLane_.isBusy()) {
        emphasise();
        showSelection();
    }
}

Outcome<> GraphPane::save(const QString& path) const {
    const Graph& graph = view_->graph();
    if (graph.nodes.empty()) {
        return failure("There is no graph to export. Select a function first.");
    }
    if (path.endsWith(".dot", Qt::CaseInsensitive)) {
        return writeFile(path, graphAsDot(graph, title_));
    }
    const QRectF page = QRectF({}, graph.size).adjusted(-12, -12, 12, 12);
    return savePicture(path, page.size().toSize(), [&](QPainter& painter) {
        painter.translate(-page.topLeft());
        painter.fillRect(page.adjusted(0, 0, 1, 1), colors().canvas);
        paintGraph(painter, graph, {}, page);
    });
}

bool GraphPane::showsDominators() const {
    return dominators_->isChecked();
}

void GraphPane::focusSearch() {
    searchBox_->setFocus();
    searchBox_->selectAll();
}

void GraphPane::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        layOutFromStart();
    }
    QWidget::changeEvent(event);
}

void GraphPane::layOutFromStart() {
    wantsFreshView_ = true;
    layOut();
}

void GraphPane::layOut() {
    if (!cfg_) {
        return;
    }
    const GraphKind kind = showsDominators() ? GraphKind::Dominators : GraphKind::ControlFlow;
    Graph graph = buildGraph(*cfg_, *regions_, kind, folding_);
    JobInfo info;
    if (graph.nodes.size() > slowLayoutNodes) {
        info.title = QString("Laying out %1 blocks").arg(graph.nodes.size());
    }
    layoutLane_.start(
        info,
        [graph = std::move(graph), cell = graphTextCell()](JobContext& job) {
            return layOutGraph(graph, cell, job);
        },
        [this](Outcome<Graph> laidOut) {
            if (laidOut) {
                showLaidOut(std::move(*laidOut));
            } else {
                view_->setGraph({}, laidOut.problem().message);
            }
        });
}

void GraphPane::showLaidOut(Graph graph) {
    view_->setGraph(std::move(graph));
    emphasise();
    if (std::exchange(wantsFreshView_, false)) {
        view_->showFromStart();
    }
    showSelection();
}

void GraphPane::refold(const std::function<Folding(const RegionTree&)>& choose) {
    if (cfg_) {
        folding_ = choose(*regions_);
        layOutFromStart();
    }
}

void GraphPane::toggleFold(int region) {
    if (region == 0 || layoutLane_.isBusy()) {
        return;
    }
    if (folding_.erase(region) == 0) {
        folding_.insert(region);
    }
    // Selecting a block of the region keeps it in view, and lets Enter undo the fold.
    const Region* inner = &regions_->region(region);
    while (inner->blocks.empty() && !inner->children.empty()) {
        inner = &regions_->region(inner->children.front());
    }
    selected_.assign(inner->blocks.begin(),
                     inner->blocks.begin() + (inner->blocks.empty() ? 0 : 1));
    layOut();
}

void GraphPane::chooseNode(int node, int line) {
    if (layoutLane_.isBusy()) {
        return; // The node may be one of the previous function's.
    }
    selected_.clear();
    std::vector<int> lines;
    for (const auto& [block, shownBy] : view_->graph().nodeOfBlock) {
        if (shownBy == node) {
            selected_.push_back(block);
            const std::vector<int>& own = cfg_->findBlock(block)->lines;
            lines.insert(lines.end(), own.begin(), own.end());
        }
    }
    std::ranges::sort(lines);
    line_ = line;
    emphasise();
    emit linesChosen(lines, line == 0 && !lines.empty() ? lines.front() : line);
}

void GraphPane::search() {
    const QString text = searchBox_->text().trimmed();
    matches_ = cfg_ && !text.isEmpty() ? cfg_->search(text) : std::vector<int>();
    matchCount_->setText(QString("%1 found").arg(matches_.size()));
    matchCount_->setVisible(!text.isEmpty());
    emphasise();
}

void GraphPane::goToNextMatch() {
    if (matches_.empty()) {
        return;
    }
    const auto next =
        std::ranges::upper_bound(matches_, selected_.empty() ? -1 : selected_.front());
    const Block* block = cfg_->findBlock(next == matches_.end() ? matches_.front() : *next);
    selectBlocks({block->index});
    emit linesChosen(block->lines, block->lines.empty() ? 0 : block->lines.front());
}

void GraphPane::emphasise() {
    const Graph& graph = view_->graph();
    view_->setEmphasis({nodesOf(graph, selected_), nodesOf(graph, matches_), line_});
}

void GraphPane::showSelection() {
    if (!selected_.empty()) {
        for (const int node : nodesOf(view_->graph(), {selected_.front()})) {
            view_->bringIntoView(node);
        }
    }
}

} // namespace gccai

#pragma once

#include "core/graph/graph.h"
#include "core/jobs/job_lane.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace gccai {

class GraphView;

/// A function's graph with its controls: dominators, folding, zoom, search and export.
/// It speaks of blocks, and itself tracks the nodes that show or hide them.
class GraphPane : public QWidget {
    Q_OBJECT

public:
    explicit GraphPane(JobRunner& jobs, const QString& language = "GIMPLE");

    /// For the same `title` as before, the zoom and place stay.
    void showCfg(std::shared_ptr<const Cfg> cfg, const QString& title);
    void showMessage(const QString& message);

    /// Selects the blocks, unfolds down to the first, and shades the statements of `line`.
    void selectBlocks(const std::vector<int>& blocks, int line = 0);

    /// As SVG, PNG, PDF or DOT, by the path's suffix.
    [[nodiscard]] Outcome<> save(const QString& path) const;

    [[nodiscard]] bool showsDominators() const;
    void focusSearch();

signals:
    /// The user chose a node that stands for these source lines; `line` is the one pointed at.
    void linesChosen(const std::vector<int>& lines, int line);

protected:
    void changeEvent(QEvent* event) override;

private:
    QLayout* makeControls();
    void layOut();
    void layOutFromStart();
    void showLaidOut(Graph graph);
    void refold(const std::function<Folding(const RegionTree&)>& choose);
    void toggleFold(int region);
    void chooseNode(int node, int line);
    void search();
    void goToNextMatch();
    void emphasise();
    void showSelection();

    JobLane layoutLane_;
    GraphView* view_;
    QAction* dominators_;
    QLineEdit* searchBox_;
    QLabel* matchCount_;

    std::shared_ptr<const Cfg> cfg_;
    std::shared_ptr<const RegionTree> regions_;
    QString title_;
    Folding folding_;
    std::vector<int> selected_;
    std::vector<int> matches_;
    int line_ = 0;
    bool wantsFreshView_ = true;
};

} // namespace gccai

#pragma once

#include "core/passes/tour.h"
#include "views/common/graph_view.h"

namespace gccai {

/// The blocks of a stop: those added, removed and changed, in the cells that the tour gave them.
class GraphDiff : public GraphView {
    Q_OBJECT

public:
    GraphDiff();

    /// Null clears it. The stop must outlast the next call.
    void showStop(const TourStop* stop);
    void emphasise(int sourceLine, bool scrolls);

signals:
    /// `line` is the block's first source line.
    void blockChosen(const gccai::GridBlock& block, int line);

protected:
    void changeEvent(QEvent* event) override;

private:
    [[nodiscard]] std::span<const SharedRow> rowsOf(int node) const;
    void choose(int node);

    const TourStop* stop_ = nullptr;
    int sourceLine_ = 0;
};

} // namespace gccai

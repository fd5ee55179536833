#pragma once

// Slow to compile: include this in sources only.

#include "core/jobs/outcome.h"

#include <qcustomplot.h>

#include <functional>

namespace gccai {

/// A QCustomPlot in the theme's colours. `draw` fills it from empty, and is put off while the
/// chart is hidden.
class Chart : public QCustomPlot {
public:
    explicit Chart(std::function<void()> draw);

    void redraw();

    /// For `draw`: hides the axes, and says why there is nothing to see.
    void showOnly(const QString& message);

    /// As SVG, PDF or PNG, by the path's suffix.
    Outcome<> save(const QString& path);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void applyTheme();

    std::function<void()> draw_;
    bool isStale_ = true;
};

/// Counts start at 0, so the logarithmic scale is that of one more than the count.
QSharedPointer<QCPAxisTicker> countTicker(bool logarithmic, double highest);

/// A graph without lines, in which every point can be clicked.
QCPGraph* addPoints(Chart& chart, const QCPScatterStyle& style);

} // namespace gccai

#pragma once

#include "core/lab/experiment.h"

#include <QScrollArea>

namespace gccai {

class Chart;

/// A row for each variant: its interval against the zero line and the margin, and its verdict in
/// words. A click or the arrow keys choose a row.
class ForestPlot : public QScrollArea {
    Q_OBJECT

public:
    /// It draws these two as they are at each `refresh`. `other` is a run to compare with.
    ForestPlot(const Experiment& experiment, const std::optional<Experiment>& other);

    void refresh();
    void choose(const QString& variant);
    [[nodiscard]] const QString& chosen() const { return chosen_; }
    [[nodiscard]] Chart& chart() const { return *chart_; }

    /// In the chart's pixels.
    [[nodiscard]] QPoint positionOf(const QString& variant) const;

signals:
    void variantChosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        QString label;
        Estimate estimate;
        QString words;
        bool isOfOtherRun = false;
    };

    void collectRows();
    void draw();
    void drawRow(const Row& row, double place);
    void drawBand(const QRectF& area, const QColor& color);
    void chooseRow(qsizetype row);
    [[nodiscard]] qsizetype rowOf(const QString& variant) const;

    const Experiment& experiment_;
    const std::optional<Experiment>& other_;
    Chart* chart_;
    std::vector<Row> rows_;
    QString chosen_;
};

} // namespace gccai

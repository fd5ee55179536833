#pragma once

#include <QWidget>

class QComboBox;

namespace gccai {

class Chart;
class FunctionTableModel;

/// A chart of the table's rows, under its controls and an Export button.
class FeatureChart : public QWidget {
    Q_OBJECT

public:
    [[nodiscard]] Chart& chart() const { return *chart_; }

protected:
    explicit FeatureChart(const FunctionTableModel& model);

    virtual void draw() = 0;

    /// A box whose index is a place in `featureTable`. A new choice redraws the chart.
    QComboBox* makeFeatureBox(const QString& name, std::size_t initial);
    void setControls(std::initializer_list<QWidget*> controls);

    [[nodiscard]] const FunctionTableModel& model() const { return model_; }

private:
    const FunctionTableModel& model_;
    Chart* chart_;
};

} // namespace gccai

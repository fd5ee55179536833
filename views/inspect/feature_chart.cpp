#include "views/inspect/feature_chart.h"

#include "views/common/chart.h"
#include "views/common/widget_kit.h"
#include "views/inspect/function_table_model.h"

namespace gccai {

FeatureChart::FeatureChart(const FunctionTableModel& model)
    : model_(model), chart_(new Chart([this] { draw(); })) {
    chart_->setAccessibleName("Chart of the functions");
    connect(&model, &FunctionTableModel::modelReset, this, [this] { chart_->redraw(); });
}

QComboBox* FeatureChart::makeFeatureBox(const QString& name, std::size_t initial) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    for (const Feature& feature : featureTable) {
        box->addItem(QString::fromUtf8(feature.title));
        box->setItemData(box->count() - 1, QString::fromUtf8(feature.meaning), Qt::ToolTipRole);
    }
    box->setCurrentIndex(static_cast<int>(initial));
    connect(box, &QComboBox::currentIndexChanged, this, [this] { chart_->redraw(); });
    return box;
}

void FeatureChart::setControls(std::initializer_list<QWidget*> controls) {
    QHBoxLayout* row = controlRow(controls);
    row->addWidget(buttonFor(makeAction(this, "Export…", [this] {
        exportFile(this, "chart", {"svg", "png", "pdf"},
                   [this](const QString& path) { return chart_->save(path); });
    })));
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(row);
    column->addWidget(chart_);
}

} // namespace gccai

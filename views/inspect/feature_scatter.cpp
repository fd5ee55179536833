#include "views/inspect/feature_scatter.h"

#include "views/common/chart.h"
#include "views/common/theme.h"
#include "views/common/widget_kit.h"
#include "views/inspect/function_table_model.h"
#include "views/shell/session.h"

namespace gccai {
namespace {

constexpr double reachInPixels = 9;

void setUpAxis(QCPAxis* axis, const QComboBox* feature, bool logarithmic, double highest) {
    axis->setLabel(feature->currentText());
    axis->setTicker(countTicker(logarithmic, highest));
    axis->setRange(-0.05 * highest, 1.08 * highest);
}

} // namespace

FeatureScatter::FeatureScatter(Session& session, const FunctionTableModel& model)
    : FeatureChart(model), session_(session),
      across_(makeFeatureBox("Horizontal feature", feature("gimple_statements"))),
      up_(makeFeatureBox("Vertical feature", feature("cyclomatic_complexity"))),
      logarithmic_(new QCheckBox("Log scale")) {
    logarithmic_->setChecked(true);
    setControls({up_, new QLabel("against"), across_, logarithmic_});
    connect(logarithmic_, &QCheckBox::toggled, this, [this] { chart().redraw(); });
    connect(&session, &Session::selectionChanged, this, [this] { chart().redraw(); });
    connect(&chart(), &Chart::mouseRelease, this,
            [this](QMouseEvent* event) { chooseAt(event->position()); });
    connect(&chart(), &Chart::mouseMove, this,
            [this](QMouseEvent* event) { describeAt(event->position()); });
}

QPointF FeatureScatter::positionOf(const FunctionRecord& function) const {
    const QPointF point = pointOf(function);
    return {chart().xAxis->coordToPixel(point.x()), chart().yAxis->coordToPixel(point.y())};
}

void FeatureScatter::draw() {
    QPointF highest(1, 1);
    for (const FunctionRecord* function : model().rows()) {
        const QPointF point = pointOf(*function);
        highest = {std::max(highest.x(), point.x()), std::max(highest.y(), point.y())};
    }
    setUpAxis(chart().xAxis, across_, logarithmic_->isChecked(), highest.x());
    setUpAxis(chart().yAxis, up_, logarithmic_->isChecked(), highest.y());

    // Points less than two pixels apart look like one, and are drawn as one.
    QSet<QPoint> taken;
    QVector<QCPGraphData> distinct;
    for (const FunctionRecord* function : model().rows()) {
        const QPointF point = pointOf(*function);
        const QPoint cell(qRound(point.x() / highest.x() * chart().width() / 2),
                          qRound(point.y() / highest.y() * chart().height() / 2));
        if (!taken.contains(cell)) {
            taken.insert(cell);
            distinct.append({point.x(), point.y()});
        }
    }
    QColor dot = colors().accent;
    dot.setAlphaF(0.6F);
    addPoints(chart(), {QCPScatterStyle::ssCircle, QPen(Qt::NoPen), dot, 6})->data()->set(distinct);

    if (const FunctionRecord* selected = session_.selectedFunction()) {
        addPoints(chart(), {QCPScatterStyle::ssCircle, QPen(colors().ink, 2), colors().canvas, 12})
            ->addData(pointOf(*selected).x(), pointOf(*selected).y());
    }
}

QPointF FeatureScatter::pointOf(const FunctionRecord& function) const {
    const auto scaled = [&](const QComboBox* feature) {
        const double count = std::max(0, function.features[feature->currentIndex()]);
        return logarithmic_->isChecked() ? std::log1p(count) : count;
    };
    return {scaled(across_), scaled(up_)};
}

FunctionRows FeatureScatter::functionsNear(QPointF position) const {
    FunctionRows nearest;
    double leastDistance = reachInPixels;
    for (const FunctionRecord* function : model().rows()) {
        const double distance = QLineF(position, positionOf(*function)).length();
        if (distance < leastDistance) {
            leastDistance = distance;
            nearest.clear();
        }
        if (distance == leastDistance) {
            nearest.push_back(function);
        }
    }
    return nearest;
}

void FeatureScatter::chooseAt(QPointF position) {
    const FunctionRows functions = functionsNear(position);
    if (functions.empty()) {
        return;
    }
    const auto current = std::ranges::find(functions, session_.selectedFunction());
    const bool hasNext = current != functions.end() && current + 1 != functions.end();
    session_.select(Selection::of(hasNext ? **(current + 1) : *functions.front()));
}

void FeatureScatter::describeAt(QPointF position) {
    const FunctionRows functions = functionsNear(position);
    chart().setCursor(functions.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    if (functions.empty()) {
        QToolTip::hideText();
        return;
    }
    QString text = functions.front()->signature.left(120);
    if (functions.size() > 1) {
        text += QString("\nand %1 more; click again for the next").arg(functions.size() - 1);
    }
    QToolTip::showText(chart().mapToGlobal(position.toPoint()), plainToolTip(text), &chart());
}

} // namespace gccai

#include "views/lab/forest_plot.h"

#include "core/files/wording.h"
#include "core/lab/lab_report.h"
#include "views/common/forest_parts.h"
#include "views/common/theme.h"

namespace gccai {
namespace {

/// More candidates than this without a number share one row.
constexpr qsizetype mostIdleRows = 4;

QColor colorOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Improves:
        return colors().good;
    case Verdict::Regresses:
        return colors().bad;
    case Verdict::Undecided:
        return colors().accent;
    default:
        return colors().faintInk;
    }
}

QCPScatterStyle::ScatterShape shapeOf(Verdict verdict) {
    if (verdict == Verdict::Improves) {
        return QCPScatterStyle::ssDiamond;
    }
    return verdict == Verdict::Regresses ? QCPScatterStyle::ssSquare : QCPScatterStyle::ssCircle;
}

} // namespace

ForestPlot::ForestPlot(const Experiment& experiment, const std::optional<Experiment>& other)
    : experiment_(experiment), other_(other), chart_(new Chart([this] { draw(); })) {
    setWidget(chart_);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName("Forest plot");
    chart_->setFocusPolicy(Qt::NoFocus);
    connect(chart_, &Chart::mouseRelease, this, [this](QMouseEvent* event) {
        chooseRow(qRound(chart_->yAxis->pixelToCoord(event->position().y())));
    });
}

void ForestPlot::refresh() {
    collectRows();
    chart_->setMinimumHeight(static_cast<int>(rows_.size() + 3) * (fontMetrics().height() + 6));
    chart_->redraw();
}

void ForestPlot::choose(const QString& variant) {
    chosen_ = variant;
    chart_->redraw();
    emit variantChosen();
}

QPoint ForestPlot::positionOf(const QString& variant) const {
    return {chart_->axisRect()->center().x(),
            qRound(chart_->yAxis->coordToPixel(static_cast<double>(rowOf(variant))))};
}

void ForestPlot::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        return QScrollArea::keyPressEvent(event);
    }
    const qsizetype step = event->key() == Qt::Key_Up ? -1 : 1;
    qsizetype row = rowOf(chosen_) + step;
    while (row >= 0 && row < std::ssize(rows_) &&
           (rows_[row].isOfOtherRun || rows_[row].estimate.variant.isEmpty())) {
        row += step;
    }
    chooseRow(row);
    ensureVisible(0, positionOf(chosen_).y());
}

void ForestPlot::collectRows() {
    std::vector<Estimate> estimates = estimatesOf(experiment_);
    if (experiment_.decision) { // While it runs, the rows keep their places.
        std::ranges::stable_sort(estimates, {}, [](const Estimate& estimate) {
            return std::tuple(estimate.variant == controlCopyName, estimate.pairs == 0,
                              estimate.median);
        });
    }
    const auto isIdentical = [](const Estimate& estimate) {
        return estimate.verdict == Verdict::Identical;
    };
    const qsizetype identical = std::ranges::count_if(estimates, isIdentical);
    const bool foldsIdentical = identical > mostIdleRows;
    const std::vector<Estimate> others = other_ ? estimatesOf(*other_) : std::vector<Estimate>();
    const auto rowFor = [this](const QString& label, const Experiment& run,
                               const Estimate& estimate) {
        return Row{
            fontMetrics().elidedText(label, Qt::ElideLeft, 24 * fontMetrics().averageCharWidth()),
            estimate, (describeDelta(estimate) + "   " + describeVerdict(run, estimate)).trimmed(),
            &run != &experiment_};
    };
    rows_.clear();
    for (const Estimate& estimate : estimates) {
        if (foldsIdentical && isIdentical(estimate)) {
            continue;
        }
        const bool isCopy = estimate.variant == controlCopyName;
        rows_.push_back(
            rowFor(isCopy ? "A/A: control copy" : estimate.variant, experiment_, estimate));
        if (const auto other = std::ranges::find(others, estimate.variant, &Estimate::variant);
            other != others.end()) {
            rows_.push_back(rowFor("↳ other run", *other_, *other));
        }
    }
    if (foldsIdentical) {
        rows_.push_back({.label = counted(identical, "candidate"), .words = "identical"});
    }
}

void ForestPlot::draw() {
    if (rows_.empty()) {
        return chart_->showOnly("Each candidate's change is drawn here, with its interval.");
    }
    const double margin = experiment_.request().marginPercent;
    const ForestLabels labels;
    QCPRange reach(-2 * margin - 0.1, 2 * margin + 0.1);
    for (qsizetype index = 0; index < std::ssize(rows_); ++index) {
        const auto place = static_cast<double>(index);
        labels.names->addTick(place, rows_[index].label);
        labels.results->addTick(place, rows_[index].words);
        reach.expand({rows_[index].estimate.low, rows_[index].estimate.high});
        drawRow(rows_[index], place);
    }
    setUpForestAxes(*chart_, experiment_.request().metric(), reach, labels,
                    std::max(static_cast<double>(rows_.size()), 3.0));
    // The bands end at the axes by themselves, since an SVG from Qt clips nothing.
    const QCPRange across = chart_->xAxis->range();
    const QCPRange down = chart_->yAxis->range();
    if (const qsizetype row = rowOf(chosen_); row >= 0) {
        drawBand({across.lower, static_cast<double>(row) - 0.5, across.size(), 1}, colors().accent);
    }
    drawBand({-margin, down.lower, 2 * margin, down.size()}, colors().faintInk);
}

void ForestPlot::drawRow(const Row& row, double place) {
    const Estimate& estimate = row.estimate;
    if (estimate.pairs == 0) {
        return;
    }
    const QColor color = colorOf(estimate.verdict);
    addIntervalBar(*chart_, place, estimate.low, estimate.high,
                   QPen(color, 2, row.isOfOtherRun ? Qt::DotLine : Qt::SolidLine), 9);

    QCPGraph* middle = chart_->addGraph();
    middle->setScatterStyle(
        {shapeOf(estimate.verdict), color, row.isOfOtherRun ? colors().canvas : color, 9});
    middle->addData(estimate.median, place);
}

void ForestPlot::drawBand(const QRectF& area, const QColor& color) {
    auto* band = new QCPItemRect(chart_);
    band->setLayer("background");
    band->topLeft->setCoords(area.topLeft());
    band->bottomRight->setCoords(area.bottomRight());
    band->setPen(Qt::NoPen);
    band->setBrush(QColor(color.red(), color.green(), color.blue(), 40));
}

void ForestPlot::chooseRow(qsizetype row) {
    if (row >= 0 && row < std::ssize(rows_) && !rows_[row].estimate.variant.isEmpty()) {
        choose(rows_[row].estimate.variant);
    }
}

qsizetype ForestPlot::rowOf(const QString& variant) const {
    const auto found =
        std::ranges::find(rows_, variant, [](const Row& row) { return row.estimate.variant; });
    return found != rows_.end() && !variant.isEmpty() ? found - rows_.begin() : -1;
}

} // namespace gccai

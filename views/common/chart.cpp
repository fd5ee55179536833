#include "views/common/chart.h"

#include "views/common/picture_export.h"
#include "views/common/theme.h"

namespace gccai {

Chart::Chart(std::function<void()> draw) : draw_(std::move(draw)) {
    setMinimumSize(160, 110);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Chart::redraw() {
    isStale_ = !isVisible();
    if (isStale_) {
        return;
    }
    clearItems();
    clearPlottables();
    applyTheme();
    xAxis->setVisible(true);
    yAxis->setVisible(true);
    draw_();
    replot();
}

void Chart::showOnly(const QString& message) {
    xAxis->setVisible(false);
    yAxis->setVisible(false);
    yAxis2->setVisible(false);
    auto* text = new QCPItemText(this);
    text->position->setType(QCPItemPosition::ptAxisRectRatio);
    text->position->setCoords(0.5, 0.5);
    text->setColor(colors().faintInk);
    text->setText(message);
}

Outcome<> Chart::save(const QString& path) {
    const QPicture strokes = strokesOf(*this, size());
    return savePicture(path, size(),
                       [&](QPainter& painter) { painter.drawPicture(0, 0, strokes); });
}

void Chart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        redraw();
    }
    QCustomPlot::changeEvent(event);
}

void Chart::showEvent(QShowEvent* event) {
    QCustomPlot::showEvent(event);
    if (isStale_) {
        redraw();
    }
}

void Chart::applyTheme() {
    const Colors& theme = colors();
    setBackground(theme.canvas);
    for (QCPAxis* axis : {xAxis, yAxis, xAxis2, yAxis2}) {
        axis->setBasePen(theme.rule);
        axis->setTickPen(theme.rule);
        axis->setSubTicks(false);
        axis->setTickLabelColor(theme.faintInk);
        axis->setTickLabelFont(font());
        axis->setLabelColor(theme.ink);
        axis->setLabelFont(font());
        axis->grid()->setPen(theme.wash(theme.ink, 0.08F));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
}

QSharedPointer<QCPAxisTicker> countTicker(bool logarithmic, double highest) {
    if (!logarithmic) {
        const auto whole = QSharedPointer<QCPAxisTickerFixed>::create();
        whole->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        return whole;
    }
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->addTick(0, "0");
    for (int decade = 1; std::log1p(decade) <= highest; decade *= 10) {
        for (const int count : {decade, 3 * decade}) {
            ticker->addTick(std::log1p(count), QString::number(count));
        }
    }
    return ticker;
}

QCPGraph* addPoints(Chart& chart, const QCPScatterStyle& style) {
    QCPGraph* points = chart.addGraph();
    points->setLineStyle(QCPGraph::lsNone);
    points->setPen(Qt::NoPen); // A style without a pen would use this one.
    points->setScatterStyle(style);
    points->setAdaptiveSampling(false); // It would drop points that can be clicked.
    return points;
}

} // namespace gccai

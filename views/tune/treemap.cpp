#include "views/tune/treemap.h"

#include "core/tune/tune_report.h"
#include "views/common/picture_export.h"
#include "views/common/theme.h"
#include "views/common/widget_kit.h"
#include "views/tune/treemap_layout.h"

#include <QKeyEvent>
#include <QToolTip>

namespace gccai {
namespace {

/// A change of this share of a function gets the strongest colour.
constexpr float strongestChange = 0.25F;

} // namespace

Treemap::Treemap(const Tuning& tuning) : tuning_(tuning) {
    setAccessibleName("Functions by cost");
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 110);
}

void Treemap::refresh() {
    functions_.resize(tuning_.baseline ? std::ssize(tuning_.baseline->functions) : 0);
    std::iota(functions_.begin(), functions_.end(), 0);
    functions_.removeIf([this](FunctionId function) { return weightOf(function) <= 0; });
    std::ranges::stable_sort(functions_, std::greater(),
                             [this](FunctionId function) { return weightOf(function); });
    std::vector<double> weights;
    for (const FunctionId function : functions_) {
        weights.push_back(static_cast<double>(weightOf(function)));
    }
    tiles_ = squarify(weights, rect());
    update();
}

void Treemap::choose(std::optional<FunctionId> function) {
    chosen_ = function;
    setAccessibleDescription(function ? describeFunction(tuning_, *function) : QString());
    update();
    emit choiceChanged();
}

QRectF Treemap::tileOf(FunctionId function) const {
    return functions_.contains(function) ? tiles_[functions_.indexOf(function)] : QRectF();
}

Outcome<> Treemap::save(const QString& path) const {
    return savePicture(path, size(), [this](QPainter& painter) { paint(painter); });
}

bool Treemap::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<FunctionId> function = functionAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       function ? plainToolTip(describeFunction(tuning_, *function)) : QString());
    return true;
}

void Treemap::keyPressEvent(QKeyEvent* event) {
    const bool goesOn = event->key() == Qt::Key_Right || event->key() == Qt::Key_Down;
    const bool goesBack = event->key() == Qt::Key_Left || event->key() == Qt::Key_Up;
    if (functions_.isEmpty() || (!goesOn && !goesBack)) {
        return QWidget::keyPressEvent(event);
    }
    const qsizetype place = functions_.indexOf(chosen_.value_or(-1)) + (goesOn ? 1 : -1);
    choose(functions_[std::clamp<qsizetype>(place, 0, functions_.size() - 1)]);
}

void Treemap::mousePressEvent(QMouseEvent* event) {
    choose(functionAt(event->position()));
}

void Treemap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint(painter);
}

void Treemap::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

/// A function that is inlined on one side still needs a tile.
qint64 Treemap::weightOf(FunctionId function) const {
    return std::max(tuning_.baseline->functions[function].cost, tuning_.bestCostOf(function));
}

std::optional<FunctionId> Treemap::functionAt(QPointF point) const {
    const auto tile =
        std::ranges::find_if(tiles_, [point](const QRectF& each) { return each.contains(point); });
    return tile == tiles_.end() ? std::nullopt : std::optional(functions_[tile - tiles_.begin()]);
}

QColor Treemap::colorOf(FunctionId function) const {
    const Colors& theme = colors();
    const qint64 before = tuning_.baseline->functions[function].cost;
    const qint64 after = tuning_.bestCostOf(function);
    if (before == after) {
        return theme.wash(theme.ink, 0.07F);
    }
    if (before == 0 || after == 0) { // Its cost has moved, not gone.
        return theme.wash(theme.special, 0.3F);
    }
    const float share = static_cast<float>(std::abs(after - before)) / static_cast<float>(before);
    return theme.wash(after < before ? theme.good : theme.bad,
                      0.12F + 0.48F * std::min(1.0F, share / strongestChange));
}

void Treemap::paint(QPainter& painter) const {
    painter.fillRect(rect(), colors().canvas);
    painter.setFont(font());
    for (qsizetype place = 0; place < functions_.size(); ++place) {
        const QRectF tile = tiles_[place].adjusted(0, 0, -1, -1);
        if (!tile.isEmpty()) {
            painter.fillRect(tile, colorOf(functions_[place]));
            label(painter, functions_[place], tile.adjusted(3, 2, -2, 0));
        }
    }
    if (chosen_) {
        painter.setPen(QPen(colors().accent, hasFocus() ? 3 : 2));
        painter.drawRect(tileOf(*chosen_));
    }
}

void Treemap::label(QPainter& painter, FunctionId function, const QRectF& tile) const {
    const QFontMetrics metrics = fontMetrics();
    const QString change = describeFunctionChange(tuning_, function);
    if (tile.height() < metrics.height() || tile.width() < metrics.horizontalAdvance("-00.00%")) {
        return;
    }
    QStringList lines{tuning_.baseline->functions[function].signature.simplified(), change};
    lines.resize(tile.height() < 2 * metrics.height() ? 1 : 2);
    for (QString& line : lines) {
        line = metrics.elidedText(line, Qt::ElideRight, static_cast<int>(tile.width()));
    }
    painter.setPen(colors().ink);
    painter.drawText(tile, lines.join('\n'));
}

} // namespace gccai

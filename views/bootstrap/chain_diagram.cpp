#include "views/bootstrap/chain_diagram.h"

#include "views/common/theme.h"
#include "views/common/widget_kit.h"

#include <QGridLayout>
#include <QPainter>
#include <QPushButton>

namespace gccai {
namespace {

constexpr int stepsInLane = stageCount + 1;

QString captionOf(const ChainStage& stage, int step, const Chain& chain) {
    static const QStringList marks{"waiting", "running…", "✓", "✗ failed"};
    const bool hasEnded =
        stage.status == ChainStage::Status::Passed || stage.status == ChainStage::Status::Failed;
    const QString title = step == stageCount ? "Checks" : QString("Stage %1").arg(step);
    QString caption = title + "  " + marks[static_cast<int>(stage.status)] +
                      (hasEnded ? QString("  %1 s").arg(stage.seconds, 0, 'f', 2) : "");
    if (!stage.sha256.isEmpty()) {
        caption += QString("\n%1  %2").arg(chain.letterOf(stage.sha256), shortHash(stage.sha256));
    }
    return caption;
}

} // namespace

ChainDiagram::ChainDiagram() : grid_(new QGridLayout(this)) {
    setAccessibleName("Chain");
    const int line = fontMetrics().height();
    grid_->setHorizontalSpacing(3 * line);
    grid_->setVerticalSpacing(2 * line);
    grid_->setContentsMargins(line, line, line, line);
    grid_->setAlignment(Qt::AlignTop);
}

QPushButton* ChainDiagram::buttonAt(StageIndex index) const {
    return buttons_[index.lane * stepsInLane + index.stage];
}

void ChainDiagram::makeRows() {
    qDeleteAll(std::exchange(seeds_, {}));
    qDeleteAll(std::exchange(buttons_, {}));
    for (int lane = 0; lane < std::ssize(chain_.lanes); ++lane) {
        QLabel* seed = seeds_.emplace_back(plainLabel());
        seed->setWordWrap(false);
        seed->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        grid_->addWidget(seed, lane, 0);
        for (int step = 0; step < stepsInLane; ++step) {
            QPushButton* button = buttons_.emplace_back(new QPushButton);
            button->setCheckable(true);
            button->setMinimumHeight(3 * fontMetrics().height());
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            connect(button, &QPushButton::clicked, this, [this, lane, step] {
                choose({lane, step});
            });
            grid_->addWidget(button, lane, 1 + step);
        }
    }
    for (int column = 0; column <= stepsInLane; ++column) {
        grid_->setColumnStretch(column, column == 0 ? 3 : 4);
    }
}

void ChainDiagram::showChain(const Chain& chain) {
    chain_ = chain;
    if (seeds_.size() != std::ssize(chain.lanes)) {
        makeRows();
    }
    for (int lane = 0; lane < seeds_.size(); ++lane) {
        const SeedIdentity& seed = chain.lanes[lane].seed;
        seeds_[lane]->setText(seed.name.section('/', -1) + '\n' + shortHash(seed.sha256));
        seeds_[lane]->setToolTip(plainToolTip(seed.version + '\n' + seed.path));
        for (StageIndex index{lane, 0}; index.stage < stepsInLane; ++index.stage) {
            buttonAt(index)->setText(captionOf(chain.at(index), index.stage, chain));
            buttonAt(index)->setAccessibleName(chain.labelOf(index));
        }
    }
    update();
}

void ChainDiagram::choose(StageIndex index) {
    for (QPushButton* button : buttons_) {
        button->setChecked(button == buttonAt(index));
    }
    emit chosen(index);
}

void ChainDiagram::paintArrow(QPainter& painter, const QWidget& from, const QWidget& to) const {
    const QPointF tip(to.x() - 3, to.geometry().center().y());
    painter.setPen(QPen(colors().faintInk, 1.2));
    painter.drawLine(QPointF(from.geometry().right() + 5, tip.y()), tip);
    painter.drawPolyline(QPolygonF{tip + QPointF(-6, -4), tip, tip + QPointF(-6, 4)});
}

void ChainDiagram::paintJoin(QPainter& painter, StageIndex from, StageIndex to) const {
    const bool isEqual = chain_.at(from).sha256 == chain_.at(to).sha256;
    const QColor color = isEqual ? colors().good : colors().bad;
    const QRectF first = buttonAt(from)->geometry();
    const QRectF second = buttonAt(to)->geometry();
    const QLineF line =
        from.lane == to.lane
            ? QLineF(first.right(), first.center().y(), second.left(), first.center().y())
            : QLineF(first.center().x(), first.bottom(), first.center().x(), second.top());
    painter.setPen(QPen(color, isEqual ? 4 : 2, isEqual ? Qt::SolidLine : Qt::DotLine));
    painter.drawLine(line);
    const double radius = 0.65 * fontMetrics().height();
    const QRectF badge(line.center() - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(colors().wash(color));
    painter.drawEllipse(badge);
    painter.drawText(badge, Qt::AlignCenter, isEqual ? "=" : "≠");
}

void ChainDiagram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), colors().canvas);
    const auto areBuilt = [this](StageIndex one, StageIndex other) {
        return !chain_.at(one).sha256.isEmpty() && !chain_.at(other).sha256.isEmpty();
    };
    for (int lane = 0; lane < seeds_.size(); ++lane) {
        paintArrow(painter, *seeds_[lane], *buttonAt({lane, 0}));
        for (int step = 1; step < stepsInLane; ++step) {
            const StageIndex before{lane, step - 1};
            const StageIndex here{lane, step};
            // Stage 0 is the seed's work, and need not be like stage 1.
            if (areBuilt(before, here) &&
                (step == 2 || chain_.at(before).sha256 == chain_.at(here).sha256)) {
                paintJoin(painter, before, here);
            } else {
                paintArrow(painter, *buttonAt(before), *buttonAt(here));
            }
        }
        if (lane > 0 && areBuilt({lane - 1, 2}, {lane, 2})) {
            paintJoin(painter, {lane - 1, 2}, {lane, 2});
        }
    }
}

} // namespace gccai

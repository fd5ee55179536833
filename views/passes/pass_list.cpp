#include "views/passes/pass_list.h"

#include "core/passes/explanations.h"
#include "views/common/widget_kit.h"

#include <QHeaderView>

namespace gccai {
namespace {

constexpr int stopRole = Qt::UserRole;
constexpr int branchRole = Qt::UserRole + 1;

QString effectOf(const Step& step) {
    const CodeDiff& diff = *step.diff;
    QStringList parts{step.remarks.empty() ? "" : "•"};
    if (diff.isTranslation()) {
        parts << "new";
    } else {
        parts << (diff.removedCount() > 0 ? QString("−%1").arg(diff.removedCount()) : "")
              << (diff.addedCount() > 0 ? QString("+%1").arg(diff.addedCount()) : "");
    }
    return parts.join(' ').simplified();
}

QString differenceAt(const AlignedPass& pass) {
    const char* runs = pass.left == nullptr ? "B only " : (pass.right == nullptr ? "A only " : "");
    return QString(runs) + (pass.differs() ? "≠" : "=");
}

} // namespace

PassList::PassList() {
    setAccessibleName("Passes");
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(12);
    setTextElideMode(Qt::ElideLeft); // Names differ at their ends.
    setFrameShape(QFrame::NoFrame);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        const QVariant stop = item != nullptr ? item->data(0, stopRole) : QVariant();
        if (stop.isValid() && stop.toInt() != current_) {
            emit stopChosen(stop.toInt());
        }
    });
    const auto follow = [this](QTreeWidgetItem* item) {
        if (const QVariant branch = item->data(0, branchRole); branch.isValid()) {
            emit branchChosen(branch.toInt());
        }
    };
    connect(this, &QTreeWidget::itemClicked, this, follow);
    connect(this, &QTreeWidget::itemActivated, this, follow);
}

void PassList::showTour(const Tour* tour) {
    const QSignalBlocker quiet(this);
    stops_.clear();
    current_ = -1;
    clear();
    if (tour == nullptr) {
        return;
    }
    if (const int parent = tour->journey().parent; parent >= 0) {
        addBranch("↰ " + tour->own->journeys[parent].signature, parent, invisibleRootItem());
    }
    QFont bold = font();
    bold.setBold(true);
    for (int first = 0, end = 0; first < std::ssize(tour->stops); first = end) {
        const PassPhase phase = tour->stops[first].pass.step().phase;
        auto* heading = new QTreeWidgetItem(this, {phaseTitle(phase)});
        int eventful = 0;
        for (; end < std::ssize(tour->stops) && tour->stops[end].pass.step().phase == phase;
             ++end) {
            addStop(*tour, end, heading);
            eventful += tour->stops[end].isEventful ? 1 : 0;
        }
        heading->setFont(0, bold);
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setText(1, QString("%1 of %2").arg(eventful).arg(end - first));
        heading->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        heading->setToolTip(1, "The other passes ran, and changed nothing");
    }
    expandAll();
    fold();
}

void PassList::setShowsAll(bool showsAll) {
    showsAll_ = showsAll;
    fold();
    scrollToItem(currentItem());
}

void PassList::markStop(int stop) {
    current_ = stop;
    stops_[stop].first->setHidden(false);
    setCurrentItem(stops_[stop].first);
    fold();
    scrollToItem(currentItem());
}

void PassList::addStop(const Tour& tour, int index, QTreeWidgetItem* phase) {
    const TourStop& stop = tour.stops[index];
    const Step& step = stop.pass.step();
    auto* item = new QTreeWidgetItem(
        phase, {step.pass, tour.other ? differenceAt(stop.pass) : effectOf(step)});
    item->setData(0, stopRole, index);
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    item->setToolTip(0,
                     plainToolTip(explainPass(step.pass).value_or(Explanation{step.pass}).title));
    if (!stop.isEventful || (!tour.other && step.remarks.empty() && stop.onlyShufflesEmptyBlocks)) {
        QFont slanted = font();
        slanted.setItalic(true);
        item->setFont(0, slanted);
        item->setFont(1, slanted);
    }
    stops_.emplace_back(item, stop.isEventful);
    for (const int branch : stop.branches) {
        addBranch("↳ " + tour.own->journeys[branch].signature, branch, phase);
    }
}

void PassList::addBranch(const QString& text, int branch, QTreeWidgetItem* parent) {
    auto* item = new QTreeWidgetItem(parent, {text});
    QFont link = font();
    link.setUnderline(true);
    item->setFont(0, link);
    item->setFirstColumnSpanned(true);
    item->setData(0, branchRole, branch);
    item->setToolTip(0, plainToolTip("Follow " + text.mid(2)));
}

void PassList::fold() {
    for (int index = 0; index < std::ssize(stops_); ++index) {
        const auto [item, isEventful] = stops_[index];
        if (const bool hides = !showsAll_ && !isEventful && index != current_;
            item->isHidden() != hides) {
            item->setHidden(hides);
        }
    }
}

} // namespace gccai

#include "views/inspect/function_details.h"

#include "core/files/wording.h"
#include "views/common/widget_kit.h"

#include <QHeaderView>

namespace gccai {
namespace {

constexpr int lineRole = Qt::UserRole;

QTreeWidgetItem* addHeading(QTreeWidget* list, const QString& text) {
    auto* item = new QTreeWidgetItem(list, {text});
    item->setFirstColumnSpanned(true);
    item->setToolTip(0, plainToolTip(text));
    return item;
}

QTreeWidgetItem* addFact(QTreeWidgetItem* parent, const QString& name, int line,
                         const QString& fact, const QString& explanation) {
    auto* item = new QTreeWidgetItem(parent, {name, line > 0 ? QString::number(line) : "", fact});
    item->setData(0, lineRole, line);
    item->setToolTip(2, plainToolTip(fact + '\n' + explanation));
    return item;
}

} // namespace

FunctionDetails::FunctionDetails()
    : features_(makeList({"Feature", "Count"})),
      facts_(makeList({"Loop or value", "Line", "What GCC knows"}, [this](QTreeWidgetItem* item) {
          if (const int line = item->data(0, lineRole).toInt(); line > 0) {
              emit lineChosen(line);
          }
      })) {
    features_->setAccessibleName("Features");
    features_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    features_->setColumnWidth(1, 40);
    facts_->setAccessibleName("Loops and values");
    facts_->setIndentation(12);
    facts_->setColumnWidth(1, 56);
    addWidget(features_);
    addWidget(facts_);
    setSizes({200, 400});
}

void FunctionDetails::showFunction(const FunctionRecord& function, const FunctionDetail& detail) {
    clear();
    for (std::size_t index = 0; index < featureCount; ++index) {
        auto* item = new QTreeWidgetItem(features_, {QString::fromUtf8(featureTable[index].title),
                                                     QString::number(function.features[index])});
        item->setToolTip(0, QString::fromUtf8(featureTable[index].meaning));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    addLoops(function, detail);
    addRanges(detail);
    facts_->expandAll();
}

void FunctionDetails::clear() {
    features_->clear();
    facts_->clear();
}

void FunctionDetails::addLoops(const FunctionRecord& function, const FunctionDetail& detail) {
    QHash<int, QString> trips;
    for (const TripCount& count : detail.ranges ? detail.ranges->loops : std::vector<TripCount>()) {
        trips[count.loop] = "trips: " + count.describe() + "; ";
    }
    QTreeWidgetItem* heading = addHeading(facts_, function.loops.empty() ? "No loops" : "Loops");
    std::vector<Loop> outermostFirst = function.loops;
    std::ranges::stable_sort(outermostFirst, {},
                             [](const Loop& loop) { return std::pair(loop.depth, loop.line); });
    QHash<int, QTreeWidgetItem*> items;
    for (const Loop& loop : outermostFirst) {
        items[loop.id] =
            addFact(items.value(loop.parent, heading), QString("loop %1").arg(loop.id), loop.line,
                    trips.value(loop.id) + counted(loop.blockCount, "block") + ", " +
                        counted(std::ssize(loop.exits), "exit"),
                    "Trips are the times that the back edge is taken, after early optimisation.");
    }
}

void FunctionDetails::addRanges(const FunctionDetail& detail) {
    if (!detail.ranges) {
        addHeading(facts_, "No ranges: early optimisation inlined or removed it");
        return;
    }
    QTreeWidgetItem* heading = addHeading(
        facts_, detail.ranges->values.empty() ? "No ranges known; GCC computes them from -O2"
                                              : "Value ranges, after early optimisation");
    std::vector<ValueRange> values = detail.ranges->values;
    std::ranges::stable_sort(values, {}, &ValueRange::line);
    for (const ValueRange& value : values) {
        addFact(heading, value.name, value.line, value.describe(), value.definition);
    }
}

} // namespace gccai

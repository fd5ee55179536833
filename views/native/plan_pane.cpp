#include "views/native/plan_pane.h"

#include "views/common/widget_kit.h"

#include <QFileInfo>
#include <QHeaderView>

namespace gccai {
namespace {

constexpr int placePathRole = Qt::UserRole;
constexpr int placeLineRole = Qt::UserRole + 1;

void setPlace(QTreeWidgetItem* item, const QString& path, int line) {
    item->setData(0, placePathRole, path);
    item->setData(0, placeLineRole, line);
}

void addReasons(QTreeWidgetItem* route, const PythonDiagnostics& reasons, const QString& kind) {
    for (const python::Diagnostic& reason : reasons) {
        const QString place = reason.at.line == 0
                                  ? ""
                                  : QString("%1:%2: ").arg(QFileInfo(reason.path).fileName(),
                                                           QString::number(reason.at.line));
        auto* item = new QTreeWidgetItem(route, {place + reason.message});
        item->setFirstColumnSpanned(true);
        item->setToolTip(0, plainToolTip(place + kind + ": " + reason.message));
        setPlace(item, reason.path, reason.at.line);
    }
}

} // namespace

PlanPane::PlanPane()
    : routes_(makeList({"Route", "Takes it", "The result"},
                       [this](QTreeWidgetItem* item) { choose(item); })),
      types_(makeList({}, [this](QTreeWidgetItem* item) { choose(item); })) {
    routes_->setAccessibleName("Routes");
    routes_->setRootIsDecorated(true);
    routes_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    routes_->header()->setSectionResizeMode(2, QHeaderView::Stretch);
    types_->setAccessibleName("Inferred types");
    types_->header()->setResizeContentsPrecision(20'000); // Rows: the last have the widest lines.
    routes_->setMinimumHeight(routes_->header()->sizeHint().height() +
                              (fontMetrics().height() + 1) * allRoutes.size());
    setOrientation(Qt::Vertical);
    addWidget(routes_);
    addWidget(types_);
    setStretchFactor(1, 1);
    setSizes({1, 10'000});
}

void PlanPane::showPlan(const PythonPlan* plan) {
    routes_->clear();
    types_->clear();
    if (plan == nullptr) {
        return;
    }
    listRoutes(*plan);
    types_->setVisible(!plan->types.empty());
    showTable(types_, plan->typeTable());
    for (int row = 0; row < std::ssize(plan->types); ++row) {
        const python::Origin origin = plan->types[row].origin;
        setPlace(types_->topLevelItem(row), plan->sources.at(origin.module).path, origin.line);
    }
}

void PlanPane::listRoutes(const PythonPlan& plan) {
    for (const RouteVerdict& verdict : plan.routes) {
        const QString sign = verdict.canTake() ? "✓ " : "✗ ";
        auto* item =
            new QTreeWidgetItem(routes_, {sign + titleOf(verdict.route), verdict.answer(),
                                          verdict.canTake() ? needsOf(verdict.route) : ""});
        item->setToolTip(2, verdict.needs.isEmpty() ? "" : plainToolTip(verdict.needs));
        addReasons(item, verdict.refusals, "error");
        addReasons(item, verdict.cautions, "caution");
    }
}

void PlanPane::markRoute(Route route) {
    constexpr int mostOpenReasons = 8;
    for (int row = 0; row < routes_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = routes_->topLevelItem(row);
        QFont font = routes_->font();
        font.setBold(allRoutes.at(row) == route);
        item->setFont(0, font);
        item->setExpanded(font.bold() && types_->isHidden() &&
                          item->childCount() <= mostOpenReasons);
    }
}

void PlanPane::scrollTypesTo(const QString& path, int line) {
    for (int row = types_->topLevelItemCount() - 1; row >= 0 && !types_->hasFocus(); --row) {
        const QTreeWidgetItem* item = types_->topLevelItem(row);
        if (item->data(0, placePathRole) == path && item->data(0, placeLineRole).toInt() <= line) {
            return types_->scrollToItem(item, QAbstractItemView::PositionAtCenter);
        }
    }
}

void PlanPane::choose(QTreeWidgetItem* item) {
    if (const int row = routes_->indexOfTopLevelItem(item); row >= 0) {
        emit routeChosen(allRoutes.at(row));
    } else if (const int line = item->data(0, placeLineRole).toInt(); line > 0) {
        emit placeChosen(item->data(0, placePathRole).toString(), line);
    }
}

} // namespace gccai

#pragma once

#include "native/python/jobs/python_plan.h"

#include <QSplitter>

class QTreeWidget;
class QTreeWidgetItem;

namespace gccai {

/// Each route's answer with its reasons, and the inferred types. Every row leads to its line.
class PlanPane : public QSplitter {
    Q_OBJECT

public:
    PlanPane();

    /// Null while there is none.
    void showPlan(const PythonPlan* plan);

    /// Shows that route in bold, and opens its reasons if the other routes stay in sight.
    void markRoute(Route route);

    /// Scrolls the types to the names that are bound around that line.
    void scrollTypesTo(const QString& path, int line);

signals:
    void routeChosen(gccai::Route route);
    void placeChosen(const QString& path, int line);

private:
    void choose(QTreeWidgetItem* item);
    void listRoutes(const PythonPlan& plan);

    QTreeWidget* routes_;
    QTreeWidget* types_;
};

} // namespace gccai

#pragma once

#include "native/python/jobs/python_plan.h"

#include <QSplitter>

namespace gccai {

class PlanPane;
class PythonAnalysis;
class PythonEditor;

/// One module of a Python program, marked as a route judges it, above the plan.
class PythonSourcePane : public QSplitter {
    Q_OBJECT

public:
    /// `analysis` must outlast it.
    explicit PythonSourcePane(const PythonAnalysis& analysis);

    void forgetModule() { module_ = 0; }

    /// An analysis for that route is starting.
    void expect(Route route);
    void showPlan();

    /// The first time that an analysis refuses, it goes to the reason.
    void showVerdict();

    /// `isStart`: it is the start of a function, and is not shaded.
    void showOrigin(python::Origin origin, bool isStart);

signals:
    void routeChosen(gccai::Route route);
    void lineChosen(gccai::python::Origin origin);

private:
    void showModule(int module);
    void choosePlace(const QString& path, int line);

    const PythonAnalysis& analysis_;
    Route route_ = Route::Native;
    int module_ = 0;
    bool isOnRefusal_ = false;
    PythonEditor* editor_;
    PlanPane* planPane_;
};

} // namespace gccai

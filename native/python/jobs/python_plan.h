#pragma once

#include "native/python/jobs/python_code.h"

namespace gccai {

struct RouteVerdict {
    Route route = Route::Native;
    PythonDiagnostics refusals;
    PythonDiagnostics cautions;
    QString needs; ///< As in `PythonCode`. Empty if it is refused.

    [[nodiscard]] bool canTake() const { return refusals.empty(); }

    /// As "yes, with 1 caution" or "no, for 2 reasons".
    [[nodiscard]] QString answer() const;
};

RouteVerdict verdictOf(const PythonCode& code);

struct PythonPlan {
    QString target;
    QString interpreter; ///< As "CPython 3.11.2 (/usr/bin/python3)". Empty if there is none.
    std::vector<PythonSource> sources;
    std::vector<RouteVerdict> routes; ///< In the order of `allRoutes`.
    QStringList missingImports;       ///< What the interpreter lacks, and no `try` expects it to.
    std::vector<python::InferredType> types;

    [[nodiscard]] const RouteVerdict& of(Route route) const {
        return routes.at(static_cast<int>(route));
    }

    /// The routes that can take the program.
    [[nodiscard]] std::vector<Route> openRoutes() const;
    /// With the headings first.
    [[nodiscard]] QList<QStringList> typeTable() const;
};

/// Asks every route, whatever the request's is. It runs none of the program's code or imports.
Outcome<PythonPlan> planPython(const PythonRequest& request, JobContext& job);

/// What stands in the way of freezing, at its lines in `sources`.
Outcome<PythonDiagnostics> findFreezeRefusals(const PythonRequest& request,
                                              const std::vector<PythonSource>& sources,
                                              JobContext& job);

} // namespace gccai

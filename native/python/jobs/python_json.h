#pragma once

#include "core/files/json_fwd.h"
#include "native/python/jobs/python_compare.h"
#include "native/python/jobs/python_plan.h"

namespace gccai {

Json diagnosticsAsJson(const PythonDiagnostics& diagnostics);
Json routesAsJson(const std::vector<Route>& routes);
Json planAsJson(const PythonPlan& plan);
Json comparisonAsJson(const PythonComparison& comparison);

} // namespace gccai

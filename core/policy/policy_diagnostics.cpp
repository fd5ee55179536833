#include "core/policy/policy_diagnostics.h"

namespace gccai {

std::vector<Diagnostic> diagnosticsOf(const CheckedPolicy& checked) {
    std::vector<Diagnostic> diagnostics;
    for (const policy::Error& error : checked.errors) {
        diagnostics.push_back({.message = QString::fromStdString(error.message),
                               .line = error.line,
                               .column = error.column,
                               .endColumn = error.column + 2});
    }
    for (const CheckedPolicy::Rule& rule : checked.rules) {
        if (!rule.canFire) {
            diagnostics.push_back({.severity = Diagnostic::Severity::Warning,
                                   .message = "this pass does not run on one function with known "
                                              "features, so no condition can hold",
                                   .line = rule.rule.line,
                                   .column = rule.rule.argumentColumn,
                                   .endColumn = rule.rule.argumentColumn + 2});
        }
    }
    return diagnostics;
}

} // namespace gccai

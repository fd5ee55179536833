#pragma once

#include "native/python/jobs/python_request.h"
#include "native/python/syntax/translation.h"

namespace gccai {

namespace python {
struct Program;
}

using PythonDiagnostics = std::vector<python::Diagnostic>;

struct PythonSource {
    QString path; ///< Empty for a package with no __init__.py.
    QString relativePath;
    QStringList lines;
};

/// A program as one route translates it. Freezing translates nothing.
struct PythonCode {
    Route route = Route::Native;
    QString target;
    std::vector<PythonSource> sources; ///< As `python::Origin` numbers them.
    python::Translation translation;   ///< A syntax error is its one refusal.
    bool hasSyntaxError = false;
    QStringList selfccOptions;
    QString needs; ///< A sentence on what the result needs where it runs.

    [[nodiscard]] bool isRefused() const { return !translation.refusals.empty(); }
};

/// As `python::loadProgram`, for a path that the user gave.
Outcome<python::Program> loadPythonProgram(const QString& path);

/// A sentence on what any result of that route needs where it runs.
QString needsOf(Route route);

/// Only the C-API route starts a Python. A refusal is a result, and not a failure.
Outcome<PythonCode> translatePython(const PythonRequest& request, JobContext& job);

/// For a caller that has shown the refusals already: here they are a failure.
Outcome<PythonCode> translateOrFail(const PythonRequest& request, JobContext& job);

/// The other routes whose translators take a refused program. It starts no Python, and so cannot
/// know which imports are installed.
std::vector<Route> routesInstead(const PythonCode& refused);

/// One sentence, without the reasons.
QString describeRefusal(const PythonCode& refused);

/// Each with its line and caret, and then a newline.
QString spellEach(const PythonDiagnostics& diagnostics, const QString& kind);

} // namespace gccai

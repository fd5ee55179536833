#pragma once

// What a CPython on this machine says about itself.

#include "core/jobs/job_context.h"

namespace gccai {

struct PythonInterpreter {
    int major = 0;
    int minor = 0;
    int micro = 0;
    QString abiFlags; ///< Usually empty; "t" without the global lock, "d" for a debug build.

    QString executable;     ///< `sys.executable`: a virtual environment's own, if it is in one.
    QString baseExecutable; ///< The real file behind it.
    QString prefix;
    QString basePrefix; ///< Differs from `prefix` in a virtual environment.
    QString standardLibrary;
    QStringList searchPath; ///< `sys.path`, without the folder of any script.

    QString sharedLibrary; ///< The path of its `libpython`; empty if there is none.
    QStringList builtinModules;
    QMap<QString, QString> markers; ///< The variables that a requirement's marker may test.

    /// As "3.11.2".
    [[nodiscard]] QString version() const;
};

/// `program` is a name on PATH, a path, or an environment's folder. Empty: `python3`.
/// It must be CPython 3.8 or later.
Outcome<PythonInterpreter> askInterpreter(const QString& program, JobContext& job);

/// Runs a script from the Qt resources, and returns what it prints. `spec` gives the interpreter
/// and its options; the script reads `spec.input`.
Outcome<QByteArray> runCarriedScript(const QString& resource, ProcessSpec spec, JobContext& job);

} // namespace gccai

#pragma once

// Makes a folder that holds a program, a CPython and the distributions that the program needs, and
// that runs wherever it is moved. docs/freeze.md describes it.

#include "core/files/json_fwd.h"
#include "core/jobs/job_context.h"

namespace gccai {

struct FreezeRequest {
    QString program; ///< The main Python file.
    QString output;  ///< A folder that is new, empty or an earlier bundle.
    QString target;  ///< Empty: the runtime's, or else this machine.

    QString python;  ///< An interpreter of this machine, as `askInterpreter` takes it.
    QString runtime; ///< A folder or archive with the target's CPython, to carry instead.

    QStringList wheels;        ///< Each is carried, whatever the program imports.
    QStringList wheelFolders;  ///< Imports and requirements choose from these first.
    QStringList distributions; ///< Requirements, as "requests[socks]>=2".
    QStringList includes;      ///< Modules that the program imports dynamically.
    QStringList excludes;      ///< Modules whose imports are not followed.
    QStringList data;          ///< Files and folders within the program's folder.
    QStringList libraries;     ///< Shared libraries that are loaded by name at run time.

    bool compact = false; ///< Leaves out tests and the files that only a build needs.
    bool bytecode = true;

    bool operator==(const FreezeRequest&) const = default;
};

struct FrozenDistribution {
    QString name;
    QString version;
    QString origin; ///< A wheel's file name, or "installed".
    QString reason; ///< As "app.py:3 imports numpy" or "pandas requires it".
};

struct FreezeResult {
    QString bundle;
    QString launcher; ///< The program to run.
    QString target;
    QString pythonVersion;
    std::vector<FrozenDistribution> distributions;
    QStringList libraries; ///< The shared libraries that were carried along.
    qint64 files = 0;
    qint64 bytes = 0;
    QString digest;    ///< SHA-256 over every file's path, mode and bytes.
    QStringList notes; ///< Sentences that the user should read.

    /// A few lines for a person, each with its newline. The notes are not among them.
    [[nodiscard]] QString summary() const;
};

Outcome<FreezeResult> runFreeze(const FreezeRequest& request, JobContext& job);

/// Why the program cannot be frozen.
struct FreezeObstacle {
    QString file; ///< Empty if the cause is not in the program, as with a missing runtime.
    int line = 0;
    int column = 0;
    QString module;
    QString reason; ///< A sentence.
};

/// What would stop `runFreeze` before it copies anything; `output` is ignored. Only a program that
/// cannot be read, or a cancel, is a failure.
Outcome<std::vector<FreezeObstacle>> findFreezeObstacles(const FreezeRequest& request,
                                                         JobContext& job);

void to_json(Json& json, const FreezeRequest& request);
void from_json(const Json& json, FreezeRequest& request);
void to_json(Json& json, const FreezeResult& result);

} // namespace gccai

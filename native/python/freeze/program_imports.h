#pragma once

// Which of the files beside the script the program imports, and what it needs from elsewhere.

#include "native/python/freeze/import_lines.h"
#include "native/python/freeze/runtime.h"
#include "native/python/syntax/diagnostic.h"

namespace gccai::freeze {

/// A module that is not the program's own.
struct Want {
    enum class Need {
        Certain,
        Possible, ///< It is imported under an `if`, or its absence is handled.
        Guessed   ///< It comes from `importLinesOf`, so its absence is worth no note.
    };

    ImportLine import;
    Need need = Need::Certain;
    QString reason;           ///< As "app.py:3 imports numpy".
    python::Diagnostic place; ///< Without a message. Its path is empty for `--include`.
};

struct Obstacle {
    python::Diagnostic diagnostic;
    QString module;
};

struct ProgramImports {
    QString folder;
    QString script;       ///< This and those below are paths from `folder`.
    QStringList modules;  ///< Files, the script among them.
    QStringList packages; ///< The folders with an __init__.py, which are carried whole.
    std::vector<Want> wants;
    std::vector<Obstacle> obstacles;
    QStringList notes;
};

/// `python` is an interpreter of the runtime's version, or empty. It has the last word on a file
/// that our parser rejects.
Outcome<ProgramImports> findImports(const FreezeRequest& request, const Runtime& runtime,
                                    const QString& python, JobContext& job);

bool isExcluded(const QString& module, const FreezeRequest& request);

} // namespace gccai::freeze

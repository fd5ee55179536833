#pragma once

// Lists all that a bundle will hold.

#include "native/python/freeze/selection.h"

namespace gccai::freeze {

/// All that is decided before a file is copied.
struct FreezePlan {
    Runtime runtime;
    QString matchingPython; ///< One that runs here and has the runtime's version, or empty.
    ProgramImports program;
    Selection selection;
};

struct Gathered {
    Contents contents;
    QStringList libraries;
    QStringList notes;
};

/// Wheels are unpacked under `scratch`, where the result refers to them.
Outcome<Gathered> gatherContents(const FreezeRequest& request, const FreezePlan& plan,
                                 const QString& scratch, JobContext& job);

} // namespace gccai::freeze

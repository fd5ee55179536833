#pragma once

#include "native/python/freeze/runtime.h"

namespace gccai::freeze {

/// An interpreter that runs here and writes the runtime's bytecode, which is the same on every
/// system for one minor version. Empty if there is none.
QString findMatchingPython(const FreezeRequest& request, const Runtime& runtime, JobContext& job);

/// Compiles the sources among `places`, under `folder`. The result has the error of each that
/// `python` cannot parse: libraries hold templates, and files for other versions.
Outcome<QMap<QString, QString>> compileBytecode(const QStringList& places, const QString& folder,
                                                const QString& python, JobContext& job);

} // namespace gccai::freeze

#pragma once

// A bundle names its files in a manifest. By that we know a folder that may be replaced, and that
// nothing in it would be lost.

#include "native/python/freeze/freeze_job.h"
#include "native/python/freeze/layout.h"

namespace gccai::freeze {

bool isBundle(const QString& folder);

/// It must be missing, empty, or a bundle with no files but its own.
Outcome<> checkReplaceable(const QString& output);

/// Lists what `root` holds, and `laterFiles`.
Outcome<> writeManifest(const QString& root, const Layout& layout, const FreezeResult& result,
                        const QStringList& laterFiles);

/// Fills in the files, bytes and digest.
Outcome<> measureBundle(const QString& root, FreezeResult& result);

/// Puts `fresh` in the place of `output` in one step. What was there ends up beside `fresh`.
Outcome<> replaceFolder(const QString& output, const QString& fresh);

/// Sorted relative paths, of bytecode too. A link is listed, and not followed.
QStringList everyFileIn(const QString& folder);

QString linkTextOf(const QString& link);

} // namespace gccai::freeze

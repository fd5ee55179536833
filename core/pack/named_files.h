#pragma once

// The files that flags, commands and folders lead to. None of these runs anything.

#include "core/jobs/outcome.h"

#include <QStringList>

#include <functional>

namespace gccai::pack {

/// The `@file` among the flags, and those that they name in turn.
QStringList responseFilesOf(const QStringList& flags, const QString& directory);

/// Objects, libraries that `-L` leads to, linker scripts, profiles and the like.
QStringList filesNamedByFlags(const QStringList& flags, const QString& directory);

/// Those of its words that are files.
QStringList filesNamedByCommand(const QString& line, const QString& directory);

/// Whether Make, CMake, Meson or Autoconf reads a file of this name, or it is assembly.
bool isBuildFile(const QString& path);

/// Whether its name is one that private keys have.
bool looksLikeAKey(const QString& path);

/// The files in a folder and below it. It leaves out what is hidden, linked folders,
/// links that lead out, configured build trees and whatever `skips`.
Outcome<QStringList> visibleFilesIn(const QString& folder,
                                    const std::function<bool(const QString&)>& skips);

} // namespace gccai::pack

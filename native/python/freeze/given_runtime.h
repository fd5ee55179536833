#pragma once

#include "native/python/freeze/runtime.h"

namespace gccai::freeze {

/// Works out a CPython from its files: a prefix such as a conda environment, a tree with `usr/`,
/// or Windows's layout, installed or embeddable. It may lie up to three folders down.
/// `target` may be empty, and is then the interpreter's own.
Outcome<Runtime> readGivenRuntime(const QString& path, const QString& target,
                                  const QString& scratch, const JobContext& job);

} // namespace gccai::freeze

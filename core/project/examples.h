#pragma once

#include "core/jobs/outcome.h"

#include <vector>

namespace gccai {

/// A small project that the programs carry.
struct Example {
    QString name; ///< Its folder under resources/examples, or one file of that folder.
    QString title;
    QString description;
};

const std::vector<Example>& bundledExamples();

/// Copies the example to the user's data folder, and returns that copy's path. Files that are
/// already there keep the user's edits.
Outcome<QString> installExample(const QString& name);

} // namespace gccai

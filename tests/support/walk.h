#pragma once

#include <QMap>
#include <QStringList>

namespace gccai::test {

struct WalkReport {
    QMap<QString, int> actions;       ///< By kind.
    QMap<QString, int> actionsInMode; ///< By mode.
    QMap<QString, int> jobs;          ///< By the first word of the title, and how they ended.
    QStringList misuses;              ///< Qt's warnings about threads, models, keys and painting.

    [[nodiscard]] QString describe() const;
};

/// Uses the real window at random, and prints each action before it is made. Now and then it
/// destroys the window, with whatever jobs it has, and starts another. A window that stops
/// answering ends the process.
///
/// The seed fixes the dice of each action. What they fall on also depends on how far the jobs are.
WalkReport walkThroughWindow(unsigned seed, int actions);

} // namespace gccai::test

#pragma once

#include "app/gui/main_window.h"
#include "tests/support/walk_ground.h"

#include <QDeadlineTimer>

namespace gccai::test {

/// What one action of a random walk may use.
struct WalkStep {
    MainWindow& window;
    QWidget& surface; ///< The window, dialog or popup that takes input now.
    WalkGround& ground;
    RandomText& random;
    QDeadlineTimer& rest;               ///< The walk pauses until then, or until the jobs are done.
    std::chrono::milliseconds patience; ///< The longest such pause.

    /// Counts and logs the action. A move calls it first, since what it does may never return.
    std::function<void(const QString& kind, const QString& detail)> note;
};

/// Does one thing that suits the surface. It notes nothing if it finds no control for its choice.
void makeRandomMove(WalkStep& step);

} // namespace gccai::test

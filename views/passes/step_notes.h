#pragma once

#include "core/passes/tour.h"

#include <QTextBrowser>

namespace gccai {

/// What a pass does, and what GCC remarked while it ran.
class StepNotes : public QTextBrowser {
    Q_OBJECT

public:
    StepNotes();

    void showStop(const Tour& tour, const TourStop& stop);

signals:
    void sourceLineChosen(int line);
};

} // namespace gccai

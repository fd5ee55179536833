#pragma once

#include "bootstrap/chain.h"
#include "bootstrap/mismatch.h"
#include "core/jobs/job_lane.h"

#include <QWidget>

class QComboBox;
class QTreeWidget;

namespace gccai {

class Banner;
class DiffEditor;

/// Any two stages: the likely cause, each difference, and both listings.
class ComparisonPane : public QWidget {
    Q_OBJECT

public:
    explicit ComparisonPane(JobRunner& jobs);

    /// Starts with its first mismatch, or else with stages 1 and 2.
    void showChain(const Chain& chain);

private:
    void compare();
    void showDifference(int row);

    JobLane lane_;
    Mismatch mismatch_;
    QComboBox* first_;
    QComboBox* second_;
    Banner* banner_;
    QTreeWidget* differences_;
    DiffEditor* firstListing_;
    DiffEditor* secondListing_;
};

} // namespace gccai

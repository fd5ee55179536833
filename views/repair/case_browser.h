#pragma once

#include "core/repair/repair_journal.h"

#include <QTabWidget>

class QTreeWidget;

namespace gccai {

class CasePane;
class JobRunner;

/// The programs of a run: the summary of all, or the case of one.
class CaseBrowser : public QTabWidget {
    Q_OBJECT

public:
    /// `run` must outlast it.
    CaseBrowser(JobRunner& jobs, const RepairRun& run);

    [[nodiscard]] CasePane& pane() const { return *pane_; }
    [[nodiscard]] bool isOnSummary() const;

    /// Null if the summary shows, or there is no case yet.
    [[nodiscard]] const RepairCase* shownCase() const;
    [[nodiscard]] QString shownName() const;

    /// The run is another one now.
    void startAfresh();
    void refresh();

    /// A search comes back to the program that showed before it, or else opens on the summary.
    void takeNewCase(int place, const QString& shownBefore);
    void showCase(int place);

    /// Passes over sound programs. The summary lies before the first and after the last.
    void showNeighbour(int step);

signals:
    void moved();

private:
    [[nodiscard]] const RepairCase* currentCase() const;
    void refreshSummary();

    const RepairRun& run_;
    int current_ = 0;
    QTreeWidget* summary_;
    CasePane* pane_;
};

} // namespace gccai

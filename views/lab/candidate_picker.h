#pragma once

#include "core/lab/lab_request.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace gccai {

/// A checklist of the passes that really ran on the program, and of added policies and flags.
class CandidatePicker : public QWidget {
    Q_OBJECT

public:
    CandidatePicker();

    /// Ticks stay. `status` stands under the list; empty for a count of what is ticked.
    void showPasses(const GateReport& report, bool allowUnsafePasses, const QString& status = {});

    /// Adds it if it is not listed, and ticks it.
    void add(const Candidate& candidate);
    void setCandidates(const std::vector<Candidate>& candidates);
    [[nodiscard]] std::vector<Candidate> candidates() const;

    /// Forgets added candidates and ticks.
    void clear();

signals:
    void changed();

private:
    QTreeWidgetItem* addItem(const Candidate& candidate, int place);
    void tickShown(Qt::CheckState state);
    void applyFilter();
    void askForPolicy();
    void askForFlags();
    void refreshStatus();

    QLineEdit* filter_;
    QTreeWidget* list_;
    QLabel* status_;
    QString fixedStatus_;
};

} // namespace gccai

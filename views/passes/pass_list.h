#pragma once

#include "core/passes/tour.h"

#include <QTreeWidget>

namespace gccai {

/// The timeline: a tour's passes under their phases, with a row for each clone where it branches.
class PassList : public QTreeWidget {
    Q_OBJECT

public:
    PassList();

    /// Null clears it.
    void showTour(const Tour* tour);
    void setShowsAll(bool showsAll);

    /// A pass that is folded away comes into the list while it is the current one.
    void markStop(int stop);

signals:
    void stopChosen(int stop);
    void branchChosen(int branch);

private:
    void addStop(const Tour& tour, int index, QTreeWidgetItem* phase);
    void addBranch(const QString& text, int branch, QTreeWidgetItem* parent);
    void fold();

    std::vector<std::pair<QTreeWidgetItem*, bool>> stops_; ///< Each with whether it is eventful.
    bool showsAll_ = false;
    int current_ = -1;
};

} // namespace gccai

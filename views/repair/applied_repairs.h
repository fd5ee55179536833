#pragma once

#include "core/jobs/job_lane.h"
#include "core/repair/repair_commit.h"

namespace gccai {

class Session;

/// The project's repairs that are in effect, whenever they were accepted. It undoes and commits
/// them.
class AppliedRepairs : public QObject {
    Q_OBJECT

public:
    explicit AppliedRepairs(Session& session);

    /// Forgets what it knows, and reads the undo records again.
    void reload();

    /// The newest repair of the program with this name, or else the newest of all. Null if none.
    [[nodiscard]] const UndoRecord* toUndo(const QString& name) const;

    /// For a tooltip: what `toUndo` gives, or why it gives nothing.
    [[nodiscard]] QString describeUndo(const QString& name) const;

    [[nodiscard]] const UncommittedRepairs& uncommitted() const { return known_.uncommitted; }
    [[nodiscard]] bool isWriting() const { return writeLane_.isBusy(); }

    void undo(const UndoRecord& record);
    void commit();

signals:
    void changed();
    void undone(const QString& recordPath);
    void committed(const QString& id, const QStringList& recordPaths);
    void failed(const QString& message);

private:
    struct Known {
        RepairHistory history;
        UncommittedRepairs uncommitted;
    };

    Session& session_;
    JobLane readLane_;
    JobLane writeLane_;
    Known known_;
};

} // namespace gccai

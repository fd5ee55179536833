#include "core/workspace/workspace_lock.h"

#include <QDeadlineTimer>
#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <thread>

namespace gccai {
namespace {

constexpr std::chrono::seconds patienceWithJobs(2);

Descriptor openFolderOf(const Workspace& workspace) {
    return Descriptor(
        open(QFile::encodeName(workspace.directory()), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
}

} // namespace

Descriptor shareWorkspace(const Workspace& workspace) {
    Descriptor folder = openFolderOf(workspace);
    while (flock(folder.number(), LOCK_SH) != 0 && errno == EINTR) {
    }
    return folder;
}

Outcome<Descriptor> claimWorkspace(const Workspace& workspace, const JobContext& job) {
    Descriptor folder = openFolderOf(workspace);
    const QDeadlineTimer deadline(patienceWithJobs);
    while (flock(folder.number(), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK) {
            return failure(QString("Cannot lock %1, so nothing was pruned: %2.")
                               .arg(workspace.directory(), qt_error_string()));
        }
        if (job.stopRequested()) {
            return cancellation();
        }
        if (deadline.hasExpired()) {
            return failure(QString("A job is working in %1, so nothing was pruned. Try again when "
                                   "it has ended.")
                               .arg(workspace.directory()));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return {std::move(folder)};
}

} // namespace gccai

#include "core/workspace/workspace_lock.h"

#include "core/jobs/folder_lock.h"

#include <QDeadlineTimer>

#include <cerrno>
#include <thread>

namespace gccai {
namespace {

constexpr std::chrono::seconds patienceWithJobs(2);

} // namespace

Descriptor shareWorkspace(const Workspace& workspace) {
    return shareFolder(workspace.directory());
}

Outcome<Descriptor> claimWorkspace(const Workspace& workspace, const JobContext& job) {
    const QDeadlineTimer deadline(patienceWithJobs);
    while (true) {
        if (Descriptor folder = tryToHaveFolderAlone(workspace.directory()); folder.isOpen()) {
            return {std::move(folder)};
        }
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
}

} // namespace gccai

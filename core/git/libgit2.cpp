#include "core/git/libgit2.h"

#include "core/git/git_state.h"

#include <QFile>

namespace gccai {

void startLibgit2() {
    [[maybe_unused]] static const int started = git_libgit2_init();
}

GitHandle<git_repository> openRepository(const QString& directory) {
    // Starting libgit2 loads every TLS certificate, so first see that there is something to open.
    if (workTreeOf(directory).isEmpty()) {
        return {nullptr, git_repository_free};
    }
    startLibgit2();
    return gitHandle(git_repository_free, git_repository_open_ext,
                     QFile::encodeName(directory).constData(), 0U, nullptr);
}

} // namespace gccai

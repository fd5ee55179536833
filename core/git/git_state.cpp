#include "core/git/git_state.h"

#include "core/git/libgit2.h"

#include <QDir>

namespace gccai {
namespace {

bool isDirty(git_repository* repository) {
    git_status_options options{};
    git_status_options_init(&options, GIT_STATUS_OPTIONS_VERSION);
    options.flags = GIT_STATUS_OPT_INCLUDE_UNTRACKED;
    const auto stopAtFirst = [](const char* /*path*/, unsigned /*status*/, void* /*data*/) {
        return 1;
    };
    // A status that cannot be read is not known to be clean.
    return git_status_foreach_ext(repository, &options, stopAtFirst, nullptr) != 0;
}

} // namespace

QString GitState::describe() const {
    const QString place =
        commit.isEmpty() ? "no commit" : (branch + ' ' + commit.left(7)).trimmed();
    return dirty ? place + ", modified" : place;
}

QString workTreeOf(const QString& directory) {
    QDir folder(directory);
    while (!folder.exists(".git")) {
        if (!folder.cdUp()) {
            return {};
        }
    }
    return folder.path();
}

std::optional<GitState> readGitState(const QString& directory) {
    const GitHandle<git_repository> repository = openRepository(directory);
    if (!repository) {
        return std::nullopt;
    }
    GitState state{.dirty = isDirty(repository.get())};
    if (const auto head = gitHandle(git_reference_free, git_repository_head, repository.get())) {
        state.commit = git_oid_tostr_s(git_reference_target(head.get()));
        if (git_reference_is_branch(head.get()) != 0) {
            state.branch = git_reference_shorthand(head.get());
        }
    }
    return state;
}

} // namespace gccai

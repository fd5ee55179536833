#include "core/git/git_state.h"

#include <QDir>

#include <git2.h>
#include <memory>

namespace gccai {
namespace {

using Repository = std::unique_ptr<git_repository, decltype(&git_repository_free)>;
using Reference = std::unique_ptr<git_reference, decltype(&git_reference_free)>;

/// Starting libgit2 loads every TLS certificate, so first see that there is something to open.
bool isInsideWorkTree(const QString& directory) {
    QDir folder(directory);
    while (!folder.exists(".git")) {
        if (!folder.cdUp()) {
            return false;
        }
    }
    return true;
}

Repository openRepository(const QString& directory) {
    [[maybe_unused]] static const int started = git_libgit2_init();
    git_repository* repository = nullptr;
    git_repository_open_ext(&repository, QFile::encodeName(directory), 0, nullptr);
    return {repository, &git_repository_free};
}

Reference headOf(git_repository* repository) {
    git_reference* head = nullptr;
    git_repository_head(&head, repository);
    return {head, &git_reference_free};
}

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

std::optional<GitState> readGitState(const QString& directory) {
    if (!isInsideWorkTree(directory)) {
        return std::nullopt;
    }
    const Repository repository = openRepository(directory);
    if (!repository) {
        return std::nullopt;
    }
    GitState state{.dirty = isDirty(repository.get())};
    if (const Reference head = headOf(repository.get())) {
        state.commit = git_oid_tostr_s(git_reference_target(head.get()));
        if (git_reference_is_branch(head.get()) != 0) {
            state.branch = git_reference_shorthand(head.get());
        }
    }
    return state;
}

} // namespace gccai

#include "core/git/git_commit.h"

#include "core/git/libgit2.h"

#include <QDir>

namespace gccai {
namespace {

Problem gitProblem() {
    const git_error* error = git_error_last();
    return failure(
        QString("Cannot commit: %1.").arg(error == nullptr ? "git failed" : error->message));
}

Problem notInRepository(const std::vector<FileChange>& changes) {
    return failure(QString("Cannot commit: %1 is in no git repository with a commit.")
                       .arg(changes.front().path));
}

class Committer {
public:
    explicit Committer(git_repository* repository) : repository_(repository) {}

    Outcome<> applyTo(git_index* index, const std::vector<FileChange>& changes) const {
        for (const FileChange& change : changes) {
            if (Outcome<> applied = applyTo(index, change); !applied) {
                return applied;
            }
        }
        return Done{};
    }

private:
    /// Makes the change in the index's version of its file, whatever else differs there.
    Outcome<> applyTo(git_index* index, const FileChange& change) const {
        const QString top =
            QFileInfo(QFile::decodeName(git_repository_workdir(repository_))).canonicalFilePath();
        const QByteArray name = QFile::encodeName(QDir(top).relativeFilePath(change.path));
        const git_index_entry* known = git_index_get_bypath(index, name, 0);
        if (known == nullptr) {
            return failure(QString("Cannot commit just the repair: %1 is not committed itself.")
                               .arg(change.path));
        }
        const std::array<QByteArray, 3> sides{asStored(change.before, name), contentOf(known->id),
                                              asStored(change.after, name)};
        std::array<git_merge_file_input, 3> inputs{};
        for (std::size_t side = 0; side < sides.size(); ++side) {
            git_merge_file_input_init(&inputs[side], GIT_MERGE_FILE_INPUT_VERSION);
            inputs[side].ptr = sides[side].constData();
            inputs[side].size = sides[side].size();
        }
        git_merge_file_result merged{};
        git_index_entry entry{.mode = known->mode, .path = name};
        const bool isMerged =
            git_merge_file(&merged, &inputs[0], &inputs[1], &inputs[2], nullptr) == 0 &&
            merged.automergeable != 0;
        const bool isStored = isMerged && git_blob_create_from_buffer(&entry.id, repository_,
                                                                      merged.ptr, merged.len) == 0;
        git_merge_file_result_free(&merged);
        if (!isMerged) {
            return failure(
                QString(
                    "Cannot commit just the repair: it touches lines of %1 that are not committed.")
                    .arg(change.path));
        }
        return isStored && git_index_add(index, &entry) == 0 ? Outcome<>(Done{}) : gitProblem();
    }

    [[nodiscard]] QByteArray contentOf(const git_oid& id) const {
        const auto blob = gitHandle(git_blob_free, git_blob_lookup, repository_, &id);
        return blob ? QByteArray(static_cast<const char*>(git_blob_rawcontent(blob.get())),
                                 static_cast<qsizetype>(git_blob_rawsize(blob.get())))
                    : QByteArray();
    }

    /// As `git add` would store it, with its line endings converted.
    [[nodiscard]] QByteArray asStored(const QByteArray& bytes, const QByteArray& name) const {
        const auto filters =
            gitHandle(git_filter_list_free, git_filter_list_load, repository_, nullptr,
                      name.constData(), GIT_FILTER_TO_ODB, GIT_FILTER_DEFAULT);
        git_buf filtered{};
        if (!filters ||
            git_filter_list_apply_to_buffer(&filtered, filters.get(), bytes, bytes.size()) != 0) {
            return bytes;
        }
        QByteArray stored(filtered.ptr, static_cast<qsizetype>(filtered.size));
        git_buf_dispose(&filtered);
        return stored;
    }

    git_repository* repository_;
};

/// HEAD's commit; empty if there is none.
GitHandle<git_commit> headOf(git_repository* repository) {
    git_oid id{};
    return repository != nullptr && git_reference_name_to_id(&id, repository, "HEAD") == 0
               ? gitHandle(git_commit_free, git_commit_lookup, repository, &id)
               : GitHandle<git_commit>(nullptr, git_commit_free);
}

/// The id of the commit's tree with the changes made in it.
Outcome<git_oid> treeWith(const std::vector<FileChange>& changes, const git_commit* commit) {
    git_repository* repository = git_commit_owner(commit);
    const auto tree = gitHandle(git_tree_free, git_commit_tree, commit);
    const auto index = gitHandle(git_index_free, git_index_new);
    if (!tree || !index || git_index_read_tree(index.get(), tree.get()) != 0) {
        return gitProblem();
    }
    git_oid id{};
    if (const Outcome<> applied = Committer(repository).applyTo(index.get(), changes); !applied) {
        return applied.problem();
    }
    return git_index_write_tree_to(&id, index.get(), repository) == 0 ? Outcome(id) : gitProblem();
}

} // namespace

Outcome<bool> isCommitted(const std::vector<FileChange>& changes) {
    const GitHandle<git_repository> handle = openRepository(QFileInfo(changes.front().path).path());
    const GitHandle<git_commit> head = headOf(handle.get());
    if (!head) {
        return notInRepository(changes);
    }
    const Outcome<git_oid> tree = treeWith(changes, head.get());
    if (!tree) {
        return tree.problem();
    }
    return git_oid_equal(&*tree, git_commit_tree_id(head.get())) != 0;
}

Outcome<QString> commitChanges(const std::vector<FileChange>& changes, const QString& message) {
    const GitHandle<git_repository> handle = openRepository(QFileInfo(changes.front().path).path());
    git_repository* repository = handle.get();
    const GitHandle<git_commit> parent = headOf(repository);
    if (!parent) {
        return notInRepository(changes);
    }
    if (git_repository_state(repository) != GIT_REPOSITORY_STATE_NONE) {
        return failure("Cannot commit in the middle of a merge, a rebase or the like.");
    }
    const auto staged = gitHandle(git_index_free, git_repository_index, repository);
    const auto author = gitHandle(git_signature_free, git_signature_default, repository);
    if (!staged || !author) {
        return gitProblem();
    }
    const Outcome<git_oid> newTree = treeWith(changes, parent.get());
    const Outcome<> isStaged =
        newTree ? Committer(repository).applyTo(staged.get(), changes) : newTree.problem();
    if (!isStaged) {
        return isStaged.problem();
    }
    git_oid id = *newTree;
    if (git_oid_equal(&id, git_commit_tree_id(parent.get())) != 0) {
        return failure("There is nothing to commit: the repair restores what is committed.");
    }
    // The index goes first: left behind, it would stage the repair's reversal.
    const auto tree = gitHandle(git_tree_free, git_tree_lookup, repository, &id);
    const git_commit* parents[] = {parent.get()};
    if (!tree || git_index_write(staged.get()) != 0 ||
        git_commit_create(&id, repository, "HEAD", author.get(), author.get(), nullptr,
                          message.toUtf8(), tree.get(), 1, parents) != 0) {
        return gitProblem();
    }
    return QString(git_oid_tostr_s(&id));
}

} // namespace gccai

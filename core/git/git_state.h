#pragma once

#include <QString>

#include <optional>

namespace gccai {

struct GitState {
    QString commit;     ///< Empty before the first commit.
    QString branch;     ///< Empty when HEAD is detached or unborn.
    bool dirty = false; ///< As `git status` sees it: changed, staged or untracked files.

    /// For example "main 1a2b3c4, modified".
    [[nodiscard]] QString describe() const;
};

/// The top of the work tree that holds `directory`; empty if it is in none.
QString workTreeOf(const QString& directory);

/// The state of the work tree that holds `directory`; nothing if it is in none. Writes nothing.
std::optional<GitState> readGitState(const QString& directory);

} // namespace gccai

#pragma once

#include "core/jobs/outcome.h"

namespace gccai {

/// The one folder that we write for a project: its settings, its build cache and its runs.
class Workspace {
public:
    /// Where the workspace of the project at `projectPath` is: `chosen` if that is given, else
    /// `.gcc-ai` beside the project, else, if that place is read-only, in the user's cache.
    static Workspace locate(const QString& projectPath, const QString& chosen = {});

    /// Makes the folder, ignored by git, unless it exists.
    Outcome<> create() const;

    [[nodiscard]] const QString& directory() const { return directory_; }
    [[nodiscard]] QString settingsFile() const { return directory_ + "/project.json"; }
    [[nodiscard]] QString draftPolicyFile() const { return directory_ + "/draft.policy"; }
    [[nodiscard]] QString cacheDirectory() const { return directory_ + "/cache"; }
    [[nodiscard]] QString policiesDirectory() const { return directory_ + "/policies"; }
    [[nodiscard]] QString repairsDirectory() const { return directory_ + "/repairs"; }
    [[nodiscard]] QString runsDirectory() const { return directory_ + "/runs"; }

    explicit Workspace(QString directory = {}) : directory_(std::move(directory)) {}

private:
    QString directory_;
};

} // namespace gccai

#pragma once

#include "core/files/texts.h"
#include "core/jobs/job_context.h"
#include "core/syntax/token.h"
#include "core/toolchain/diagnostic.h"

namespace gccai {

struct SearchTask {
    Dialect dialect = Dialect::C;
    Texts changed;           ///< Earlier edits, which the search starts from.
    Diagnostics diagnostics; ///< The judge's, of `changed`.
    QString source;

    /// A file's bytes on disk; nothing if it must not be edited.
    std::function<std::optional<QByteArray>(const QString& path)> original;

    /// Compiles with these files replaced. What has to go is an `Error`. Called on several threads.
    std::function<Outcome<Diagnostics>(const Texts&)> judge;

    bool fixItsOnly = false;
    bool isThorough = false; ///< Go on to repairs that are less likely than the best.
    int mostCompiles = 400;
    std::chrono::seconds timeLimit{60};
};

struct SearchStep {
    bool isFixIt = false;
    QString file;
    int line = 0;
    QString description;
    QString answers; ///< GCC's message.
};

struct SearchState {
    Texts changed;
    std::vector<SearchStep> steps;
    double cost = 0;
    Diagnostics diagnostics;
};

struct SearchResult {
    std::vector<SearchState> repairs;   ///< They have no errors. The best is first.
    std::optional<SearchState> partial; ///< If there is no repair: the best that has fewer errors.
    std::optional<Diagnostic> obstacle; ///< The first error that no edit answered.
};

/// Answers the first error, again and again, keeping the few best versions at each step. Apart from
/// its time limit it is deterministic.
Outcome<SearchResult> searchForRepairs(const SearchTask& task, JobContext& job);

} // namespace gccai

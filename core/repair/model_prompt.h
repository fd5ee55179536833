#pragma once

#include "core/repair/repair_case.h"
#include "core/repair/repair_request.h"

namespace gccai {

/// The part of a file that a model is shown, and is asked to replace.
struct Excerpt {
    static constexpr int mostLinesSentWhole = 120;
    static constexpr qsizetype mostBytes = qsizetype{64} * 1024;

    QString file;
    QByteArray fileBytes;
    qsizetype begin = 0;
    qsizetype end = 0;
    QByteArray function; ///< Its name; empty for the whole unit.

    [[nodiscard]] QByteArray bytes() const { return fileBytes.mid(begin, end - begin); }
    [[nodiscard]] QString strategy() const {
        return function.isEmpty() ? "whole-unit" : "localized-function";
    }
};

/// Of the first editable file that the trouble points into. If it points into none, the files take
/// turns, by `attempt`. Fails if there is no such file, or if too much would have to be sent.
Outcome<Excerpt> chooseExcerpt(const Diagnosis& diagnosis, int attempt = 0);

/// `feedback` says why earlier replies were rejected.
Prompt composePrompt(const Excerpt& excerpt, const Diagnosis& diagnosis,
                     const QStringList& feedback);

/// Exactly what the first attempt sends.
Outcome<ModelRequest> firstModelRequest(const ModelSettings& settings, const Diagnosis& diagnosis);

} // namespace gccai

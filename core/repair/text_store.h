#pragma once

#include "core/workspace/workspace.h"

namespace gccai {

/// The versions of files that journals and undo records refer to, each under its digest.
class TextStore {
public:
    explicit TextStore(const Workspace& workspace) : workspace_(workspace) {}

    /// Returns the digest. With `durably`, the bytes are on the disk by then.
    [[nodiscard]] Outcome<QString> put(const QByteArray& bytes, bool durably) const;

    /// Fails if the copy is missing or damaged.
    [[nodiscard]] Outcome<QByteArray> get(const QString& digest) const;
    [[nodiscard]] QString pathOf(const QString& digest) const;

private:
    Workspace workspace_;
};

} // namespace gccai

#pragma once

#include "core/jobs/outcome.h"

#include <QTemporaryDir>

namespace gccai {

/// A temporary folder that goes with this object. If it could not be made, nothing can be written
/// at its paths; QTemporaryDir's are then empty, which means the user's current folder.
class ScratchFolder {
public:
    /// Fails with the reason why it could not be made.
    [[nodiscard]] Outcome<> check() const;

    [[nodiscard]] QString path() const;
    [[nodiscard]] QString filePath(const QString& name) const { return path() + '/' + name; }

    /// Makes the folders on its way too. If this one could not be made, the failure says that.
    Outcome<> write(const QString& name, const QByteArray& bytes) const;

private:
    QTemporaryDir folder_;
};

} // namespace gccai

#pragma once

#include "core/staging/subject_builder.h"

namespace gccai {

/// Most of a small C++ compile goes on the standard headers that the file starts with. A search
/// compiles dozens of versions that start alike, so it precompiles those. Any thread may call it.
class LibraryPrefix {
public:
    explicit LibraryPrefix(SubjectBuilder& builder) : builder_(builder) {}

    /// What to add to `flags` for this version of the unit's source; often nothing.
    Outcome<QStringList> flagsFor(const Unit& unit, const QByteArray& source,
                                  const QStringList& flags);

private:
    struct Prefix {
        int uses = 0;
        QStringList flags;
    };

    SubjectBuilder& builder_;
    std::mutex mutex_;
    QHash<QString, Prefix> prefixes_;
};

} // namespace gccai

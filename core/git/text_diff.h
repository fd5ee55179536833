#pragma once

#include <QByteArrayList>
#include <QString>

#include <vector>

namespace gccai {

/// One file, as it was when it was read and as it would be.
struct FileChange {
    QString path; ///< Absolute, with links resolved.
    QByteArray before;
    QByteArray after;

    bool operator==(const FileChange&) const = default;
};

/// A run of items that differ. Items count from 0.
struct Hunk {
    int oldFirst = 0;
    int oldCount = 0;
    int newFirst = 0;
    int newCount = 0;

    bool operator==(const Hunk&) const = default;
};

/// Each with its LF, if it has one.
QByteArrayList splitLines(const QByteArray& bytes);

/// Words, runs of blanks, and single other characters.
QByteArrayList splitIntoWords(const QByteArray& bytes);

/// The differences between two lists of lines, words or tokens.
std::vector<Hunk> diffItems(const QByteArrayList& before, const QByteArrayList& after);

/// `before` with only these hunks of its difference from `after`.
QByteArray applyHunks(const QByteArrayList& before, const QByteArrayList& after,
                      const std::vector<Hunk>& hunks);

/// A patch that `git apply` and `patch -p1` take in the folder that `name` is relative to.
QByteArray unifiedPatch(const FileChange& change, const QString& name);

} // namespace gccai

#pragma once

// Versions of distributions, and conditions on them, as PEP 440 defines both.

#include <QList>
#include <QString>

#include <optional>

namespace gccai::freeze {

struct Version {
    qint64 epoch = 0;
    QList<qint64> release;
    std::optional<std::pair<int, qint64>> preRelease; ///< 0 alpha, 1 beta, 2 candidate.
    std::optional<qint64> post;
    std::optional<qint64> development;
    QString local;

    static std::optional<Version> parse(const QString& text);

    [[nodiscard]] bool isFinal() const { return !preRelease && !development; }
};

/// Negative, zero or positive. Local labels do not count.
int compareVersions(const Version& left, const Version& right);

/// Whether `version` meets every condition of a list such as ">=1.2, !=1.5.*". Nothing if a
/// condition cannot be read. A version that cannot be read meets only the empty list and `===`.
std::optional<bool> meetsConditions(const QString& version, const QString& conditions);

} // namespace gccai::freeze

#pragma once

#include "core/tune/reading.h"

#include <QByteArray>

namespace gccai {

/// The readings of one program's builds, by a digest of what was asked. A seeded search asks the
/// same again, and so resumes by finding its own earlier answers here. For any thread.
class ReadingCache {
public:
    ReadingCache(QString folder, std::size_t functions)
        : folder_(std::move(folder)), functions_(functions) {}

    [[nodiscard]] std::optional<Reading> find(const QByteArray& question) const;

    /// One that cannot be saved is only measured again.
    void keep(const QByteArray& question, const Reading& reading) const;
    void clear() const;

private:
    [[nodiscard]] QString fileOf(const QByteArray& question) const;

    QString folder_;
    std::size_t functions_;
};

} // namespace gccai

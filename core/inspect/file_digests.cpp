#include "core/inspect/file_digests.h"

#include "core/files/file_io.h"
#include "core/files/json.h"
#include "core/jobs/file_calls.h"

namespace gccai {
namespace {

/// Uses the time of the last status change, which `touch -d` and `cp -p` cannot set back.
std::optional<FileVersion> stampOf(const QString& path) {
    const std::optional<FileStatus> status = statusOfFile(path);
    if (!status) {
        return std::nullopt;
    }
    const QString stamp =
        QString("%1 %2 %3").arg(status->size).arg(status->inode).arg(status->changed.count());
    return FileVersion{.path = path,
                       .stamp = stamp,
                       .changed = std::chrono::system_clock::time_point(status->changed)};
}

} // namespace

std::optional<FileVersion> FileDigests::current(const QString& path) {
    std::optional<FileVersion> version = stampOf(path);
    if (!version) {
        return std::nullopt;
    }
    if (const std::scoped_lock lock(mutex_); known_.value(path).stamp == version->stamp) {
        return known_.value(path);
    }
    const Outcome<QByteArray> bytes = readFile(path);
    if (!bytes) {
        return std::nullopt;
    }
    version->sha256 = sha256(*bytes);
    const std::scoped_lock lock(mutex_);
    known_.insert(path, *version);
    return version;
}

bool FileDigests::isCurrent(const FileVersion& version) {
    if (stampOf(version.path).value_or(FileVersion()).stamp == version.stamp) {
        return true;
    }
    return current(version.path).value_or(FileVersion()).sha256 == version.sha256;
}

void to_json(Json& json, const FileVersion& version) {
    json = Json::array({version.path, version.stamp, version.sha256});
}

void from_json(const Json& json, FileVersion& version) {
    json.at(0).get_to(version.path);
    json.at(1).get_to(version.stamp);
    json.at(2).get_to(version.sha256);
}

} // namespace gccai

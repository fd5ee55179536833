#include "core/variants/tree_copy.h"

#include "core/files/file_io.h"

#include <filesystem>

namespace gccai {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t treeLimit = 2000 * mebibyte;

Outcome<> copyEntries(const fs::path& from, const fs::path& to,
                      const std::function<bool(const QString&)>& skips, const JobContext& job) {
    std::vector<fs::directory_entry> entries;
    std::uintmax_t bytes = 0;
    for (fs::recursive_directory_iterator entry(from), end; entry != end; ++entry) {
        if (skips && skips(entry->path().c_str())) {
            entry.disable_recursion_pending();
            continue;
        }
        bytes += fs::is_regular_file(entry->symlink_status()) ? entry->file_size() : 0;
        if (bytes > treeLimit) {
            return failure(QString("%1 is larger than the limit of 2,000 MiB for a project that is "
                                   "copied for each build.")
                               .arg(from.c_str()));
        }
        entries.push_back(*entry);
    }
    fs::create_directories(to);
    for (const fs::directory_entry& entry : entries) {
        const fs::path copy = to / entry.path().lexically_relative(from);
        if (job.stopRequested()) {
            return cancellation();
        }
        if (entry.is_symlink()) {
            fs::copy_symlink(entry, copy);
        } else if (entry.is_directory()) {
            fs::create_directory(copy);
        } else if (entry.is_regular_file()) {
            fs::copy_file(entry, copy);
            fs::last_write_time(copy, entry.last_write_time());
        }
    }
    return Done{};
}

} // namespace

Outcome<> copyTree(const QString& from, const QString& to,
                   const std::function<bool(const QString&)>& skips, const JobContext& job) {
    try {
        return copyEntries(from.toStdString(), to.toStdString(), skips, job);
    } catch (const fs::filesystem_error& error) {
        return failure(QString("Cannot copy %1: %2.")
                           .arg(error.path1().c_str(), error.code().message().c_str()));
    }
}

} // namespace gccai

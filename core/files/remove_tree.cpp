#include "core/files/remove_tree.h"

#include <QFile>

#include <filesystem>

namespace gccai {
namespace {

void unlockFolders(const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    if (fs::is_directory(fs::symlink_status(path))) {
        fs::permissions(path, fs::perms::owner_all, fs::perm_options::add);
        for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
            unlockFolders(entry.path());
        }
    }
}

} // namespace

Outcome<> removeTree(const QString& path) {
    const std::filesystem::path tree = QFile::encodeName(path).toStdString();
    try {
        unlockFolders(tree);
        std::filesystem::remove_all(tree);
        return Done{};
    } catch (const std::filesystem::filesystem_error& error) {
        return failure(QString("Cannot delete %1: %2.").arg(path, error.code().message().c_str()));
    }
}

} // namespace gccai

#include "native/python/freeze/catalogue.h"

#include "core/files/file_io.h"
#include "native/python/freeze/installed.h"
#include "native/python/freeze/requirement.h"
#include "native/python/freeze/version.h"
#include "native/python/freeze/wheel.h"

#include <QDir>

namespace gccai::freeze {
namespace {

bool isBetterWheel(const Distribution& left, const Distribution& right) {
    const Version leftVersion = Version::parse(left.version).value_or(Version{});
    const Version rightVersion = Version::parse(right.version).value_or(Version{});
    if (leftVersion.isFinal() != rightVersion.isFinal()) {
        return leftVersion.isFinal();
    }
    const int order = compareVersions(leftVersion, rightVersion);
    return order != 0 ? order > 0 : left.specificity > right.specificity;
}

/// Whether `test` holds for the module of any file whose path starts with `start`.
bool hasModuleThat(const Distribution& distribution, const QString& start,
                   const std::function<bool(const QString&)>& test) {
    return std::ranges::any_of(distribution.files, [&](const QString& file) {
        return file.startsWith(start) && test(moduleOfFile(file));
    });
}

} // namespace

Catalogue::Catalogue(const FreezeRequest& request, const Runtime& runtime, const JobContext& job)
    : runtime_(runtime), job_(job) {
    for (const QString& path : request.wheels) {
        namedWheels_ << &all_.emplace_back(describeWheel(path, runtime));
    }
    std::vector<Distribution> inFolders;
    for (const QString& folder : request.wheelFolders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.whl"}, QDir::Files)) {
            inFolders.push_back(describeWheel(file.filePath(), runtime));
        }
    }
    std::ranges::stable_sort(inFolders, isBetterWheel);
    for (const Distribution& wheel : inFolders) {
        folderWheels_ << &all_.emplace_back(wheel);
    }
}

Candidates Catalogue::select(const std::function<bool(const Distribution&)>& test) {
    if (!std::exchange(hasInstalled_, true)) {
        std::ranges::move(installedDistributions(runtime_, job_), std::back_inserter(all_));
    }
    Candidates found;
    for (const Distribution& distribution : all_) {
        if (test(distribution)) {
            found << &distribution;
        }
    }
    return found;
}

Candidates Catalogue::withName(const QString& name) {
    return select([&name](const Distribution& each) { return normalisedName(each.name) == name; });
}

Candidates Catalogue::withDebianName(const QString& name) {
    return select([&name](const Distribution& each) { return each.debianNames.contains(name); });
}

Candidates Catalogue::withModule(const QString& module) {
    const QString start = QString(module).replace('.', '/');
    return select([&](const Distribution& each) {
        return hasModuleThat(each, start, [&](const QString& found) { return found == module; });
    });
}

Candidates Catalogue::withPartOf(const QString& package) {
    const QString start = QString(package).replace('.', '/') + '/';
    return select([&start](const Distribution& each) {
        return hasModuleThat(each, start, [](const QString& found) { return !found.isEmpty(); });
    });
}

Candidates Catalogue::withRedirectedModule(const QString& module) {
    static const QRegularExpression pathFile("^[^/]+\\.pth$");
    return select([&module](const Distribution& each) {
        return !each.wheel.isEmpty() && each.files.indexOf(pathFile) >= 0 &&
               hasModuleThat(each, {},
                             [&](const QString& found) { return found.endsWith('.' + module); });
    });
}

Candidates Catalogue::withPath(const QString& path) {
    return select([&path](const Distribution& each) {
        if (!each.projectFolder.isEmpty()) {
            return isInside(resolvePath(path), each.projectFolder);
        }
        const QString relative = displayPath(path, each.siteFolder);
        return std::ranges::any_of(each.files,
                                   [&](const QString& file) { return isInside(file, relative); });
    });
}

} // namespace gccai::freeze

#include "native/python/freeze/wheel_tags.h"

#include "core/targets/targets.h"

#include <QRegularExpression>

namespace gccai::freeze {
namespace {

constexpr int unfit = -1;

int rankOfPython(const QString& python, const QString& abi, const Runtime& runtime) {
    static const QRegularExpression form("^(py|cp)3(\\d*)$");
    const QRegularExpressionMatch match = form.match(python);
    const int minor = match.captured(2).toInt();
    if (!match.hasMatch() || minor > runtime.minor) {
        return unfit;
    }
    const bool isGeneric = match.captured(1) == "py";
    if (abi == "none") {
        return isGeneric ? 0 : minor == runtime.minor ? 1 : unfit;
    }
    if (abi == "abi3") {
        return isGeneric || runtime.abiFlags.contains('t') ? unfit : 2;
    }
    // A debug build also loads what was made for the usual one.
    const QString own = QString("cp3%1").arg(runtime.minor);
    const bool isOwn = abi == own + runtime.abiFlags || abi + 'd' == own + runtime.abiFlags;
    return python == own && isOwn ? 3 : unfit;
}

bool isForSystem(const QString& platform, const QString& target) {
    return isForWindows(target) ? platform.startsWith("win")
           : isForMacOs(target) ? platform.startsWith("macosx_")
                                : platform.startsWith("linux_") || platform.startsWith("manylinux");
}

bool isForProcessor(const QString& platform, const QString& target) {
    static const QRegularExpression arm("_(aarch64|arm64|universal2)$");
    static const QRegularExpression x86("_(x86_64|amd64|universal2?|intel|fat64|fat3)$");
    return platform.contains(isForArm64(target) ? arm : x86);
}

/// From 0 to 999.
int rankOfPlatform(const QString& platform, const QString& target) {
    static const QMap<QString, int> olderNames{
        {"manylinux1", 5}, {"manylinux2010", 12}, {"manylinux2014", 17}};
    if (platform == "any") {
        return 0;
    }
    if (!isForSystem(platform, target) || !isForProcessor(platform, target)) {
        return unfit;
    }
    const QStringList parts = platform.split('_');
    const int newness = parts[0] == "manylinux" ? parts.value(2).toInt()
                        : parts[0] == "macosx"  ? parts.value(1).toInt()
                                                : olderNames.value(parts[0], 998);
    return 999 - std::clamp(newness, 0, 998);
}

} // namespace

Outcome<int> judgeTags(const QString& tags, const Runtime& runtime) {
    const QStringList parts = tags.toLower().split('-');
    int pythonRank = unfit;
    for (const QString& python : parts.value(0).split('.')) {
        for (const QString& abi : parts.value(1).split('.')) {
            pythonRank = std::max(pythonRank, rankOfPython(python, abi, runtime));
        }
    }
    int platformRank = unfit;
    bool sharesSystem = false;
    for (const QString& platform : parts.value(2).split('.')) {
        platformRank = std::max(platformRank, rankOfPlatform(platform, runtime.target));
        sharesSystem = sharesSystem || isForSystem(platform, runtime.target);
    }
    if (platformRank == unfit) {
        return failure(
            QString("it is for another %1 (%2), and the bundle is for %3")
                .arg(sharesSystem ? "processor" : "system", parts.value(2), runtime.target));
    }
    if (pythonRank == unfit) {
        return failure(
            QString("it is for another Python (%1), and the bundle has CPython %2")
                .arg(parts.mid(0, 2).join('-'), runtime.shortVersion() + runtime.abiFlags));
    }
    return pythonRank * 1000 + platformRank;
}

} // namespace gccai::freeze

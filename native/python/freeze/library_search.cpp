#include "native/python/freeze/library_search.h"

#include "core/files/file_io.h"
#include "core/targets/targets.h"
#include "native/python/freeze/native_image.h"

#include <QDir>
#include <QRegularExpression>

namespace gccai::freeze {

LibrarySearch::LibrarySearch(const Runtime& runtime, const JobContext& job)
    : runtime_(runtime), folders_(runtime.libraryFolders) {
    static const QRegularExpression entry("^\\s+(\\S+) \\((?![^)]*hwcap)[^)]*\\) => (.+)$",
                                          QRegularExpression::MultilineOption);
    if (runtime.askedInterpreter.isEmpty()) {
        return;
    }
    folders_ = qEnvironmentVariable("LD_LIBRARY_PATH").split(':', Qt::SkipEmptyParts) + folders_;
    const Outcome<ProcessResult> cache =
        job.run({.program = "/sbin/ldconfig", .arguments = {"-p"}});
    for (auto matches = entry.globalMatch(cache ? cache->output : ""); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        cached_[match.captured(1)] << match.captured(2);
    }
}

bool LibrarySearch::belongsToSystem(const QString& name) const {
    static const QRegularExpression ofLinux(
        "^(ld-linux.*|lib(c|m|mvec|dl|rt|pthread|util|resolv|anl|BrokenLocale|nss_\\w+|"
        "GL|GLX|EGL|OpenGL|GLdispatch|GLESv2|drm|gbm|vulkan|cuda|nvidia-[\\w-]+))\\.so(\\.|$)|"
        "^libnsl\\.so\\.1$");
    static const QRegularExpression ofWindows("^((api|ext)-ms-win-|ucrtbase\\.dll$)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression ofMacOs("^/(usr/lib|System)/");
    return name.contains(isForWindows(runtime_.target) ? ofWindows
                         : isForMacOs(runtime_.target) ? ofMacOs
                                                       : ofLinux);
}

QString LibrarySearch::find(const QString& name, const QStringList& firstFolders) const {
    QStringList paths;
    for (const QString& folder : firstFolders + folders_) {
        // A name filter ignores case, as Windows does.
        const QStringList spellings = isForWindows(runtime_.target)
                                          ? QDir(folder).entryList({name}, QDir::Files)
                                          : QStringList{name};
        for (const QString& spelling : spellings) {
            paths << folder + '/' + spelling;
        }
    }
    paths << cached_.value(name);
    if (!runtime_.askedInterpreter.isEmpty()) {
        paths << "/usr/lib/" + runtime_.target + '/' + name << "/usr/lib64/" + name
              << "/usr/lib/" + name;
    }
    const auto found = std::ranges::find_if(paths, [this](const QString& path) {
        return readNativeImage(path).targets.contains(runtime_.target);
    });
    return found == paths.end() ? QString() : *found;
}

/// Intel's MKL, on which conda's NumPy may stand, picks its parts by the processor that it finds.
QFileInfoList LibrarySearch::companionsOf(const QString& path) {
    static const QRegularExpression loader("^(lib)?mkl_rt\\.");
    static const QRegularExpression part("^(libiomp5(md)?|(lib)?mkl_(rt|core|def|mc\\d?|avx\\w*|"
                                         "vml_\\w+|intel_\\w+|gf_lp64|gnu_thread|"
                                         "sequential))\\.(so|.*dll|.*dylib)");
    const QFileInfo library(resolvePath(path));
    QFileInfoList parts = library.fileName().contains(loader)
                              ? library.dir().entryInfoList(QDir::Files)
                              : QFileInfoList();
    parts.removeIf([](const QFileInfo& file) { return !file.fileName().contains(part); });
    return parts;
}

} // namespace gccai::freeze

#include "native/python/freeze/given_runtime.h"

#include "core/targets/targets.h"
#include "native/python/freeze/archive_reader.h"
#include "native/python/freeze/native_image.h"

#include <QDir>

namespace gccai::freeze {
namespace {

constexpr int deepestPrefix = 3;
constexpr int oldestGivenMinor = 8;

/// Fills in the prefix, the executable and what their names tell.
bool recognisePrefix(const QDir& folder, Runtime& runtime) {
    static const QRegularExpression posixName("^python3\\.(\\d+)(t?)$");
    static const QRegularExpression windowsName("^python3(\\d+)()\\.dll$");
    const bool isWindows = folder.exists("python.exe");
    const QDir programs = isWindows ? folder : QDir(folder.filePath("bin"));
    // conda has a link python3.1 beside python3.11.
    for (const QString& name : programs.entryList({"python3*"}, QDir::Files | QDir::NoSymLinks)) {
        const QRegularExpressionMatch match = (isWindows ? windowsName : posixName).match(name);
        if (match.hasMatch() && match.captured(1).toInt() > runtime.minor) {
            runtime.minor = match.captured(1).toInt();
            runtime.abiFlags = match.captured(2);
            runtime.prefix = folder.path();
            runtime.executable = programs.filePath(isWindows ? "python.exe" : name);
        }
    }
    return !runtime.prefix.isEmpty();
}

bool findPrefix(const QString& root, Runtime& runtime) {
    QStringList level{root};
    for (int depth = 0; depth <= deepestPrefix; ++depth) {
        QStringList below;
        for (const QString& folder : level) {
            if (recognisePrefix(folder, runtime)) {
                return true;
            }
            for (const QFileInfo& child :
                 QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
                below << child.filePath();
            }
        }
        level = below;
    }
    return false;
}

Outcome<> settleTarget(Runtime& runtime, const QString& wanted, const QString& name) {
    const NativeImage image = readNativeImage(runtime.executable);
    if (image.targets.isEmpty() || (!wanted.isEmpty() && !image.targets.contains(wanted))) {
        return failure(QString("%1 is refused: its Python is for %2%3.")
                           .arg(name,
                                image.targets.isEmpty() ? "none of the known targets"
                                                        : image.targets.join(" and "),
                                wanted.isEmpty() ? "" : ", and the bundle is for " + wanted));
    }
    if (wanted.isEmpty() && image.targets.size() > 1) {
        return failure(name + " has a Python for several processors. Choose one with --target.");
    }
    runtime.target = wanted.isEmpty() ? image.targets.first() : wanted;
    for (const QString& library : image.needed) {
        if (library.contains("Python.framework") || library.contains("musl")) {
            return failure(QString("%1 is refused: its Python needs %2, which a bundle cannot "
                                   "carry. Use conda-forge's, or a standalone build.")
                               .arg(name, library));
        }
    }
    return Done{};
}

/// The full version is a string in whichever file holds the interpreter's code.
int microVersionOf(const Runtime& runtime) {
    const QRegularExpression version(
        QString("(?<![\\d.])3\\.%1\\.(\\d+)((a|b|rc)\\d+)?\\+?\\x00").arg(runtime.minor));
    QStringList files{runtime.executable};
    for (const QString& folder : runtime.libraryFolders) {
        const QStringList names{QString("python3%1.dll").arg(runtime.minor),
                                "libpython" + runtime.shortVersion() + '*'};
        for (const QFileInfo& library : QDir(folder).entryInfoList(names, QDir::Files)) {
            files << library.filePath();
        }
    }
    for (const QString& file : files) {
        const Outcome<QByteArray> bytes = readFile(file);
        const auto match = version.match(bytes ? QString::fromLatin1(*bytes) : QString());
        if (match.hasMatch()) {
            return match.captured(1).toInt();
        }
    }
    return 0;
}

QMap<QString, QString> markersOf(const Runtime& runtime) {
    const auto bySystem = [&runtime](const char* onLinux, const char* onWindows,
                                     const char* onMac) {
        return QString(isForWindows(runtime.target) ? onWindows
                       : isForMacOs(runtime.target) ? onMac
                                                    : onLinux);
    };
    return {{"implementation_name", "cpython"},
            {"implementation_version", runtime.version()},
            {"os_name", bySystem("posix", "nt", "posix")},
            {"platform_machine", isForArm64(runtime.target)
                                     ? bySystem("aarch64", "ARM64", "arm64")
                                     : bySystem("x86_64", "AMD64", "x86_64")},
            {"platform_python_implementation", "CPython"},
            {"platform_release", ""},
            {"platform_system", bySystem("Linux", "Windows", "Darwin")},
            {"platform_version", ""},
            {"python_full_version", runtime.version()},
            {"python_version", runtime.shortVersion()},
            {"sys_platform", bySystem("linux", "win32", "darwin")}};
}

/// The modules in C that a build may hold in the interpreter, where no file shows them.
QStringList likelyBuiltins(const Runtime& runtime) {
    QString names =
        "_abc _ast _bisect _codecs _collections _csv _datetime _functools _heapq _imp "
        "_io _json _locale _operator _pickle _random _signal _socket _sre _stat _string "
        "_struct _thread _warnings _weakref array atexit binascii builtins cmath errno "
        "faulthandler gc itertools marshal math mmap pyexpat select sys time "
        "unicodedata zlib ";
    names += runtime.minor < 13 ? "audioop " : "";
    names += isForWindows(runtime.target) ? "_winapi msvcrt nt winreg"
                                          : "fcntl grp posix pwd readline resource syslog termios";
    return names.split(' ');
}

Outcome<> listWindowsFiles(Runtime& runtime, const QString& scratch, const JobContext& job) {
    const QDir prefix(runtime.prefix);
    runtime.libraryPlace = "python/Lib";
    runtime.libraryFolders = {prefix.path(), prefix.filePath("Library/bin")};
    runtime.siteFolders = {prefix.filePath("Lib/site-packages")};
    // The embeddable package has its library in a zip file, and its extensions at the top.
    const QString zipped = prefix.filePath(QString("python3%1.zip").arg(runtime.minor));
    QString library = prefix.filePath("Lib");
    if (QFileInfo::exists(zipped)) {
        library = scratch + "/standard-library";
        if (const Outcome<> unpacked = unpackArchive(zipped, library, job); !unpacked) {
            return unpacked;
        }
    }
    for (const QFileInfo& file : prefix.entryInfoList({"*.pyd", "python3.dll"})) {
        const QString folder = file.suffix() == "pyd" ? runtime.extensionPlace() : "python";
        runtime.files.insert(folder + '/' + file.fileName(), BundleFile::copyOf(file.filePath()));
    }
    return listRuntimeFiles(runtime, library, prefix.filePath("DLLs"));
}

Outcome<> listPosixFiles(Runtime& runtime) {
    const QDir prefix(runtime.prefix);
    const QString name = "/python" + runtime.shortVersion() + runtime.abiFlags;
    const QString library =
        (prefix.exists("lib64" + name + "/os.py") && !prefix.exists("lib" + name + "/os.py")
             ? "lib64"
             : "lib") +
        name;
    runtime.libraryPlace = "python/" + library;
    runtime.siteFolders = {prefix.filePath(library + "/site-packages"),
                           prefix.filePath("lib/python3/dist-packages")};
    // A system's tree has libraries in /lib as well as in /usr/lib.
    for (const QString& base : {prefix.path(), QFileInfo(prefix.path()).path()}) {
        if (isInside(base, runtime.givenFolder)) {
            runtime.libraryFolders << base + "/lib" << base + "/lib64"
                                   << base + "/lib/" + runtime.target;
        }
    }
    return listRuntimeFiles(runtime, prefix.filePath(library),
                            prefix.filePath(library + "/lib-dynload"));
}

} // namespace

Outcome<Runtime> readGivenRuntime(const QString& path, const QString& target,
                                  const QString& scratch, const JobContext& job) {
    const QString name = QFileInfo(path).fileName();
    Runtime runtime{.givenFolder = path};
    if (!QFileInfo(path).isDir()) {
        runtime.givenFolder = resolvePath(scratch) + "/runtime";
        if (const Outcome<> unpacked = unpackArchive(path, runtime.givenFolder, job); !unpacked) {
            return unpacked.problem();
        }
    }
    if (QFileInfo::exists(path + "/pyvenv.cfg")) {
        return failure(name +
                       " is a virtual environment, and holds no whole Python. Use --python.");
    }
    if (!findPrefix(runtime.givenFolder, runtime) || runtime.minor < oldestGivenMinor) {
        return failure(QString("%1 holds no CPython 3.%2 or later: there is neither a "
                               "bin/python3.N nor a python.exe with its python3N.dll.")
                           .arg(name, QString::number(oldestGivenMinor)));
    }
    Outcome<> step = settleTarget(runtime, target, name);
    if (step) {
        step = isForWindows(runtime.target) ? listWindowsFiles(runtime, scratch, job)
                                            : listPosixFiles(runtime);
    }
    if (!step) {
        return step.problem();
    }
    if (!runtime.hasModule("encodings")) {
        return failure(name + " has an interpreter, but not its standard library.");
    }
    runtime.micro = microVersionOf(runtime);
    runtime.markers = markersOf(runtime);
    runtime.builtinModules = likelyBuiltins(runtime);
    return runtime;
}

} // namespace gccai::freeze

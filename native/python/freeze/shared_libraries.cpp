#include "native/python/freeze/shared_libraries.h"

#include "core/files/file_io.h"
#include "core/targets/targets.h"
#include "native/python/freeze/library_search.h"
#include "native/python/freeze/mach_o.h"
#include "native/python/freeze/native_image.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace gccai::freeze {
namespace {

QString withOrigin(QString searchPath, const QString& file) {
    const QString origin = QFileInfo(file).path();
    return QDir::cleanPath(searchPath.replace("${ORIGIN}", origin).replace("$ORIGIN", origin));
}

class LibraryCollector {
public:
    LibraryCollector(Contents& contents, const Runtime& runtime, QStringList& notes,
                     const JobContext& job)
        : contents_(contents), runtime_(runtime), notes_(notes), search_(runtime, job),
          unexamined_(contents.keys()) {
        for (const QString& place : unexamined_) {
            heldNames_.insert(QFileInfo(place).fileName().toLower());
        }
    }

    Outcome<QStringList> collect(const QStringList& asked) {
        for (const QString& name : asked) {
            const QString path = QFileInfo(name).isFile() ? name : search_.find(name);
            if (!readNativeImage(path).targets.contains(runtime_.target)) {
                return failure(QString("There is no shared library %1 for %2 to carry.")
                                   .arg(name, runtime_.target));
            }
            carry(QFileInfo(name).fileName(), path);
        }
        while (!unexamined_.isEmpty()) {
            examine(unexamined_.takeFirst());
        }
        writeNotes();
        carried_.sort();
        const Outcome<> added = addTclScripts();
        return added ? Outcome(carried_) : added.problem();
    }

private:
    void examine(const QString& place) {
        static const QRegularExpression extension("\\.(cpython-[^./]+\\.so|abi3\\.so|pyd)$");
        const QString source = contents_[place].source;
        const NativeImage image = readNativeImage(source);
        if (!image.targets.contains(runtime_.target)) {
            if (!image.targets.isEmpty() && place.contains(extension)) {
                foreign_ << QFileInfo(place).fileName();
            }
            return;
        }
        glibc_ = std::max(glibc_, image.glibc);

        for (const QString& name : image.needed) {
            if (!search_.belongsToSystem(name) && !supply(name, image, place) &&
                !isForWindows(runtime_.target)) { // There, what we lack is taken for the system's.
                missing_[name] << QFileInfo(place).fileName();
            }
        }
        if (isForMacOs(runtime_.target)) {
            refreshSignature(contents_[place]);
        }
    }

    bool supply(const QString& needed, const NativeImage& image, const QString& place) {
        // macOS has a path there, mostly from @rpath.
        const QString name = QFileInfo(needed).fileName();
        if (needed.startsWith('/')) {
            return isForMacOs(runtime_.target) && redirect(needed, place);
        }
        QStringList ownFolders;
        for (const QString& searchPath : image.searchPaths) {
            if (contents_.contains(withOrigin(searchPath, place) + '/' + name)) {
                return true;
            }
            const QString folder = withOrigin(searchPath, resolvePath(contents_[place].source));
            if (runtime_.givenFolder.isEmpty() || isInside(folder, runtime_.givenFolder)) {
                ownFolders << folder;
            }
        }
        const bool isBesideIt = needed.startsWith("@loader_path/") &&
                                contents_.contains(QDir::cleanPath(QFileInfo(place).path() + '/' +
                                                                   needed.section('/', 1)));
        if (isBesideIt || carried_.contains(name)) {
            return true;
        }
        const QString path = search_.find(name, ownFolders);
        if (!path.isEmpty()) {
            carry(QFileInfo(path).fileName(), path);
        }
        // A distribution may load its own libraries first, or tell the loader where they are.
        return !path.isEmpty() || heldNames_.contains(name.toLower());
    }

    /// A few of conda's libraries name one another by the environment's own path.
    bool redirect(const QString& needed, const QString& place) {
        const QString name = QFileInfo(needed).fileName();
        const QString path = search_.find(name);
        const QString way = QDir('/' + QFileInfo(place).path())
                                .relativeFilePath('/' + runtime_.sharedLibraryPlace() + '/' + name);
        const Outcome<QByteArray> bytes = path.isEmpty() ? QByteArray() : contents_[place].read();
        const auto changed =
            bytes ? withLibraryRenamed(*bytes, needed, "@loader_path/" + way) : std::nullopt;
        if (changed) {
            contents_[place].bytes = *changed;
            carry(name, path);
        }
        return changed.has_value();
    }

    /// One library may answer to several names, as OpenBLAS does.
    void carry(const QString& name, const QString& path) {
        const QString place = runtime_.sharedLibraryPlace() + '/' + name;
        if (contents_.contains(place)) {
            return;
        }
        carried_ << name;
        QString& firstName = namesByFile_[resolvePath(path)];
        if (firstName.isEmpty() || isForWindows(runtime_.target)) {
            firstName = name;
            contents_.insert(place, BundleFile::copyOf(path));
            unexamined_ << place;
            for (const QFileInfo& companion : LibrarySearch::companionsOf(path)) {
                carry(companion.fileName(), companion.filePath());
            }
        } else {
            contents_.insert(place, {.link = firstName});
        }
    }

    void refreshSignature(BundleFile& file) {
        const Outcome<QByteArray> bytes = file.read();
        if (const auto fresh = bytes ? withFreshSignature(*bytes) : std::nullopt) {
            signedAgain_ << QFileInfo(file.source).fileName();
            file.bytes = *fresh;
        }
    }

    /// Tcl and Tk are partly scripts. They look for them in lib/, or on Windows in tcl/.
    Outcome<> addTclScripts() {
        static const QRegularExpression library("^(?:lib)?(tcl|tk)(\\d)\\.?(\\d)t?\\.");
        const QString place = isForWindows(runtime_.target) ? "python/tcl/" : "python/lib/";
        const auto skips = [](const QString& path) { return path == "demos"; };
        QStringList names;
        for (const QString& file : QStringList(heldNames_.values()) + carried_) {
            if (const QRegularExpressionMatch match = library.match(file); match.hasMatch()) {
                const QString major = match.captured(1) + match.captured(2);
                names << major << major + '.' + match.captured(3);
            }
        }
        QStringList folders;
        for (const char* folder : {"lib", "tcl", "Library/lib", "share/tcltk", "share"}) {
            folders << runtime_.prefix + '/' + folder;
        }
        if (runtime_.givenFolder.isEmpty()) {
            folders += {"/usr/share/tcltk", "/usr/share", "/usr/lib"};
        }
        for (const QString& name : names) {
            const auto folder = std::ranges::find_if(folders, [&name](const QString& each) {
                return QFileInfo(each + '/' + name).isDir();
            });
            if (const Outcome<> added =
                    folder == folders.end()
                        ? Done{}
                        : addTree(contents_, place + name, *folder + '/' + name, skips);
                !added) {
                return added;
            }
        }
        return Done{};
    }

    void writeNotes() {
        for (auto library = missing_.begin(); library != missing_.end(); ++library) {
            notes_ << QString("%1 is not in the bundle, so the target must have it for %2.")
                          .arg(library.key(), someOf(*library));
        }
        if (!foreign_.isEmpty()) {
            notes_ << QString("These extensions are not for %1, and will not load: %2.")
                          .arg(runtime_.target, someOf(foreign_));
        }
        if (!signedAgain_.isEmpty()) {
            notes_ << "Stale ad hoc signatures were renewed: " + someOf(signedAgain_) + '.';
        }
        if (!glibc_.isNull()) {
            notes_ << QString("The target needs glibc %1 or later.").arg(glibc_.toString());
        }
    }

    Contents& contents_;
    const Runtime& runtime_;
    QStringList& notes_;
    LibrarySearch search_;
    QStringList unexamined_;
    QSet<QString> heldNames_;
    QStringList carried_;
    QMap<QString, QString> namesByFile_;
    QMap<QString, QStringList> missing_; ///< With those that need each.
    QStringList foreign_;
    QStringList signedAgain_;
    QVersionNumber glibc_;
};

} // namespace

Outcome<QStringList> addSharedLibraries(Contents& contents, const Runtime& runtime,
                                        const QStringList& asked, QStringList& notes,
                                        const JobContext& job) {
    return LibraryCollector(contents, runtime, notes, job).collect(asked);
}

} // namespace gccai::freeze

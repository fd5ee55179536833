#include "core/pack/named_files.h"

#include "core/files/shell_words.h"
#include "core/files/wording.h"
#include "core/pack/manifest.h"

#include <QDir>
#include <QRegularExpression>

namespace gccai::pack {
namespace {

QStringList existingFiles(const QStringList& names, const QString& directory) {
    QStringList files;
    for (const QString& name : names) {
        if (const QFileInfo file(QDir(directory), name); file.isFile()) {
            files << file.filePath();
        }
    }
    return files;
}

/// Of an option that takes its value joined, or as the next word.
QStringList valuesOf(const QString& option, const QStringList& flags) {
    QStringList values;
    for (qsizetype index = 0; index < flags.size(); ++index) {
        if (flags[index].startsWith(option)) {
            values << (flags[index] == option ? flags.value(index + 1)
                                              : flags[index].mid(option.size()));
        }
    }
    return values;
}

} // namespace

QStringList responseFilesOf(const QStringList& flags, const QString& directory) {
    QStringList files;
    for (QStringList words = flags; !words.isEmpty();) {
        const QString word = words.takeLast();
        const QString file = QDir(directory).absoluteFilePath(word.mid(1));
        if (word.startsWith('@') && !files.contains(file)) {
            files << file;
            const Outcome<QString> text = readTextFile(file, 4 * mebibyte);
            const Outcome<QStringList> inner = splitWords(text ? *text : "", Quoting::ResponseFile);
            words += inner ? *inner : QStringList();
        }
    }
    return files;
}

QStringList filesNamedByFlags(const QStringList& flags, const QString& directory) {
    static const QRegularExpression separator("^-T|[,=]");
    QStringList names;
    for (qsizetype index = 0; index < flags.size(); ++index) {
        const QString& flag = flags[index];
        if (flag == "-D") {
            ++index; // A macro's value is text, whatever file has that name.
        } else if (!flag.startsWith("-D")) {
            names += flag.startsWith('-') ? flag.split(separator).mid(1) : QStringList{flag};
        }
    }
    for (const QString& folder : valuesOf("-L", flags)) {
        for (const QString& library : valuesOf("-l", flags)) {
            names << folder + "/lib" + library + ".so" << folder + "/lib" + library + ".a";
        }
    }
    return existingFiles(names, directory);
}

QStringList filesNamedByCommand(const QString& line, const QString& directory) {
    static const QRegularExpression punctuation("[<>|&;()=]");
    const Outcome<QStringList> words = splitWords(line);
    QStringList names;
    for (const QString& word : words ? *words : QStringList()) {
        names += word.split(punctuation);
    }
    return existingFiles(names, directory);
}

bool isBuildFile(const QString& path) {
    static const QRegularExpression name(
        R"(/((GNU)?[Mm]akefile[^/]*|CMakeLists\.txt|meson\.build|meson_options\.txt|)"
        R"(configure(\.ac)?|[^/]+\.(mk|cmake|in|am|m4|s|S|ld))$)");
    return path.contains(name);
}

bool looksLikeAKey(const QString& path) {
    static const QRegularExpression name(R"(/id_(rsa|dsa|ecdsa|ed25519)$|\.(pem|key|p12|pfx|env)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return path.contains(name);
}

Outcome<QStringList> visibleFilesIn(const QString& folder,
                                    const std::function<bool(const QString&)>& skips) {
    QStringList files;
    for (QStringList folders{folder}; !folders.isEmpty();) {
        const QDir each(folders.takeLast());
        for (const QFileInfo& entry : each.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
            const QString path = entry.filePath();
            const bool leavesFolder = !isInside(resolvePath(path), resolvePath(folder));
            if (leavesFolder || skips(path)) {
                continue;
            }
            if (entry.isFile()) {
                files << path;
            } else if (entry.isDir() && !entry.isSymLink() &&
                       !QFile::exists(path + "/CMakeCache.txt") &&
                       !QFile::exists(path + "/meson-private")) {
                folders << path;
            }
        }
        if (files.size() > mostPackedFiles) {
            return failure(QString("%1 holds more than a pack's limit of %2.")
                               .arg(folder, counted(mostPackedFiles, "file")));
        }
    }
    return files;
}

} // namespace gccai::pack

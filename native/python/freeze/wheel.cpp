#include "native/python/freeze/wheel.h"

#include "core/targets/targets.h"
#include "native/python/freeze/archive_reader.h"
#include "native/python/freeze/requirement.h"
#include "native/python/freeze/version.h"
#include "native/python/freeze/wheel_tags.h"

#include <QDir>

namespace gccai::freeze {
namespace {

QString refusalOfWheel(const QString& path, const QString& reason) {
    return QString("%1 is refused: %2.").arg(QFileInfo(path).fileName(), reason);
}

/// From the site folder. An entry under NAME.data/ names its destination; empty if it names none.
QString installedPathOf(const QString& entry, const QString& name, const Runtime& runtime) {
    const QString top = entry.section('/', 0, 0);
    if (!top.endsWith(".data") || !top.contains('-') || top == entry) {
        return entry;
    }
    const bool isWindows = isForWindows(runtime.target);
    const QString prefix = isWindows ? "../../" : "../../../";
    const QMap<QString, QString> destinations{
        {"purelib", ""},
        {"platlib", ""},
        {"data", prefix},
        {"scripts", prefix + (isWindows ? "Scripts/" : "bin/")},
        {"headers", prefix + "include/" + normalisedName(name) + '/'}};
    const auto destination = destinations.find(entry.section('/', 1, 1));
    const QString rest = entry.section('/', 2);
    return destination == destinations.end() || rest.isEmpty() ? QString() : *destination + rest;
}

/// A file can be renamed, so the tags inside it count too.
Outcome<> checkWheelFile(const QByteArray& text, const Runtime& runtime) {
    const QMultiMap<QString, QString> headers = parseHeaders(text);
    if (const QString format = headers.value("wheel-version"); format.section('.', 0, 0) != "1") {
        return failure("its WHEEL file gives the format \"" + format + "\", and only 1.x is known");
    }
    Outcome<int> verdict = 0;
    for (const QString& tags : headers.values("tag")) {
        verdict = judgeTags(tags, runtime);
        if (verdict) {
            break;
        }
    }
    return verdict ? Outcome<>(Done{}) : verdict.problem();
}

Outcome<> readIndex(Distribution& wheel, const ArchiveIndex& index, const Runtime& runtime) {
    const QString named = wheel.name;
    const QStringList metadata = index.texts.keys().filter(".dist-info/METADATA");
    if (metadata.size() != 1) {
        return failure("it must have just one .dist-info folder with a METADATA file");
    }
    wheel.metadataFolder = metadata.first().section('/', 0, 0);
    wheel.readMetadata(index.texts[metadata.first()]);
    if (normalisedName(wheel.name) != normalisedName(named)) {
        return failure(
            QString("its METADATA describes \"%1\"").arg(std::exchange(wheel.name, named)));
    }
    for (const QString& entry : index.files) {
        wheel.files << installedPathOf(entry, wheel.name, runtime);
        if (wheel.files.last().isEmpty()) {
            return failure(
                QString("its entry %1 is in none of the known .data folders").arg(entry));
        }
    }
    for (const char* needed : {"WHEEL", "RECORD"}) {
        if (!index.files.contains(wheel.metadataFolder + '/' + needed)) {
            return failure(QString("it has no %1 file").arg(needed));
        }
    }
    if (!meetsConditions(runtime.version(), wheel.pythonConditions).value_or(true)) {
        return failure(QString("it is for another Python (%1), and the bundle has CPython %2")
                           .arg(wheel.pythonConditions, runtime.version()));
    }
    return checkWheelFile(index.texts[wheel.metadataFolder + "/WHEEL"], runtime);
}

Outcome<> checkAgainstRecord(const QString& path, const QString& entry, const QString& recorded) {
    const Outcome<QByteArray> bytes = readFile(path, mostUnpackedBytes);
    if (!bytes) {
        return bytes.problem();
    }
    const QString actual = recordHash(*bytes, recorded.section('=', 0, 0));
    if (actual.isEmpty()) {
        return failure(QString("its RECORD has no SHA-256 or better for %1").arg(entry));
    }
    // Some tools pad the digest, or write it in hexadecimal.
    if (actual != recorded.section('=', 0, 1) && recorded != "sha256=" + sha256(*bytes)) {
        return failure(QString("%1 does not have the hash that its RECORD gives").arg(entry));
    }
    return Done{};
}

Outcome<> checkRecord(const QString& folder, const QStringList& entries, const QString& record) {
    const Outcome<QByteArray> text = readFile(folder + '/' + record, largestMetadata);
    if (!text) {
        return text.problem();
    }
    QMap<QString, QString> hashes;
    for (RecordLine& line : parseRecord(*text)) {
        const QString path = line.path.replace('\\', '/');
        if (!path.endsWith('/') && !path.contains("__pycache__/")) {
            hashes.insert(QDir::cleanPath(path).normalized(QString::NormalizationForm_C),
                          line.hash);
        }
    }
    for (const QString& entry : entries) {
        const QString recorded = hashes.take(entry.normalized(QString::NormalizationForm_C));
        const QString path = folder + '/' + entry;
        // RECORD.jws and RECORD.p7s sign it, and what a link leads to is checked in its turn.
        const bool isExempt = entry == record || entry == record + ".jws" ||
                              entry == record + ".p7s" ||
                              QFileInfo(path).canonicalFilePath() != path;
        if (const Outcome<> checked = isExempt ? Done{} : checkAgainstRecord(path, entry, recorded);
            !checked) {
            return checked;
        }
    }
    return hashes.isEmpty()
               ? Outcome<>(Done{})
               : failure(QString("its RECORD lists %1, which it lacks").arg(someOf(hashes.keys())));
}

} // namespace

Distribution describeWheel(const QString& path, const Runtime& runtime) {
    // NAME-VERSION[-BUILD]-PYTHON-ABI-PLATFORM.whl
    static const QRegularExpression fileName(
        "^([^-]+)-([^-]+)(?:-\\d[^-]*)?-([^-]+-[^-]+-[\\w.]+)\\.whl$",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression metadata("^[^/]+\\.dist-info/(METADATA|WHEEL)$");
    const QRegularExpressionMatch match = fileName.match(QFileInfo(path).fileName());
    Distribution wheel{.name = match.captured(1), .version = match.captured(2), .wheel = path};
    if (!match.hasMatch()) {
        wheel.misfit =
            refusalOfWheel(path, "a wheel is named as NAME-VERSION-PYTHON-ABI-PLATFORM.whl");
        return wheel;
    }
    const Outcome<int> fit = judgeTags(match.captured(3), runtime);
    const Outcome<ArchiveIndex> index = indexArchive(path, metadata);
    const Outcome<> read = index ? readIndex(wheel, *index, runtime) : Done{};
    wheel.specificity = fit ? *fit : 0;
    wheel.misfit = !fit     ? refusalOfWheel(path, fit.problem().message)
                   : !index ? index.problem().message
                   : !read  ? refusalOfWheel(path, read.problem().message)
                            : QString();
    return wheel;
}

Outcome<QMap<QString, QString>> unpackWheel(const Distribution& wheel, const Runtime& runtime,
                                            const QString& folder, const JobContext& job) {
    const Outcome<> unpacked = unpackArchive(wheel.wheel, folder, job);
    const Outcome<QStringList> entries = unpacked ? filesUnder(folder) : unpacked.problem();
    if (!entries) {
        return entries.problem();
    }
    const Outcome<> checked =
        checkRecord(resolvePath(folder), *entries, wheel.metadataFolder + "/RECORD");
    if (!checked) {
        return failure(refusalOfWheel(wheel.wheel, checked.problem().message));
    }
    QMap<QString, QString> paths;
    for (const QString& entry : *entries) {
        paths.insert(installedPathOf(entry, wheel.name, runtime), folder + '/' + entry);
    }
    return paths;
}

} // namespace gccai::freeze

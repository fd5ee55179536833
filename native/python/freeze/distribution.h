#pragma once

// A distribution, installed or in a wheel, and the text formats that describe one.

#include "core/jobs/outcome.h"

#include <QMultiMap>
#include <QStringList>

namespace gccai::freeze {

struct Distribution {
    QString name;
    QString version;
    QStringList requirements;
    QString pythonConditions;

    QString metadataFolder; ///< As "six-1.16.0.dist-info". An old egg-info may be a file.
    QStringList files;      ///< From the site folder, as they are or would be installed.

    QString siteFolder;    ///< Of one that is installed.
    QString projectFolder; ///< Where its modules really are, if it is an editable install.
    QStringList debianNames;
    QList<QStringList> debianNeeds; ///< Each is a choice of such names.

    QString wheel;
    QString misfit;      ///< A sentence, if the wheel cannot go into this bundle.
    int specificity = 0; ///< Of two wheels of one version that fit, the higher is better.

    /// Takes the first four members from METADATA or PKG-INFO.
    void readMetadata(const QByteArray& text);
};

/// The headers of METADATA, PKG-INFO or WHEEL, by their names in lower case.
QMultiMap<QString, QString> parseHeaders(const QByteArray& text);

/// An egg-info's requires.txt, in which a section's name holds an extra and a marker.
QStringList parseEggRequirements(const QByteArray& text);

struct RecordLine {
    QString path;
    QString hash; ///< As "sha256=...", in the URL-safe base 64 with no padding. May be empty.
    QString size;

    bool operator==(const RecordLine&) const = default;
};

QList<RecordLine> parseRecord(const QByteArray& text);
QByteArray writeRecord(const QList<RecordLine>& lines);

/// Empty if the algorithm is not one that a RECORD may use.
QString recordHash(const QByteArray& bytes, const QString& algorithm = "sha256");

/// Its lines, whatever ends them, without a byte-order mark.
QStringList linesOf(const QByteArray& text);

} // namespace gccai::freeze

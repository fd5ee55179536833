#pragma once

// What one distribution asks of another, as PEP 508 writes it:
//
//     requests[socks] >= 2.8 ; python_version < "3.12" and extra == "web"

#include "core/jobs/outcome.h"

#include <QMap>
#include <QStringList>

namespace gccai::freeze {

/// The spelling under which two names are the same: "Foo_Bar" is "foo-bar".
QString normalisedName(const QString& name);

struct Requirement {
    QString name; ///< Normalised, as are the extras.
    QStringList extras;
    QString conditions; ///< On the version.
    QString marker;

    static Outcome<Requirement> parse(const QString& text);
};

/// An empty marker holds. `variables` must have `extra` too.
Outcome<bool> evaluateMarker(const QString& marker, const QMap<QString, QString>& variables);

} // namespace gccai::freeze

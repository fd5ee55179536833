#pragma once

// Lines of C that know where they come from, and names for what is in them.

#include "native/python/syntax/c_literals.h"
#include "native/python/syntax/translation.h"

#include <QHash>
#include <QStringList>

namespace gccai::python::capi {

class CSource {
public:
    Origin origin; ///< Of the lines that are added next.

    /// A line that ends in `{` indents those after it, up to one that starts with `}`.
    void add(const QString& line);
    void add(const CSource& other);
    void addVerbatim(const QByteArray& line);

    void indent() { ++level_; }

    [[nodiscard]] const QByteArray& text() const { return text_; }

    [[nodiscard]] const std::vector<Origin>& origins() const { return origins_; }

private:
    QByteArray text_;
    std::vector<Origin> origins_;
    int level_ = 0;
};

/// Hands out identifiers that resemble their hints, each only once.
class CNames {
public:
    QString make(const QString& hint);

private:
    QHash<QString, int> uses_;
};

} // namespace gccai::python::capi

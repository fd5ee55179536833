#pragma once

// The .py2cbin file, which carries a translated program from one machine to another. It holds C and
// no machine code. docs/python-commands.md gives the layout.

#include "core/jobs/outcome.h"

#include <QStringList>

namespace gccai {

inline constexpr quint32 containerVersion = 1;
inline constexpr auto containerSuffix = ".py2cbin";
inline constexpr auto containerHolds = "C source, not machine code";

struct Container {
    QString generator;   ///< The release that wrote it.
    QStringList sources; ///< The Python files, the main one first, from its folder.
    QByteArray code;

    bool operator==(const Container&) const = default;
};

/// The same contents always give the same bytes.
QByteArray packContainer(const Container& container);

struct ContainerReading {
    Container container;
    QString checksum;
    QString damage; ///< A sentence if the checksum fails. The rest is then empty.
};

/// It fails if the bytes are no container, or one of a newer version. Messages call them `name`.
Outcome<ContainerReading> unpackContainer(const QByteArray& bytes, const QString& name);
Outcome<ContainerReading> readContainer(const QString& path);

/// By its name, or else by its first bytes.
bool isContainerFile(const QString& path);

} // namespace gccai

#pragma once

#include <QStringList>

#include <vector>

namespace gccai {

/// One compile of one source file. Its flags name no input and write no file.
struct Unit {
    QString label;  ///< Unique in its project, such as "src/a.c" or "src/a.c (2)".
    QString source; ///< Absolute, with links resolved.
    QString input;  ///< The source as its command spells it, which is what `__FILE__` holds.
    QString directory;
    QString compiler;
    QStringList projectFlags; ///< From a database, so perhaps meant for another compiler.
    QStringList userFlags;
    QString language; ///< For `-x`; empty if the suffix decides.

    [[nodiscard]] bool isCxx() const;

    bool operator==(const Unit&) const = default;
};

struct Project {
    QString root; ///< Paths inside it are shown relative to it.
    std::vector<Unit> units;
    QStringList linkFlags; ///< The user's flags with their objects and libraries, in order.
    QStringList notes;     ///< What was skipped or changed, a sentence each.
};

/// Whether GCC takes a file of this name for C or C++ source.
bool isSourceFile(const QString& path);
bool isSourceOrHeader(const QString& path);
bool isCxxSourceFile(const QString& path);

} // namespace gccai

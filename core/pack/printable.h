#pragma once

#include <QStringList>

namespace gccai::pack {

/// With control characters and marks of direction written as `\uXXXX`. A pack's words are shown
/// this way, so that they cannot hide or redraw what stands around them.
QString printable(const QString& line);

/// The lines, each made printable.
QString printableLines(QStringList lines);

} // namespace gccai::pack

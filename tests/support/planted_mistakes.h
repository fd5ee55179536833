#pragma once

#include "core/files/byte_edits.h"
#include "core/syntax/token.h"
#include "tests/support/random_text.h"

namespace gccai::test {

struct PlantedMistake {
    QString kind;
    ByteEdits edits;
};

/// A kind of mistake, drawn as often as it is the first error in students' programs.
QString drawKindOfMistake(RandomText& random);

/// One way to make that kind of mistake, at a random place; no edits if the draw does not fit
/// there. Whether GCC minds is for the caller to find out.
PlantedMistake drawMistake(const QString& kind, const QByteArray& program, Dialect dialect,
                           RandomText& random);

} // namespace gccai::test

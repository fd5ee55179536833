#pragma once

#include <QByteArray>

namespace gccai::test {

enum class LeftOutOfVariadics { Nothing, NarrowNumbers, Structs };

/// Two files that call each other's functions, with random signatures, and print all that arrives.
struct CallingPair {
    QByteArray program;
    QByteArray library; ///< It needs no C library.
};

CallingPair randomCallingPair(unsigned seed, int functions,
                              LeftOutOfVariadics leftOut = LeftOutOfVariadics::Nothing);

} // namespace gccai::test

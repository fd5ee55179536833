#pragma once

#include <QByteArray>

namespace gccai::test {

/// Two files that call each other's functions, with random signatures, and print all that arrives.
struct CallingPair {
    QByteArray program;
    QByteArray library; ///< It needs no C library.
};

CallingPair randomCallingPair(unsigned seed, int functions);

} // namespace gccai::test

#pragma once

#include <QByteArrayList>

namespace gccai {

/// Runs `gcc-ai` with these arguments, and returns its exit status.
int runCommandLine(const QByteArrayList& arguments);

} // namespace gccai

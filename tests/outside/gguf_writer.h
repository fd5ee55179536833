#pragma once

#include <QByteArray>
#include <QDir>

namespace gccai::test {

/// A SmolLM2 model, from the files that its makers publish, in the GGUF format of llama.cpp.
QByteArray ggufOfSmolLm(const QDir& folder);

} // namespace gccai::test

#pragma once

#include <chrono>

namespace gccai {

[[nodiscard]] bool standardInputIsTerminal();
[[nodiscard]] bool standardErrorIsTerminal();

/// Whether standard input has something to read within that time.
[[nodiscard]] bool waitForStandardInput(std::chrono::milliseconds patience);

} // namespace gccai

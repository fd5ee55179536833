#pragma once

#include <csignal>
#include <optional>

namespace gccai {

/// A shell, or bubblewrap, tells of a signal with an exit status of 128 plus its number.
inline std::optional<int> signalBehindStatus(int status) {
    const int number = status - 128;
    return number > 0 && number <= SIGSYS ? std::optional(number) : std::nullopt;
}

} // namespace gccai

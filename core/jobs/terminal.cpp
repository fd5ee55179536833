#include "core/jobs/terminal.h"

#include <poll.h>
#include <unistd.h>

namespace gccai {

bool standardInputIsTerminal() {
    return isatty(STDIN_FILENO) != 0;
}

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool waitForStandardInput(std::chrono::milliseconds patience) {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&input, 1, static_cast<int>(patience.count())) > 0;
}

} // namespace gccai

#include "core/jobs/terminal.h"

#include <unistd.h>

namespace gccai {

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

} // namespace gccai

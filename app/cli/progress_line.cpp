#include "app/cli/progress_line.h"

#include "app/cli/command.h"
#include "core/jobs/terminal.h"

#include <atomic>
#include <cstdio>

namespace gccai {
namespace {

constexpr int progressWidth = 78;
std::atomic<bool> progressIsShown = false;

void drawProgress(const Progress& progress) {
    const QString count =
        progress.total > 0 ? QString("[%1/%2] ").arg(progress.done).arg(progress.total) : "";
    std::fputs(qUtf8Printable("\r\x1b[K" + (count + progress.activity).left(progressWidth)),
               stderr);
    progressIsShown = true;
}

} // namespace

JobListeners progressOnStandardError() {
    return standardErrorIsTerminal() ? JobListeners{.progress = drawProgress}
                                     : JobListeners{.log = tell};
}

void eraseProgress() {
    if (progressIsShown.exchange(false)) {
        std::fputs("\r\x1b[K", stderr);
    }
}

} // namespace gccai

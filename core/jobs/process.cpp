#include "core/jobs/process.h"

#include <cstring>

namespace gccai {

QString ProcessResult::describeEnding() const {
    switch (ending) {
    case Ending::Exited:
        return QString("exited with status %1").arg(code);
    case Ending::Signalled:
        return QString("was ended by signal %1 (%2)").arg(code).arg(sigdescr_np(code));
    case Ending::TimedOut:
        return "ran past its time limit";
    case Ending::TooMuchOutput:
        return "printed more than its output limit";
    }
    return {};
}

} // namespace gccai

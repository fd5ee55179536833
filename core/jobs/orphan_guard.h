#pragma once

// A process that is killed outright cannot end its children, and each of ours leads a process group
// of its own. So a small helper process waits for this one to go, and then kills those groups.

#include <sys/types.h>

namespace gccai {

void guardGroup(pid_t group);

/// Call it before the group's leader is reaped, while the number cannot be reused.
void releaseGroup(pid_t group);

/// Ends the helper now. It also ends when this process exits.
void dismissOrphanGuard();

} // namespace gccai

#ifndef SELFCC_FAULTS_H
#define SELFCC_FAULTS_H

#include "../base/diagnostics.h"

// Stops the program, and says at which of its lines, and through which calls it got there.
_Noreturn void fault(const char* pattern, ...) FORMATS(1);

#endif

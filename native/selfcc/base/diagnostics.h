// Messages look as GCC's do. The first error ends the compile: what follows one is mostly noise.

#ifndef SELFCC_DIAGNOSTICS_H
#define SELFCC_DIAGNOSTICS_H

#include "sources.h"

#include <setjmp.h>
#include <stdio.h>

typedef enum { WARNINGS_SHOWN, WARNINGS_HIDDEN, WARNINGS_ARE_ERRORS } WarningMode;

// An error jumps to `exit`.
void start_diagnostics(FILE* stream, jmp_buf* exit);
void set_warning_mode(WarningMode mode);

#define FORMATS(position) __attribute__((format(printf, position, (position) + 1)))

_Noreturn void error_at(Location location, const char* pattern, ...) FORMATS(2);
_Noreturn void fail(const char* pattern, ...) FORMATS(1);
void warn_at(Location location, const char* pattern, ...) FORMATS(2);

// It only prints. The severity is a word such as "note".
void show_at(Location location, const char* severity, const char* pattern, ...) FORMATS(3);

// For valid C, or an extension of GCC's, that selfcc lacks.
_Noreturn void refuse(Location location, const char* feature);

// For a bug in selfcc.
_Noreturn void internal_error(const char* pattern, ...) FORMATS(1);

// Checked only in a selfcc that was built the `debug` way.
#ifdef __SELFCC_WAY_DEBUG__
#define ASSERT(condition)                                                                          \
    ((condition) ? (void)0 : internal_error("in %s, %s does not hold", __func__, #condition))
#else
#define ASSERT(condition) ((void)sizeof(condition))
#endif

#endif

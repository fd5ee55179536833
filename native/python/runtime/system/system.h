// Text files, the standard streams, and the modules `sys` and `time`.

#pragma once

#include "../core/value.h"

void py_start_system(int count, char** arguments);

// As the program ends: writes out the standard output and every open file. False if a standard
// stream fails, which it has then reported; CPython exits with 120.
bool py_flush_files(void);

// To standard error, after what the program has printed, with no exception.
void py_report(Value text);

// Text files, the standard streams, and the modules `sys` and `time`.

#pragma once

#include "../core/value.h"

void py_start_system(int count, char** arguments);

// As the program ends: writes out the standard output and every open file. False if that fails.
bool py_flush_files(void);

// To standard error, with no exception.
void py_report(Value text);

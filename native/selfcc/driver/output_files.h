#ifndef SELFCC_OUTPUT_FILES_H
#define SELFCC_OUTPUT_FILES_H

#include "options.h"

// It refuses to replace one of the sources.
void write_output(const Options* options, const char* path, Bytes bytes, bool is_executable);

// To `-o`'s file, or else to the standard output.
void show_text(const Options* options, Bytes text);

#endif

#ifndef SELFCC_OUTPUT_FILES_H
#define SELFCC_OUTPUT_FILES_H

#include "options.h"

typedef enum { OUTPUT_TEXT, OUTPUT_REPORT, OUTPUT_PROGRAM } OutputKind;

// It refuses to replace one of the sources, and only text replaces any other C file.
void write_output(const Options* options, const char* path, Bytes bytes, OutputKind kind);

// To `-o`'s file, or else to the standard output.
void show_text(const Options* options, Bytes text);

#endif

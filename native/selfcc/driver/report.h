// `--report`: what became of one function, and a map of the output, as JSON. Native mode shows it.

#ifndef SELFCC_REPORT_H
#define SELFCC_REPORT_H

#include "../image/image.h"
#include "options.h"

// Chooses the function among those that the program defines so far, and has the passes show it.
void start_report(Options* options, const Program* program);
Symbol* reported_function(void); // Null if there is none.

// `file` is empty if nothing was linked.
Bytes finish_report(const Options* options, const Output* file);

#endif

// Where `-l` looks, and where a dynamic program's headers are.

#ifndef SELFCC_LIBRARY_SEARCH_H
#define SELFCC_LIBRARY_SEARCH_H

#include "../base/runtime_pack.h"
#include "../image/shared_library.h"
#include "options.h"

// Fails if there is none.
SharedLibrary find_library(const Options* options, const RuntimeFiles* runtime, const char* name);

Strings system_header_folders(const Target* target);

#endif

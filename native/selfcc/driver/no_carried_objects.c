// CMake puts what native/compile_runtime.c writes in the place of this file. Every other build,
// and so the bootstrap, rests on sources alone.

#include "runtime_objects.h"

const CarriedObject carried_objects[] = {{NULL}};

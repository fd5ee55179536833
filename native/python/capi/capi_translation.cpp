#include "native/python/capi/capi_translation.h"

namespace gccai::python {

Translation translateForCApi(const Program& program, const PythonInterpreter& /*interpreter*/) {
    return {.refusals = {program.modules[0]->diagnostic({1, 1}, "this route is not written yet")}};
}

} // namespace gccai::python

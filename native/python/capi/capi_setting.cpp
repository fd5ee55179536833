#include "native/python/capi/capi_translation.h"

namespace gccai::python {

Outcome<> checkCApiSetting(const PythonInterpreter& interpreter, const QString& triple) {
    constexpr int oldestMinor = 11;
    if (!triple.endsWith("-linux-gnu")) {
        return failure(QString("The C-API route builds for Linux only, not for %1.").arg(triple));
    }
    if (interpreter.minor < oldestMinor) {
        return failure(QString("The C-API route needs CPython 3.%1 or later, and %2 is %3.")
                           .arg(oldestMinor)
                           .arg(interpreter.executable, interpreter.version()));
    }
    if (interpreter.abiFlags.contains('t')) {
        return failure(QString("The C-API route relies on the global lock, which %1 does not have.")
                           .arg(interpreter.executable));
    }
    if (interpreter.sharedLibrary.isEmpty()) {
        return failure(QString("%1 has no shared library. Install libpython3.%2, or choose a "
                               "CPython that was built with --enable-shared.")
                           .arg(interpreter.executable)
                           .arg(interpreter.minor));
    }
    return Done{};
}

// The program loads libpython itself, so that it can say what is wrong if that is missing.
QStringList capiLinkOptions() {
    return {"-ldl"};
}

QString describeCApiNeeds(const PythonInterpreter& interpreter) {
    return QString("It needs CPython %1.%2 and the packages that it imports on the target. It "
                   "looks for %3, and then for python%1.%2 on PATH.")
        .arg(interpreter.major)
        .arg(interpreter.minor)
        .arg(interpreter.executable);
}

} // namespace gccai::python

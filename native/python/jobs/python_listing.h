#pragma once

// Python, the C that it became, and one function of that C through selfcc, linked by line.

#include "native/jobs/native_build.h"
#include "native/python/jobs/python_code.h"

namespace gccai {

struct PythonListing {
    std::shared_ptr<const PythonCode> code;
    int function = 0; ///< Its place in the translation's functions.
    std::shared_ptr<const NativeBuild> build;

    /// The Python that a line of the C came from.
    [[nodiscard]] python::Origin originOf(int cLine) const;

    /// The function with that C name, or that holds that line of the C; -1 for the runtime's.
    [[nodiscard]] int functionOf(const QString& symbol) const;
    [[nodiscard]] int functionAt(int cLine) const;

    /// The function to show for a line of Python: this one if it has code from there, or if no
    /// other has.
    [[nodiscard]] int functionFor(python::Origin origin) const;

    /// The lines of this function's C that came from there.
    [[nodiscard]] std::vector<int> cLinesOf(python::Origin origin) const;

    /// This function's C, each line with the Python line that it came from.
    [[nodiscard]] CodeLines cCode() const;
    [[nodiscard]] CodeLines withPythonLines(CodeLines lines) const;
};

/// No two are alike: one of another module starts with its file, and a namesake ends as "#2".
QStringList functionNamesOf(const PythonCode& code);

/// `function` is one of those names. Empty: `main`, or else the first of the main file.
/// The code must not be refused.
Outcome<PythonListing> listPython(const std::shared_ptr<const PythonCode>& code,
                                  const QString& function, JobContext& job);

} // namespace gccai

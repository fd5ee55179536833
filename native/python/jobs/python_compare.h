#pragma once

#include "native/python/jobs/python_code.h"

namespace gccai {

struct CompareRequest {
    PythonRequest build;
    QStringList arguments;
    QString input;     ///< The file that is both programs' standard input. Empty: none.
    QString directory; ///< Where both run, one after the other. Empty: our own.
    QString compiler;  ///< For portable C. Empty: `gcc`.
    int seconds = 60;  ///< That each may take.

    [[nodiscard]] QString commandLine() const;
};

struct PythonComparison {
    QString interpreter; ///< As "CPython 3.11.2".
    QString manner;      ///< Completes "The result ran ...".
    ProcessResult expected;
    ProcessResult actual;

    [[nodiscard]] bool agrees() const;

    /// Of standard output, from 1; 0 if there is none.
    [[nodiscard]] int firstDifferentLine() const;

    /// A sentence for each of output and exit status that differs.
    [[nodiscard]] QStringList differences() const;

    /// The verdict, the differences and both times, a line each.
    [[nodiscard]] QString summary() const;
};

struct PrintedExcerpt {
    QString text;
    int markedLine = 0; ///< Where the line that was asked for is in `text`; 0 if none was.
};

/// A run's output, and then its errors. Of much output it has what is around `line`, which may be
/// 0.
PrintedExcerpt excerptOf(const ProcessResult& run, int line);

/// Builds `code`, which is the request's and is not refused, in a temporary folder, and runs
/// CPython and then the result. It fails if CPython itself runs past a limit.
Outcome<PythonComparison> comparePython(const CompareRequest& request, const PythonCode& code,
                                        JobContext& job);

} // namespace gccai

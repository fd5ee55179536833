#pragma once

#include "native/jobs/native_build.h"
#include "native/python/jobs/python_code.h"

namespace gccai {

/// A file that was written.
struct WrittenFile {
    QString path;
    qint64 bytes = 0;
    QString sha256;
};

/// Compiles C with selfcc. The bytes depend on the arguments alone.
Outcome<QByteArray> compileGeneratedC(const QByteArray& code, const QString& target,
                                      const QStringList& options, JobContext& job);

/// The same executable, with what selfcc says of the C function `symbol`.
Outcome<NativeBuild> reportOnGeneratedC(const PythonCode& code, const QString& symbol,
                                        JobContext& job);

enum class OutputForm { Executable, C, Container, Plan };

/// What a route gives at that path: the portable one heeds its suffix.
OutputForm formOf(Route route, const QString& output);

/// Refuses a path that is one of `inputs`, is no regular file, or has the name of another form.
Outcome<> checkOutput(const QString& output, OutputForm form, const QStringList& inputs);

/// Replaces the file in one step.
Outcome<WrittenFile> writeOutput(const QString& output, OutputForm form, const QByteArray& bytes);

/// The code must not be refused, and the form is not a plan.
Outcome<WrittenFile> buildPython(const PythonCode& code, const QString& output, OutputForm form,
                                 JobContext& job);

/// Writes the C into the workspace, where the window opens it as a project.
Outcome<WrittenFile> keepCode(const PythonCode& code, const Workspace& workspace, JobContext& job);

/// Beside the program, and named after it.
QString usualOutput(const PythonRequest& request);

} // namespace gccai

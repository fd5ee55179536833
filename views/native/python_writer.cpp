#include "views/native/python_writer.h"

#include "core/files/wording.h"
#include "core/project/python_files.h"
#include "views/common/banner.h"
#include "views/shell/session.h"

#include <QFileDialog>
#include <QFileInfo>

namespace gccai {

PythonWriter::PythonWriter(Session& session, Banner& banner)
    : session_(session), banner_(banner), lane_(session.jobs()) {}

QString PythonWriter::outputOf(const PythonRequest& request) {
    const bool isGiven = request.route == Route::Freeze && !request.bundle.output.isEmpty();
    return isGiven ? request.bundle.output : usualOutput(request);
}

void PythonWriter::build(const PythonRequest& request, const QString& needs) {
    if (request.route == Route::Freeze) {
        return freeze(request);
    }
    const bool isC = request.route == Route::PortableC;
    const QString path = QFileDialog::getSaveFileName(
        banner_.window(), isC ? "Save the C, or a container of it" : "Save the executable",
        outputOf(request), isC ? "C or a container (*.c *.py2cbin)" : "");
    if (path.isEmpty()) {
        return;
    }
    lane_.start(
        {.title = "Build " + QFileInfo(path).fileName(), .command = request.buildCommand(path)},
        [request, path](JobContext& job) {
            const Outcome<PythonCode> code = translateOrFail(request, job);
            return code ? buildPython(*code, path, formOf(request.route, path), job)
                        : code.problem();
        },
        [this, needs](const Outcome<WrittenFile>& file) {
            banner_.say(file ? Banner::Tone::Success : Banner::Tone::Problem,
                        file ? QString("Wrote %1: %2. %3")
                                   .arg(file->path, counted(file->bytes, "byte"), needs)
                             : file.problem().message);
        });
}

void PythonWriter::freeze(const PythonRequest& request) {
    const QString output = outputOf(request);
    lane_.start(
        {.title = "Freeze " + QFileInfo(request.program).fileName(),
         .command = request.buildCommand(output)},
        [wanted = request.forFreezing(output)](JobContext& job) { return runFreeze(wanted, job); },
        [this](const Outcome<FreezeResult>& bundle) {
            if (!bundle) {
                return banner_.say(Banner::Tone::Problem, bundle.problem().message);
            }
            banner_.say(Banner::Tone::Success, "Frozen. Run " + bundle->launcher);
            emit frozen(bundle->summary() + '\n' + bundle->notes.join('\n'));
        });
}

void PythonWriter::openCode(const std::shared_ptr<const PythonCode>& code,
                            const NativeFunction& function, const QString& mode) {
    lane_.start(
        {},
        [code, workspace = session_.program().workspace()](JobContext& job) {
            return keepCode(*code, workspace, job);
        },
        [this, mode, function](const Outcome<WrittenFile>& file) {
            if (!file) {
                return banner_.say(Banner::Tone::Problem, file.problem().message);
            }
            emit session_.openRequested(file->path);
            if (!isPythonFile(session_.selection().file)) { // Or else the user chose to stay.
                emit modeRequested(mode);
                session_.select({.unit = QFileInfo(file->path).fileName(),
                                 .symbol = function.name,
                                 .file = session_.program().project,
                                 .line = function.line});
            }
        });
}

} // namespace gccai

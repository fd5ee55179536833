#include "core/differential/behaviour.h"

#include "core/files/file_io.h"
#include "core/files/json.h"
#include "core/files/wording.h"

#include <QDirIterator>

namespace gccai {

QString Behaviour::differenceFrom(const Behaviour& candidate) const {
    if (ending != candidate.ending) {
        return QString("the reference %1, and the candidate %2").arg(ending, candidate.ending);
    }
    if (output != candidate.output) {
        return describeDifference("standard output", "the reference", output, candidate.output);
    }
    if (errors != candidate.errors) {
        return describeDifference("standard error", "the reference", errors, candidate.errors);
    }
    for (const QString& name : files.keys() + candidate.files.keys()) {
        if (files.value(name) != candidate.files.value(name)) {
            return QString("the output file %1 differs").arg(name);
        }
    }
    return {};
}

bool Behaviour::operator==(const Behaviour& other) const {
    return std::tie(ending, output, errors, files) ==
           std::tie(other.ending, other.output, other.errors, other.files);
}

QString Behaviour::digest() const {
    return sha256(toJsonLine({ending, sha256(output), sha256(errors), files}));
}

Outcome<Behaviour> BehaviourProbe::observe(const QString& program, const QByteArray& input,
                                           double patience) {
    const QString inputFile = scratch_.filePath("input");
    const Outcome<> written = scratch_.write("input", input);
    const Outcome<QString> binary = written ? stage_.present(program) : written.problem();
    if (!binary) {
        return binary.problem();
    }
    QDir folder(scratch_.filePath("work"));
    folder.removeRecursively();
    folder.mkpath(folder.path());

    ProcessSpec spec = invocationOf(options_.command, *binary, inputFile);
    spec.directory =
        options_.command.isEmpty() || options_.compareFiles ? folder.path() : options_.directory;
    spec.input = input;
    spec.timeLimit = timeLimitOf(options_.timeLimitSeconds * patience);
    const Outcome<ProcessResult> result = job_.run(spec);
    if (!result) {
        return result.problem();
    }
    Behaviour behaviour{.finished = !result->hitLimit(), .ending = result->describeEnding()};
    if (!behaviour.finished) {
        return behaviour; // What it had printed by then is chance.
    }
    behaviour.complaint = complaintOf(*result);
    behaviour.output = result->output;
    behaviour.errors = options_.compareErrors ? result->errors : QByteArray();
    QDirIterator files(folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (options_.compareFiles && files.hasNext()) {
        const QString file = files.next();
        behaviour.files.insert(folder.relativeFilePath(file), digestOfFile(file));
    }
    return behaviour;
}

} // namespace gccai

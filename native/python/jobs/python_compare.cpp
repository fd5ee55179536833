#include "native/python/jobs/python_compare.h"

#include "core/files/file_io.h"
#include "core/files/scratch_folder.h"
#include "core/files/shell_words.h"
#include "core/files/wording.h"
#include "core/targets/target_runner.h"
#include "native/python/interpreter/interpreter.h"
#include "native/python/jobs/python_build.h"

namespace gccai {
namespace {

Outcome<QString> buildWithCompiler(const CompareRequest& request, const PythonCode& code,
                                   const ScratchFolder& folder, JobContext& job) {
    constexpr qsizetype mostMessageBytes = 2000;
    if (request.compiler.isEmpty() && code.target != machineTriple()) {
        return failure("Name a C compiler for " + code.target + " with --compiler.");
    }
    const QString compiler = request.compiler.isEmpty() ? "gcc" : request.compiler;
    const QString program = folder.filePath("program" + programSuffix(code.target));
    const Outcome<WrittenFile> source =
        buildPython(code, folder.filePath("program.c"), OutputForm::C, job);
    job.report({.activity = "Compiling with " + compiler});
    const Outcome<ProcessResult> result =
        source ? job.run({.program = compiler,
                          .arguments = {"-O2", source->path, "-o", program, "-lm"}})
               : source.problem();
    if (!result) {
        return result.problem();
    }
    if (!result->succeeded()) {
        return failure(
            QString("%1 %2 on the generated C.\n%3")
                .arg(compiler, result->describeEnding(), result->errors.left(mostMessageBytes))
                .trimmed());
    }
    return program;
}

/// Gives the program to run.
Outcome<QString> buildToCompare(const CompareRequest& request, const PythonCode& code,
                                const ScratchFolder& folder, JobContext& job) {
    if (const Outcome<> made = folder.check(); !made) {
        return made.problem();
    }
    if (code.route == Route::PortableC) {
        return buildWithCompiler(request, code, folder, job);
    }
    if (code.route == Route::Freeze) {
        const Outcome<FreezeResult> frozen =
            runFreeze(request.build.forFreezing(folder.filePath("bundle")), job);
        if (frozen && frozen->target != code.target) {
            return failure("The runtime is for " + frozen->target + ". Name that as the target.");
        }
        return frozen ? Outcome(frozen->launcher) : frozen.problem();
    }
    const Outcome<WrittenFile> built = buildPython(
        code, folder.filePath("program" + programSuffix(code.target)), OutputForm::Executable, job);
    return built ? Outcome(built->path) : built.problem();
}

bool endAlike(const ProcessResult& one, const ProcessResult& other) {
    return one.ending == other.ending && one.code == other.code;
}

/// Of a traceback, that is the exception and its message.
QByteArray lastErrorLine(const ProcessResult& result) {
    return result.errors.trimmed().split('\n').last();
}

QString secondsOf(const ProcessResult& result) {
    return QString::number(inSeconds(result.wallTime), 'f', 3) + " s";
}

} // namespace

QString CompareRequest::commandLine() const {
    const CompareRequest usual;
    QStringList options;
    addOption(options, "--compiler", compiler, usual.compiler);
    addOption(options, "--input", input, usual.input);
    addOption(options, "--directory", directory, usual.directory);
    addOption(options, "--time-limit", seconds, usual.seconds);
    return build.commandLine("compare",
                             arguments.isEmpty() ? options : options << "--" << arguments);
}

bool PythonComparison::agrees() const {
    return expected.output == actual.output && endAlike(expected, actual);
}

int PythonComparison::firstDifferentLine() const {
    if (expected.output == actual.output) {
        return 0;
    }
    const auto place = std::ranges::mismatch(expected.output, actual.output).in1;
    return static_cast<int>(std::count(expected.output.begin(), place, '\n')) + 1;
}

QStringList PythonComparison::differences() const {
    QStringList sentences;
    if (expected.output != actual.output) {
        sentences << describeDifference("The result's output", "CPython's", expected.output,
                                        actual.output) +
                         '.';
    }
    if (!endAlike(expected, actual)) {
        sentences << QString("The result %1, and CPython %2.")
                         .arg(actual.describeEnding(), expected.describeEnding());
    }
    return sentences;
}

QString PythonComparison::summary() const {
    constexpr qsizetype longestQuote = 200;
    QStringList lines = differences();
    if (agrees()) {
        lines << QString("They agree: both printed the same %1, and %2.")
                     .arg(counted(expected.output.size(), "byte"), expected.describeEnding());
    }
    if (lastErrorLine(expected) != lastErrorLine(actual)) {
        lines << QString("Standard error is not compared. The result's ends in %1, and CPython's "
                         "in %2.")
                     .arg(quotedBytes(lastErrorLine(actual), longestQuote),
                          quotedBytes(lastErrorLine(expected), longestQuote));
    }
    lines << QString("In one run each, %1 took %2, and the result %3 %4.")
                 .arg(interpreter, secondsOf(expected), secondsOf(actual), manner);
    return lines.join('\n');
}

PrintedExcerpt excerptOf(const ProcessResult& run, int line) {
    constexpr int linesBefore = 200;
    constexpr qsizetype mostBytes = 200'000;
    const int skipped = std::max(0, line - linesBefore);
    qsizetype start = 0;
    for (int count = 0; count < skipped; ++count) {
        start = run.output.indexOf('\n', start) + 1;
    }
    const QString before = skipped > 0 ? '[' + counted(skipped, "earlier line") + "]\n" : "";
    const qsizetype rest = run.output.size() - start - mostBytes;
    const QString after = rest > 0 ? "\n[" + counted(rest, "more byte") + "]\n" : "";
    const QString errors =
        run.errors.isEmpty() ? "" : "\n[Standard error]\n" + run.errors.right(mostBytes);
    return {.text = before + run.output.mid(start, mostBytes) + after + errors,
            .markedLine = skipped > 0 ? linesBefore + 1 : line};
}

Outcome<PythonComparison> comparePython(const CompareRequest& request, const PythonCode& code,
                                        JobContext& job) {
    const Outcome<TargetRunner> runner = TargetRunner::find(code.target);
    const Outcome<QByteArray> input =
        request.input.isEmpty() ? QByteArray() : readFile(request.input);
    if (!runner || !input) {
        return runner ? input.problem() : runner.problem();
    }
    const Outcome<PythonInterpreter> interpreter = askInterpreter(request.build.python, job);
    const ScratchFolder folder;
    const Outcome<QString> program =
        interpreter ? buildToCompare(request, code, folder, job) : interpreter.problem();
    if (!program) {
        return program.problem();
    }
    // With one seed, a set of strings has the same order in any CPython.
    ProcessSpec spec{.program = interpreter->executable,
                     .arguments =
                         QStringList{"-B", resolvePath(request.build.program)} + request.arguments,
                     .directory = request.directory,
                     .environment = {{"PYTHONHASHSEED", "0"}},
                     .input = *input,
                     .timeLimit = std::chrono::seconds(request.seconds)};
    job.report({.activity = "Running CPython"});
    const Outcome<ProcessResult> expected = job.run(spec);
    if (expected && expected->hitLimit()) {
        return failure("CPython " + expected->describeEnding() + ", so nothing was compared.");
    }
    spec.program = *program;
    spec.arguments = request.arguments;
    job.report({.activity = "Running the result"});
    const Outcome<ProcessResult> actual = expected ? runner->run(spec, job) : expected;
    if (!actual) {
        return actual.problem();
    }
    PythonComparison both{.interpreter = "CPython " + interpreter->version(),
                          .manner = runner->manner,
                          .expected = *expected,
                          .actual = *actual};
    if (isForWindows(code.target)) { // CPython itself ends lines differently there.
        both.expected.output.replace("\r\n", "\n");
        both.actual.output.replace("\r\n", "\n");
    }
    return both;
}

} // namespace gccai

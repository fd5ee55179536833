#include "tests/benchmarks/tune_subject.h"

#include "core/files/file_io.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/real_programs.h"

namespace gccai::test {
namespace {

ProcessResult succeed(const ProcessResult& result) {
    if (!result.succeeded()) {
        qFatal("%s%s", result.output.right(2000).constData(), result.errors.constData());
    }
    return result;
}

qint64 sumOfMatches(const QString& text, const char* pattern) {
    qint64 sum = 0;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
        for (const QString& number : match.capturedTexts().mid(1)) {
            sum += number.toLongLong();
        }
    }
    return sum;
}

} // namespace

TuneSubject::TuneSubject(Description description) : description_(std::move(description)) {
    const QDir fetched(sourceFolder(description_.package));
    for (const QFileInfo& file : fetched.entryInfoList({"*.c", "*.cpp", "*.h"})) {
        if (file.fileName() != "luac.c") {
            sandbox_.write("program/" + file.fileName(), require(readFile(file.filePath())));
            sources_ += file.suffix() == "h" ? QStringList() : QStringList{file.fileName()};
        }
    }
    if (sources_.isEmpty()) {
        qFatal("%s has not been fetched; use ./dev benchmark", description_.package);
    }
    sandbox_.write("text", realProgramInput());
}

TuneSubject::Answer TuneSubject::ask(const QString& command, const QStringList& options,
                                     const QString& level) const {
    const QStringList arguments = QStringList{command, "--project", "program", "--json"} + options +
                                  QStringList{"--", level} + description_.flags;
    const ProcessResult result =
        succeed(require(JobContext().run({.program = builtProgram("gcc-ai"),
                                          .arguments = arguments,
                                          .directory = sandbox_.path(),
                                          .timeLimit = std::chrono::hours(2)})));
    return {Json::parse(result.output), inSeconds(result.cpuTime), inSeconds(result.wallTime)};
}

SizeFigures TuneSubject::sizeWith(const QStringList& flags) const {
    QStringList files;
    for (const QString& source : sources_) {
        files.append(source + ".o");
    }
    JobContext().forEachInParallel(sources_.size(), 0, [&](std::size_t index) {
        const auto place = static_cast<qsizetype>(index);
        succeed(sandbox_.run(
            "gcc", flags + description_.flags +
                       QStringList{"-c", "program/" + sources_.at(place), "-o", files.at(place)}));
    });
    if (description_.hasMain) {
        succeed(sandbox_.run("gcc", files + QStringList{"-lm", "-o", "linked"}));
        files = QStringList{"linked"};
    }
    return {sumOfMatches(succeed(sandbox_.run("size", QStringList{"-A"} + files)).output,
                         R"(^\.text\S*\s+(\d+))"),
            sumOfMatches(succeed(sandbox_.run("size", files)).output, R"(^\s*(\d+)\s+(\d+))")};
}

} // namespace gccai::test

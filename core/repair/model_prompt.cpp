#include "core/repair/model_prompt.h"

#include "core/files/byte_edits.h"
#include "core/repair/edit_guard.h"
#include "core/syntax/declarations.h"

#include <QFileInfo>

namespace gccai {
namespace {

constexpr int mostDiagnosticsSent = 20;
constexpr int mostStepsSent = 30;

using FileLine = std::pair<QString, int>;

/// The most telling first.
QList<FileLine> placesOf(const Diagnosis& diagnosis) {
    QList<FileLine> places;
    for (const StackFrame& frame : diagnosis.crash.value_or(CrashReport()).frames) {
        places.append({frame.file, frame.line});
    }
    const Diagnostics causes = diagnosis.causes();
    for (const Diagnostic& cause : causes) {
        if (cause.severity != Diagnostic::Severity::Note ||
            !diagnosis.sources.contains(causes.front().file)) {
            places.append({cause.file, cause.line});
        }
        for (const PathStep& step : cause.path) {
            places.append({step.file, step.line});
        }
    }
    return places;
}

/// The function that holds all of these lines. Unbalanced braces leave its end unknown.
std::optional<Excerpt> functionAround(const QList<int>& lines, Excerpt whole) {
    const Source code(whole.fileBytes, dialectOfFile(whole.file));
    const Declarations declared(code);
    for (const Declaration& declaration : lines.isEmpty() || code.braceSurplus() != 0
                                              ? std::vector<Declaration>()
                                              : declared.all()) {
        int opener =
            declaration.kind == Declaration::Kind::Function ? declaration.token : code.size();
        while (opener < code.size() && !code[opener].isOneOf("{;")) {
            opener = code.after(opener);
        }
        const Token& first =
            code[declaration.type.isEmpty() ? declaration.token : declaration.type.first];
        const Token& last = code[code.partner(opener)];
        if (last.is("}") && first.line <= std::ranges::min(lines) &&
            std::ranges::max(lines) <= last.line) {
            whole.begin = first.begin;
            whole.end = last.end();
            whole.function = code[declaration.token].bytes();
            return whole;
        }
    }
    return std::nullopt;
}

QString goalOf(Trouble trouble) {
    switch (trouble) {
    case Trouble::Crash:
        return "The program crashes or hangs. Remove the cause.";
    case Trouble::FailingTest:
        return "The program fails its test. Correct the program.";
    case Trouble::Analyzer:
        return "GCC's static analyser reports a defect. Remove it.";
    case Trouble::Warnings:
        return "GCC warns about the code. Remove the cause of each warning.";
    case Trouble::Slow:
        return "Make the code run faster. For every input it must print exactly what it prints "
               "now.";
    default:
        return "The code does not build. Correct it.";
    }
}

QString evidenceOf(const Diagnosis& diagnosis) {
    QStringList lines;
    if (diagnosis.trouble == Trouble::Crash || diagnosis.trouble == Trouble::FailingTest ||
        diagnosis.trouble == Trouble::LinkErrors) {
        lines << diagnosis.detail << (diagnosis.crash ? diagnosis.crash->describe() : QString());
    }
    Diagnostics causes = diagnosis.causes();
    if (diagnosis.crash) {
        std::ranges::copy_if(diagnosis.diagnostics, std::back_inserter(causes), isAnalyzerFinding);
    }
    causes.resize(std::min<std::size_t>(causes.size(), mostDiagnosticsSent));
    for (const Diagnostic& cause : causes) {
        lines << cause.describe();
        for (std::size_t step = 0; step < std::min<std::size_t>(cause.path.size(), mostStepsSent);
             ++step) {
            lines << QString("  line %1: %2")
                         .arg(cause.path[step].line)
                         .arg(cause.path[step].description);
        }
    }
    return lines.join('\n').trimmed();
}

} // namespace

Outcome<Excerpt> chooseExcerpt(const Diagnosis& diagnosis, int attempt) {
    QStringList files = diagnosis.sources.keys();
    if (diagnosis.causes().empty() && !std::ranges::all_of(files, isTestFile)) {
        files.removeIf(isTestFile);
    }
    QList<FileLine> places = placesOf(diagnosis);
    places.removeIf([&files](const FileLine& place) { return !files.contains(place.first); });
    if (places.isEmpty() && (files.isEmpty() || diagnosis.trouble == Trouble::CompileErrors)) {
        return failure("The trouble points into no file that may be edited, so a model has nothing "
                       "to work on.");
    }
    const QString file = places.isEmpty() ? files[attempt % files.size()] : places.first().first;
    const QByteArray bytes = diagnosis.sources[file];
    const Excerpt whole{file, bytes, byteOrderMarkLength(bytes), bytes.size()};
    QList<int> lines;
    for (const FileLine& place : places) {
        lines += place.first == file ? QList{place.second} : QList<int>();
    }
    const LineIndex index(bytes);
    const bool isLong = index.lineOf(bytes.size() - 1) > Excerpt::mostLinesSentWhole;
    std::optional<Excerpt> function = isLong ? functionAround(lines, whole) : std::nullopt;
    if (!function && bytes.size() > Excerpt::mostBytes && diagnosis.crash) {
        function = functionAround(lines.mid(0, 1), whole);
    }
    const Excerpt excerpt = function.value_or(whole);
    if (excerpt.end - excerpt.begin > Excerpt::mostBytes) {
        return failure(QString("%1 is larger than the limit of %2 KiB for what is sent to a model.")
                           .arg(function ? "The function " + function->function : file)
                           .arg(Excerpt::mostBytes / 1024));
    }
    return excerpt;
}

Prompt composePrompt(const Excerpt& excerpt, const Diagnosis& diagnosis,
                     const QStringList& feedback) {
    const QFileInfo file(excerpt.file);
    const QString part = excerpt.function.isEmpty() ? "file" : "function";
    const QString heading = excerpt.function.isEmpty()
                                ? "This is " + file.fileName() + ':'
                                : QString("This function starts on line %1 of %2:")
                                      .arg(LineIndex(excerpt.fileBytes).lineOf(excerpt.begin))
                                      .arg(file.fileName());
    const QString code = QString::fromUtf8(excerpt.bytes()).replace("\r\n", "\n");
    QStringList paragraphs{
        goalOf(diagnosis.trouble), evidenceOf(diagnosis), heading,
        QString("```%1\n%2%3```")
            .arg(file.suffix() == "c" ? "c" : "cpp", code, code.endsWith('\n') ? "" : "\n")};
    for (const QString& reason : feedback) {
        paragraphs << "An earlier reply was rejected: " + reason;
    }
    // The model has no use for the names of the user's folders.
    for (QString& paragraph : paragraphs) {
        if (!paragraph.startsWith("```")) {
            paragraph.remove(file.path() + '/');
        }
    }
    paragraphs.removeAll({});
    return {QString("You repair C and C++. Reply with the complete corrected %1 in one fenced code "
                    "block. Change as little as you can, and keep the layout and the comments. "
                    "Leave nothing out. Do not delete or bypass the failing code, and do not "
                    "change tests or assertions.")
                .arg(part),
            paragraphs.join("\n\n")};
}

Outcome<ModelRequest> firstModelRequest(const ModelSettings& settings, const Diagnosis& diagnosis) {
    const Outcome<Excerpt> excerpt = chooseExcerpt(diagnosis);
    return excerpt ? composeRequest(settings, composePrompt(*excerpt, diagnosis, {}))
                   : excerpt.problem();
}

} // namespace gccai

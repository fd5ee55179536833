#include "core/toolchain/diagnostic.h"

#include "core/files/file_io.h"
#include "core/files/json_fields.h"
#include "core/toolchain/sarif.h"

#include <QRegularExpression>

namespace gccai {

NLOHMANN_JSON_SERIALIZE_ENUM(Diagnostic::Severity, {{Diagnostic::Severity::Error, "error"},
                                                    {Diagnostic::Severity::Warning, "warning"},
                                                    {Diagnostic::Severity::Note, "note"}})

auto jsonFields(PathStep& step) {
    return std::tuple(field("file", step.file), field("line", step.line),
                      field("function", step.function), field("description", step.description));
}

namespace {

constexpr int firstGccWithoutJson = 16;

/// GCC's other kinds are "fatal error", "sorry, unimplemented" and "internal compiler error".
Diagnostic::Severity severityOfKind(const QString& kind) {
    if (kind == "warning" || kind == "pedwarn" || kind == "anachronism") {
        return Diagnostic::Severity::Warning;
    }
    return kind == "note" ? Diagnostic::Severity::Note : Diagnostic::Severity::Error;
}

void readPlace(const Json& location, const QString& directory, Diagnostic& diagnostic) {
    const Json& caret = location.at("caret");
    const QString file = stringField(caret, "file");
    if (file.isEmpty() || file.startsWith('<')) {
        return;
    }
    diagnostic.file = resolvePath(file, directory);
    diagnostic.line = caret.at("line");
    diagnostic.column = std::max(0, caret.value("byte-column", 0));
    diagnostic.endColumn = diagnostic.column;
    if (location.contains("finish") && location["finish"].at("line") == diagnostic.line) {
        diagnostic.endColumn =
            std::max(diagnostic.column, location["finish"].value("byte-column", 0));
    }
}

void readFixItsAndPath(const Json& item, const QString& directory, Diagnostic& diagnostic) {
    for (const Json& fixIt : item.value("fixits", Json::array())) {
        const Json& start = fixIt.at("start");
        const Json& next = fixIt.at("next");
        diagnostic.fixIts.push_back({resolvePath(stringField(start, "file"), directory),
                                     start.at("line"), start.at("byte-column"), next.at("line"),
                                     next.at("byte-column"), fixIt.at("string")});
    }
    for (const Json& event : item.value("path", Json::array())) {
        const Json place = event.value("location", Json::object());
        const QString file = stringField(place, "file");
        diagnostic.path.push_back({file.isEmpty() ? file : resolvePath(file, directory),
                                   place.value("line", 0), stringField(event, "function"),
                                   stringField(event, "description")});
    }
}

void readStructured(const Json& list, const QString& directory, std::vector<Diagnostic>& into) {
    for (const Json& item : list) {
        Diagnostic diagnostic{.severity = severityOfKind(item.at("kind")),
                              .message = item.at("message"),
                              .option = stringField(item, "option")};
        if (item.contains("locations") && !item["locations"].empty()) {
            readPlace(item["locations"].front(), directory, diagnostic);
        }
        readFixItsAndPath(item, directory, diagnostic);
        into.push_back(diagnostic);
        if (item.contains("children")) {
            readStructured(item["children"], directory, into);
        }
    }
}

bool tryStructured(const QString& line, const QString& directory, std::vector<Diagnostic>& into) {
    const Outcome<Json> list = parseJson(line.toUtf8());
    if (!list || !(list->is_array() || list->contains("runs"))) {
        return false;
    }
    try {
        (list->is_array() ? readStructured : readSarif)(*list, directory, into);
        return true;
    } catch (const Json::exception&) {
        return false;
    }
}

Diagnostic readPlainLine(const QString& line) {
    static const QRegularExpression labelled(R"(^(.*?: )(?:fatal )?(error|warning|note): (.*)$)",
                                             QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = labelled.match(line);
    if (!match.hasMatch()) {
        return {.severity = Diagnostic::Severity::Note, .message = line};
    }
    return {.severity = severityOfKind(match.captured(2).toLower()),
            .message = match.captured(1) + match.captured(3)};
}

/// GCC 14 and later indent the rest of an array under its opening line. Every GCC copies control
/// characters from the source into its JSON strings, where they are not allowed.
QStringList logicalLines(const QByteArray& errors) {
    static const QRegularExpression control(R"([\x00-\x1f])");
    QStringList lines;
    for (QString line : QString::fromUtf8(errors).split('\n', Qt::SkipEmptyParts)) {
        line.replace(control, " ");
        if (line.startsWith(' ') && !lines.isEmpty() &&
            (lines.last().startsWith('[') || lines.last().startsWith('{'))) {
            lines.last() += line;
        } else {
            lines.append(line);
        }
    }
    return lines;
}

} // namespace

QString Diagnostic::severityName() const {
    return Json(severity).get<QString>();
}

QString Diagnostic::text() const {
    return severityName() + ": " + message + (option.isEmpty() ? "" : " [" + option + ']');
}

QString Diagnostic::describe() const {
    if (file.isEmpty()) {
        return text();
    }
    return QString("%1:%2:%3: %4")
        .arg(file, QString::number(line), QString::number(column), text());
}

std::vector<Diagnostic> parseDiagnostics(const QByteArray& errors, const QString& directory) {
    std::vector<Diagnostic> diagnostics;
    std::vector<FixIt> printedFixIts;
    for (const QString& line : logicalLines(errors)) {
        if (const std::optional<FixIt> fixIt = readParseableFixIt(line, directory)) {
            printedFixIts.push_back(*fixIt);
        } else if (!tryStructured(line, directory, diagnostics) &&
                   line != "compilation terminated.") {
            diagnostics.push_back(readPlainLine(line));
        }
    }
    addMissingFixIts(printedFixIts, diagnostics);
    return diagnostics;
}

QStringList structuredDiagnosticsFlags(int gccVersion) {
    if (gccVersion < firstGccWithoutJson) {
        return {structuredDiagnosticsFlag};
    }
    return {"-fdiagnostics-format=sarif-stderr", "-fdiagnostics-parseable-fixits", "-ftabstop=1"};
}

void to_json(Json& json, const Diagnostic& diagnostic) {
    json = {{"severity", diagnostic.severity},   {"message", diagnostic.message},
            {"option", diagnostic.option},       {"file", diagnostic.file},
            {"line", diagnostic.line},           {"column", diagnostic.column},
            {"end_column", diagnostic.endColumn}};
    if (!diagnostic.path.empty()) {
        json["path"] = diagnostic.path;
    }
}

void from_json(const Json& json, Diagnostic& diagnostic) {
    json.at("severity").get_to(diagnostic.severity);
    json.at("message").get_to(diagnostic.message);
    json.at("option").get_to(diagnostic.option);
    json.at("file").get_to(diagnostic.file);
    json.at("line").get_to(diagnostic.line);
    json.at("column").get_to(diagnostic.column);
    json.at("end_column").get_to(diagnostic.endColumn);
    json.value("path", Json::array()).get_to(diagnostic.path);
}

} // namespace gccai

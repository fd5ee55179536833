#include "core/toolchain/sarif.h"

#include "core/files/file_io.h"
#include "core/files/json.h"
#include "core/files/wording.h"

#include <QRegularExpression>

#include <clocale>
#include <cwchar>

namespace gccai {
namespace {

int displayWidth(char32_t character) {
    static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const locale_t previous = uselocale(unicode);
    const int width = wcwidth(static_cast<wchar_t>(character));
    uselocale(previous);
    return width < 0 ? 1 : width;
}

/// GCC counts display columns. It gives no text for a line that is not UTF-8.
int byteColumn(const QString& line, int displayColumn) {
    int bytes = 0;
    int columnsLeft = displayColumn - 1;
    for (const char32_t character : line.toStdU32String()) {
        if (columnsLeft <= 0) {
            break;
        }
        columnsLeft -= displayWidth(character);
        bytes += static_cast<int>(QString::fromUcs4(&character, 1).toUtf8().size());
    }
    return bytes + std::max(columnsLeft, 0) + 1;
}

/// Braces are doubled in SARIF's messages, and square brackets escaped.
QString messageOf(const Json& holder) {
    static const QRegularExpression eventLink(R"(\[(\(\d+\))\]\(sarif:[^)]*\))");
    return stringField(holder.value("message", Json::object()), "text")
        .replace(eventLink, "\\1")
        .replace("{{", "{")
        .replace("}}", "}")
        .replace("\\[", "[")
        .replace("\\]", "]");
}

class SarifReader {
public:
    explicit SarifReader(QString directory) : directory_(std::move(directory)) {}

    void readResult(const Json& result, Diagnostics& into) {
        const QString level = stringField(result, "level");
        const QString rule = stringField(result, "ruleId");
        Diagnostic diagnostic =
            diagnosticAt(result.value("/locations/0"_json_pointer, Json::object()));
        diagnostic.severity = level == "warning" ? Diagnostic::Severity::Warning
                              : level == "note"  ? Diagnostic::Severity::Note
                                                 : Diagnostic::Severity::Error;
        diagnostic.message = messageOf(result);
        diagnostic.option = rule.startsWith('-') ? rule : QString();
        for (const Json& change :
             result.value("/fixes/0/artifactChanges"_json_pointer, Json::array())) {
            readChange(change, diagnostic);
        }
        for (const Json& event :
             result.value("/codeFlows/0/threadFlows/0/locations"_json_pointer, Json::array())) {
            const Diagnostic step = diagnosticAt(event.at("location"));
            const QString function = event.value(
                "/location/logicalLocations/0/fullyQualifiedName"_json_pointer, QString());
            diagnostic.path.push_back({step.file, step.line, function, step.message});
        }
        into.push_back(diagnostic);
        for (const Json& related : result.value("relatedLocations", Json::array())) {
            if (related.contains("message")) {
                into.push_back(diagnosticAt(related));
            }
        }
    }

private:
    [[nodiscard]] QString fileOf(const Json& holder) const {
        const QString name = holder.value("/artifactLocation/uri"_json_pointer, QString());
        return name.isEmpty() || name.startsWith('<') ? QString() : resolvePath(name, directory_);
    }

    Diagnostic diagnosticAt(const Json& location) {
        const Json place = location.value("physicalLocation", Json::object());
        const Json region = place.value("region", Json::object());
        Diagnostic note{.severity = Diagnostic::Severity::Note,
                        .message = messageOf(location),
                        .file = fileOf(place)};
        note.line = note.file.isEmpty() ? 0 : region.value("startLine", 0);
        const QString text = place.value("/contextRegion/snippet/text"_json_pointer, QString());
        lineTexts_.insert({note.file, note.line}, text);
        note.column = byteColumn(text, region.value("startColumn", 1));
        note.endColumn =
            region.contains("endLine")
                ? note.column
                : std::max(note.column, byteColumn(text, region.value("endColumn", 1)) - 1);
        return note;
    }

    void readChange(const Json& change, Diagnostic& diagnostic) const {
        for (const Json& replacement : change.at("replacements")) {
            const Json& region = replacement.at("deletedRegion");
            FixIt fixIt{.file = fileOf(change),
                        .line = region.at("startLine"),
                        .text = replacement.value("/insertedContent/text"_json_pointer, QString())};
            fixIt.nextLine = region.value("endLine", fixIt.line);
            fixIt.column =
                byteColumn(lineTexts_.value({fixIt.file, fixIt.line}), region.at("startColumn"));
            fixIt.nextColumn =
                byteColumn(lineTexts_.value({fixIt.file, fixIt.nextLine}), region.at("endColumn"));
            diagnostic.fixIts.push_back(fixIt);
        }
    }

    QString directory_;
    QMap<std::pair<QString, int>, QString> lineTexts_;
};

} // namespace

void readSarif(const Json& log, const QString& directory, Diagnostics& into) {
    SarifReader reader(directory);
    for (const Json& run : log.at("runs")) {
        for (const Json& result : run.at("results")) {
            reader.readResult(result, into);
        }
    }
}

std::optional<FixIt> readParseableFixIt(const QString& line, const QString& directory) {
    static const QRegularExpression form(
        R"re(^fix-it:"(.*)":\{(\d+):(\d+)-(\d+):(\d+)\}:"(.*)"$)re");
    const QRegularExpressionMatch match = form.match(line);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto text = [&match](int group) {
        return QString::fromUtf8(unescapedBytes(match.captured(group).toUtf8()));
    };
    const auto number = [&match](int group) { return match.captured(group).toInt(); };
    return FixIt{
        resolvePath(text(1), directory), number(2), number(3), number(4), number(5), text(6)};
}

void addMissingFixIts(const std::vector<FixIt>& printed, Diagnostics& diagnostics) {
    for (const FixIt& fixIt : printed) {
        const auto has = [&fixIt](const Diagnostic& diagnostic) {
            return std::ranges::find(diagnostic.fixIts, fixIt) != diagnostic.fixIts.end();
        };
        const auto asksForIt = [&fixIt](const Diagnostic& note) {
            return note.severity == Diagnostic::Severity::Note && note.file == fixIt.file &&
                   (note.line == fixIt.line ||
                    (note.fixIts.empty() && fixIt.text.startsWith("#include") &&
                     note.message.contains(fixIt.text.section(' ', 1).trimmed())));
        };
        const auto note = std::ranges::find_if(diagnostics, asksForIt);
        if (note != diagnostics.end() && std::ranges::none_of(diagnostics, has)) {
            note->fixIts.push_back(fixIt);
        }
    }
}

} // namespace gccai

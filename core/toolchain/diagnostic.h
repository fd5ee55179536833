#pragma once

#include "core/files/json_fwd.h"

#include <QStringList>

#include <vector>

namespace gccai {

/// Replaces from one place up to, and not including, the next. Columns count bytes, from 1.
struct FixIt {
    QString file;
    int line = 0;
    int column = 0;
    int nextLine = 0;
    int nextColumn = 0;
    QString text;

    bool operator==(const FixIt&) const = default;
};

/// One event on the analyser's way to a finding.
struct PathStep {
    QString file;
    int line = 0;
    QString function;
    QString description;

    bool operator==(const PathStep&) const = default;
};

struct Diagnostic {
    enum class Severity { Error, Warning, Note };

    Severity severity = Severity::Error;
    QString message;
    QString option;    ///< Such as "-Wunused-variable"; may be empty.
    QString file;      ///< Absolute; empty if it has no place.
    int line = 0;      ///< From 1.
    int column = 0;    ///< In bytes, from 1.
    int endColumn = 0; ///< The last byte of the marked text on that line.

    std::vector<FixIt> fixIts; ///< To be taken together. Not stored in JSON.
    std::vector<PathStep> path;

    [[nodiscard]] bool isError() const { return severity == Severity::Error; }
    [[nodiscard]] QString severityName() const;

    /// "error: expected ';' [-Wx]"
    [[nodiscard]] QString text() const;

    /// As GCC prints it: "file:line:column: error: ...".
    [[nodiscard]] QString describe() const;

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

/// Makes GCC print what `parseDiagnostics` reads.
inline constexpr auto structuredDiagnosticsFlag = "-fdiagnostics-format=json";

/// The same for any GCC: from 16 on, it has SARIF and no JSON.
QStringList structuredDiagnosticsFlags(int gccVersion);

/// Reads all that a GCC run printed on standard error; each note follows its diagnostic. The
/// driver and the assembler print plain lines, which become diagnostics without a place.
std::vector<Diagnostic> parseDiagnostics(const QByteArray& errors, const QString& directory);

void to_json(Json& json, const Diagnostic& diagnostic);
void from_json(const Json& json, Diagnostic& diagnostic);

} // namespace gccai

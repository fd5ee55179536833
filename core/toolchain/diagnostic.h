#pragma once

#include "core/files/json_fwd.h"

#include <QString>

#include <vector>

namespace gccai {

struct Diagnostic {
    enum class Severity { Error, Warning, Note };

    Severity severity = Severity::Error;
    QString message;
    QString option;    ///< Such as "-Wunused-variable"; may be empty.
    QString file;      ///< Absolute; empty if it has no place.
    int line = 0;      ///< From 1.
    int column = 0;    ///< In bytes, from 1.
    int endColumn = 0; ///< The last byte of the marked text on that line.

    [[nodiscard]] QString severityName() const;

    /// "error: expected ';' [-Wx]"
    [[nodiscard]] QString text() const;

    /// As GCC prints it: "file:line:column: error: ...".
    [[nodiscard]] QString describe() const;

    bool operator==(const Diagnostic&) const = default;
};

/// Makes GCC print what `parseDiagnostics` reads.
inline constexpr auto structuredDiagnosticsFlag = "-fdiagnostics-format=json";

/// Reads all that a GCC run printed on standard error; each note follows its diagnostic. The
/// driver and the assembler print plain lines, which become diagnostics without a place.
std::vector<Diagnostic> parseDiagnostics(const QByteArray& errors, const QString& directory);

void to_json(Json& json, const Diagnostic& diagnostic);
void from_json(const Json& json, Diagnostic& diagnostic);

} // namespace gccai

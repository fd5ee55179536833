#pragma once

#include "tests/support/sandbox.h"

namespace gccai::test {

/// An HTML report, taken apart.
struct ExportedPage {
    QString html;
    QString text;            ///< With " | " after each cell, and a line feed after each row.
    QStringList figureTexts; ///< All the text in each SVG; "not XML" for one that is broken.
    QStringList svgs;
    QStringList altTexts;
    QStringList tags; ///< Each name once.

    static ExportedPage read(const QString& path);
};

/// `gcc-ai-workbench --export`, with a display that does not exist.
ProcessResult tryExport(const Sandbox& sandbox, const QStringList& arguments);

/// These end the test run if the export fails.
ExportedPage exportPage(const Sandbox& sandbox, const QString& run);
QString exportPdfText(const Sandbox& sandbox, const QString& run);

} // namespace gccai::test

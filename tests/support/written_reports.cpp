#include "tests/support/written_reports.h"

#include "core/files/file_io.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace gccai::test {
namespace {

QString withoutEntities(QString text) {
    return text.replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&quot;", "\"")
        .replace("&amp;", "&");
}

QString textOfSvg(const QString& svg) {
    QXmlStreamReader reader(svg);
    QStringList texts;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::Characters && !reader.isWhitespace()) {
            texts.append(reader.text().toString());
        }
    }
    return reader.hasError() ? "not XML" : texts.join('\n');
}

void exportOrEnd(const Sandbox& sandbox, const QString& run, const QString& out) {
    const ProcessResult result = tryExport(sandbox, {run, out});
    if (!result.succeeded() || !result.errors.isEmpty()) {
        qFatal("The export %s: %s", qUtf8Printable(result.describeEnding()),
               result.errors.constData());
    }
}

} // namespace

ExportedPage ExportedPage::read(const QString& path) {
    static const QRegularExpression tag(R"(<(\w+)[^>]*>|</\w+>)");
    static const QRegularExpression image(
        R"x(alt="([^"]*)" src="data:image/svg\+xml;base64,([^"]*)")x");
    ExportedPage page{.html = require(readTextFile(path, 64 * mebibyte))};
    for (const auto& match : tag.globalMatch(page.html)) {
        page.tags.append(match.captured(1));
    }
    page.tags.removeAll({});
    page.tags.removeDuplicates();
    for (const auto& match : image.globalMatch(page.html)) {
        page.altTexts.append(withoutEntities(match.captured(1)));
        page.svgs.append(QString::fromUtf8(QByteArray::fromBase64(match.captured(2).toLatin1())));
        page.figureTexts.append(textOfSvg(page.svgs.last()));
    }
    page.text = withoutEntities(
        page.html.section("<main>", 1).replace(QRegularExpression("</t[dh]>"), " | ").remove(tag));
    return page;
}

ProcessResult tryExport(const Sandbox& sandbox, const QStringList& arguments) {
    return require(
        JobContext().run({.program = builtProgram("gcc-ai-workbench"),
                          .arguments = QStringList{"--export"} + arguments,
                          .directory = sandbox.path(),
                          .environment = {{"DISPLAY", "not a display"},
                                          {"QT_QPA_PLATFORM", "xcb"},
                                          {"XDG_CONFIG_HOME", sandbox.path("settings")}}}));
}

ExportedPage exportPage(const Sandbox& sandbox, const QString& run) {
    exportOrEnd(sandbox, run, "report.html");
    return ExportedPage::read(sandbox.path("report.html"));
}

QString exportPdfText(const Sandbox& sandbox, const QString& run) {
    exportOrEnd(sandbox, run, "report.pdf");
    return QString::fromUtf8(sandbox.run("pdftotext", {"-raw", "report.pdf", "-"}).output);
}

} // namespace gccai::test

#include "core/report/report_html.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <array>

namespace gccai {
namespace {

/// On a phone, a picture wider than this scrolls instead of shrinking further.
constexpr int widestShrinkingPicture = 560;

// The page is light in a dark browser too, since its figures are.
constexpr auto reportStyle = R"(
:root { color-scheme: only light; }
html { background: #fff; color: #1c2330; font: 16px/1.5 sans-serif; -webkit-text-size-adjust: 100%; }
body { max-width: 52rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; overflow-wrap: break-word; }
h1 { font-size: 1.7rem; line-height: 1.25; margin: 0; }
h2 { font-size: 1.25rem; margin: 2.2rem 0 .6rem; border-bottom: 1px solid #c8cdd6; }
h3 { font-size: 1rem; margin: 1.6rem 0 .4rem; }
p, li, td { white-space: pre-line; }
.finding, .warning { padding: .7rem 1rem; border-left: 4px solid; }
.finding { font-size: 1.1rem; background: #edf2fc; border-color: #1d5bd6; }
.warning { background: #fbf3e4; border-color: #9a5b00; }
.aside, figcaption, footer { color: #555e6d; font-size: .875rem; }
footer { margin-top: 2.5rem; }
figure { margin: 1.3rem 0; }
figcaption { margin: .3rem 0; }
.scrolls { overflow-x: auto; }
img { display: block; margin: 0 auto; max-width: 100%; height: auto; }
img.wide { min-width: 560px; }
table { border-collapse: collapse; font-size: .85rem; width: 100%; }
th, td { padding: .25rem .5rem; text-align: left; vertical-align: top; border-bottom: 1px solid #e1e4ea; }
thead th { background: #f3f4f6; vertical-align: bottom; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
td.number { white-space: nowrap; }
.long { word-break: break-word; min-width: 11em; }
pre, td.digest { font-family: monospace; font-size: .8rem; }
pre { margin: 0; padding: .5rem 0; background: #f6f7f9; white-space: pre-wrap; tab-size: 4; }
pre > * { display: block; padding: 0 .7rem; text-decoration: none; }
ins { background: #dcf1e2; }
del { background: #fbe0e0; }
.place { color: #1d5bd6; }
@media print {
  html { font-size: 10pt; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
  body { max-width: none; padding: 0; }
  h2, h3, figcaption:first-child { break-after: avoid; }
  tr, .picture { break-inside: avoid; }
  .scrolls { overflow: visible; }
  th, td { overflow-wrap: anywhere; }
  img { max-height: 23cm; object-fit: contain; }
}
)";

/// The one place where a report's text becomes HTML.
QString textElement(const QString& tag, const QString& text, const QString& attributes = {}) {
    return '<' + tag + attributes + '>' + text.toHtmlEscaped() + "</" + tag + '>';
}

QString classAttribute(const QString& names) {
    return names.isEmpty() ? QString() : " class=\"" + names + '"';
}

QString classesOfCell(ReportTable::Column column, const QString& text) {
    static const QRegularExpression longWord(R"(\S{25})");
    static const std::array<QString, 3> names{"", "number", "digest"};
    return (names.at(static_cast<int>(column)) + (text.contains(longWord) ? " long" : ""))
        .trimmed();
}

QString captionElement(const QString& caption) {
    return caption.isEmpty() ? QString() : textElement("figcaption", caption);
}

struct HtmlOfBlock {
    const std::function<SvgPicture(const ReportFigure&)>& draw;

    QString operator()(const ReportHeading& heading) const {
        return textElement(heading.isMinor ? "h3" : "h2", heading.text);
    }

    QString operator()(const ReportParagraph& paragraph) const {
        static const std::array<QString, 4> names{"", "finding", "warning", "aside"};
        return textElement("p", paragraph.text,
                           classAttribute(names.at(static_cast<int>(paragraph.tone))));
    }

    QString operator()(const ReportList& list) const {
        QString html = "<ul>\n";
        for (const QString& item : list.items) {
            html += textElement("li", item) + '\n';
        }
        return html + "</ul>";
    }

    QString operator()(const ReportTable& table) const {
        QString html =
            "<figure>" + captionElement(table.caption) + "<div class=\"scrolls\"><table>\n";
        if (!table.headings.isEmpty()) {
            html += "<thead>" + htmlOfRow(table, table.headings, true) + "</thead>\n";
        }
        for (const QStringList& row : table.rows) {
            html += htmlOfRow(table, row, false) + '\n';
        }
        return html + "</table></div></figure>";
    }

    QString operator()(const ReportCode& code) const {
        static const std::array<QString, 4> tags{"span", "ins", "del", "span"};
        QString html = "<figure>" + captionElement(code.caption) + "<pre>";
        for (const QString& line : code.lines) {
            const ReportCode::Mark mark = code.markOf(line);
            html += textElement(tags.at(static_cast<int>(mark)), line + '\n',
                                classAttribute(mark == ReportCode::Mark::Place ? "place" : ""));
        }
        return html + "</pre></figure>";
    }

    /// As an image, an SVG can run no script and reach nothing, whatever it holds.
    QString operator()(const ReportFigure& figure) const {
        const SvgPicture picture = draw(figure);
        return QString("<figure class=\"picture\"><div class=\"scrolls\"><img%1 width=\"%2\" "
                       "height=\"%3\" alt=\"%4\" src=\"data:image/svg+xml;base64,%5\"></div>%6"
                       "</figure>")
            .arg(classAttribute(picture.size.width() > widestShrinkingPicture ? "wide" : ""),
                 QString::number(picture.size.width()), QString::number(picture.size.height()),
                 figure.description.toHtmlEscaped(), QString::fromLatin1(picture.svg.toBase64()),
                 captionElement(figure.caption));
    }

    static QString htmlOfRow(const ReportTable& table, const QStringList& cells, bool isHeading) {
        QString html = "<tr>";
        for (qsizetype column = 0; column < cells.size(); ++column) {
            const QString classes =
                classAttribute(classesOfCell(table.columns.at(column), cells[column]));
            if (isHeading || (column == 0 && table.headings.isEmpty())) {
                html += textElement("th", cells[column],
                                    (isHeading ? " scope=\"col\"" : " scope=\"row\"") + classes);
            } else {
                html += textElement("td", cells[column], classes);
            }
        }
        return html + "</tr>";
    }
};

} // namespace

QByteArray reportAsHtml(const Report& report,
                        const std::function<SvgPicture(const ReportFigure&)>& draw) {
    const QByteArray style = reportStyle;
    const QString styleDigest =
        QString::fromLatin1(QCryptographicHash::hash(style, QCryptographicHash::Sha256).toBase64());
    QStringList lines{
        "<!DOCTYPE html>",
        "<html lang=\"en\"><head><meta charset=\"utf-8\">",
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
        "style-src 'sha256-" +
            styleDigest + "'; base-uri 'none'; form-action 'none'\">",
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">",
        textElement("title", report.title),
        "<style>" + QString::fromUtf8(style) + "</style></head><body><main>",
        textElement("h1", report.title),
        textElement("p", report.subtitle, classAttribute("aside"))};
    for (const ReportBlock& block : report.blocks) {
        lines.append(std::visit(HtmlOfBlock{draw}, block));
    }
    lines.append("</main>" + textElement("footer", reportImprint) + "</body></html>\n");
    return lines.join('\n').toUtf8();
}

} // namespace gccai

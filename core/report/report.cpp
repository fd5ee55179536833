#include "core/report/report.h"

#include "core/files/wording.h"

#include <QRegularExpression>

#include <algorithm>

namespace gccai {
namespace {

constexpr qsizetype longestName = 200;
constexpr qsizetype longestCell = 400;
constexpr qsizetype longestParagraph = 3000;
constexpr qsizetype mostListItems = 40;
constexpr qsizetype mostCodeLines = 200;

/// A model's address may hold a password, and a report is made to be passed on.
QString withoutPasswords(QString text) {
    static const QRegularExpression credentials(R"(://[^/\s:@]*:[^/\s]*@)");
    return text.replace(credentials, "://[hidden]@");
}

QString boundedText(const QString& whole, qsizetype most) {
    const QString text = withoutPasswords(whole);
    if (text.size() <= most) {
        return printableText(text);
    }
    return printableText(text.left(most)) + "… [" + groupedDigits(text.size() - most) +
           " more characters]";
}

ReportTable::Column kindOfColumn(const QList<QStringList>& rows, qsizetype column) {
    static const QRegularExpression number(R"(^[+-]?\d[\d.,]*(%| s| ms| MB)?( \[.*\])?$)");
    static const QRegularExpression digest("^[0-9a-f]{12,}$");
    const auto allMatch = [&](const QRegularExpression& pattern) {
        return std::ranges::all_of(rows, [&](const QStringList& row) {
            return row[column].isEmpty() || row[column].contains(pattern);
        });
    };
    if (allMatch(digest)) {
        return ReportTable::Column::Digest;
    }
    return allMatch(number) ? ReportTable::Column::Number : ReportTable::Column::Text;
}

} // namespace

ReportCode::Mark ReportCode::markOf(const QString& line) const {
    const qsizetype sign = isDiff && !line.isEmpty() ? QString("+-@").indexOf(line.front()) : -1;
    return static_cast<Mark>(sign + 1);
}

Report Report::titled(const QString& title, const QString& subtitle) {
    return {boundedText(title, longestName), boundedText(subtitle, longestName)};
}

template <typename Block>
QString Report::numbered(const QString& noun, const QString& caption) const {
    const auto earlier = std::ranges::count_if(blocks, [](const ReportBlock& block) {
        const auto* same = std::get_if<Block>(&block);
        return same != nullptr && !same->caption.isEmpty();
    });
    return noun + ' ' + QString::number(earlier + 1) + ". " +
           boundedText(caption, longestParagraph);
}

void Report::addSection(const QString& heading) {
    blocks.emplace_back(ReportHeading{boundedText(heading, longestName), false});
}

void Report::addSubsection(const QString& heading) {
    blocks.emplace_back(ReportHeading{boundedText(heading, longestName), true});
}

void Report::addParagraph(const QString& text, ReportParagraph::Tone tone) {
    if (const QString trimmed = text.trimmed(); !trimmed.isEmpty()) {
        blocks.emplace_back(ReportParagraph{boundedText(trimmed, longestParagraph), tone});
    }
}

void Report::addText(const QString& text) {
    addParagraph(text, ReportParagraph::Tone::Plain);
}

void Report::addFinding(const QString& text) {
    addParagraph(text, ReportParagraph::Tone::Finding);
}

void Report::addWarning(const QString& text) {
    addParagraph(text, ReportParagraph::Tone::Warning);
}

void Report::addAside(const QString& text) {
    addParagraph(text, ReportParagraph::Tone::Aside);
}

void Report::addList(const QStringList& items) {
    ReportList list;
    for (const QString& item : items.mid(0, mostListItems)) {
        list.items.append(boundedText(item.trimmed(), longestParagraph));
    }
    list.items.removeAll({});
    if (!list.items.isEmpty()) {
        blocks.emplace_back(list);
    }
    addOmission(mostListItems, items.size(), "items");
}

void Report::addOmission(qsizetype shown, qsizetype total, const QString& things) {
    if (shown < total) {
        addAside(QString("This shows %1 of %2 %3. The other %4 are in the run's record.")
                     .arg(groupedDigits(shown), groupedDigits(total), things,
                          groupedDigits(total - shown)));
    }
}

void Report::addTable(const QString& caption, const QList<QStringList>& rows, qsizetype most) {
    const QList<QStringList> shown = rows.mid(1, most);
    if (shown.isEmpty()) {
        return;
    }
    ReportTable table{.caption = numbered<ReportTable>("Table", caption),
                      .rows = QList<QStringList>(shown.size())};
    for (qsizetype column = 0; column < rows.first().size(); ++column) {
        const auto isBlank = [column](const QStringList& row) {
            return row.value(column).isEmpty();
        };
        if (std::ranges::all_of(shown, isBlank)) {
            continue;
        }
        table.headings.append(boundedText(rows.first()[column], longestName));
        for (qsizetype row = 0; row < shown.size(); ++row) {
            table.rows[row].append(boundedText(shown[row].value(column).trimmed(), longestCell));
        }
        table.columns.push_back(kindOfColumn(table.rows, table.headings.size() - 1));
    }
    if (!table.columns.empty()) {
        blocks.emplace_back(table);
    }
    addOmission(most, rows.size() - 1, "rows");
}

void Report::addFacts(QList<QStringList> rows) {
    rows.removeIf([](const QStringList& row) { return row[1].isEmpty(); });
    for (QStringList& row : rows) {
        row[1] = boundedText(row[1], longestParagraph);
    }
    if (!rows.isEmpty()) {
        blocks.emplace_back(ReportTable{
            .rows = rows, .columns = {ReportTable::Column::Text, ReportTable::Column::Text}});
    }
}

void Report::addLines(const QString& caption, QStringList lines, bool isDiff) {
    while (!lines.isEmpty() && lines.last().isEmpty()) {
        lines.removeLast();
    }
    ReportCode code{.caption = boundedText(caption, longestCell), .isDiff = isDiff};
    for (const QString& line : lines.mid(0, mostCodeLines)) {
        code.lines.append(boundedText(line.endsWith('\r') ? line.chopped(1) : line, longestCell));
    }
    if (!lines.isEmpty()) {
        blocks.emplace_back(code);
    }
    addOmission(mostCodeLines, lines.size(), "lines");
}

void Report::addCode(const QString& caption, const QString& text) {
    addLines(caption, text.split('\n'), false);
}

void Report::addDiff(const QString& caption, const QByteArray& patch) {
    constexpr qsizetype linesOfFileNames = 2;
    addLines(caption, QString::fromUtf8(patch).split('\n').mid(linesOfFileNames), true);
}

void Report::addCommand(const QString& caption, const QString& command) {
    if (!command.isEmpty()) {
        blocks.emplace_back(
            ReportCode{caption, printableText(withoutPasswords(command)).split('\n')});
    }
}

void Report::addFigure(const QString& caption, const QString& description, std::any data) {
    blocks.emplace_back(ReportFigure{numbered<ReportFigure>("Figure", caption),
                                     boundedText(description, longestParagraph), std::move(data)});
}

} // namespace gccai

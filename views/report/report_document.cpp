#include "views/report/report_document.h"

#include "views/common/theme.h"
#include "views/report/column_widths.h"
#include "views/report/figure_object.h"

#include <QRegularExpression>
#include <QTextTable>

namespace gccai {
namespace {

// Lengths are in pixels, of which an inch has 96.
constexpr double cellPadding = 3;
constexpr double gapBetweenKinds = 10;
constexpr double roomForACaption = 110;
constexpr double leastRoomUnderAHeading = 80;
constexpr double longestUnbrokenWord = 130;

constexpr double smallPoints = 7.5;

QTextBlockFormat spacedBlock(double above, double below) {
    QTextBlockFormat format;
    format.setTopMargin(above);
    format.setBottomMargin(below);
    return format;
}

class DocumentFiller {
public:
    explicit DocumentFiller(QTextDocument& document)
        : document_(document), cursor_(&document), figures_(new FigureObject(document)) {}

    void addTitle(const Report& report) {
        addBlock(report.title, {}, textStyle(17, QFont::Bold));
        addBlock(report.subtitle, spacedBlock(2, 10), faintStyle());
    }

    void operator()(const ReportHeading& heading) {
        addBlock(heading.text, spacedBlock(heading.isMinor ? 12 : 20, 5),
                 textStyle(heading.isMinor ? 9.5 : 12.5, QFont::Bold));
        leaders_.append(cursor_.block());
    }

    void operator()(const ReportParagraph& paragraph) {
        using Tone = ReportParagraph::Tone;
        if (paragraph.tone == Tone::Plain || paragraph.tone == Tone::Aside) {
            QTextBlockFormat format = spacedBlock(5, 5);
            format.setLineHeight(115, QTextBlockFormat::ProportionalHeight);
            return addBlock(paragraph.text, format,
                            paragraph.tone == Tone::Plain ? textStyle(9) : faintStyle());
        }
        const bool isFinding = paragraph.tone == Tone::Finding;
        openBox(colors().wash(isFinding ? colors().accent : colors().warning, 0.1F), 9);
        addBlock(paragraph.text, {}, textStyle(isFinding ? 10.5 : 9));
        leaveFrame(cursor_.currentFrame());
    }

    void operator()(const ReportList& list) {
        QTextBlockFormat format = spacedBlock(3, 3);
        format.setLeftMargin(14);
        format.setTextIndent(-11);
        for (const QString& item : list.items) {
            addBlock("• " + item, format, textStyle(9));
        }
    }

    void operator()(const ReportTable& table) {
        addLeadingCaption(table.caption);
        const QList<QStringList> rows =
            table.headings.isEmpty() ? table.rows : QList<QStringList>{table.headings} + table.rows;
        QTextTable* grid =
            cursor_.insertTable(static_cast<int>(rows.size()),
                                static_cast<int>(table.columns.size()), formatOf(table, rows));
        for (int row = 0; row < grid->rows(); ++row) {
            for (int column = 0; column < grid->columns(); ++column) {
                fillCell(grid->cellAt(row, column), table, rows[row][column]);
            }
        }
        leaveFrame(grid);
    }

    void operator()(const ReportCode& code) {
        addLeadingCaption(code.caption);
        openBox(colors().wash(colors().ink, 0.04F), 5);
        for (const QString& line : code.lines) {
            using Mark = ReportCode::Mark;
            const Mark mark = code.markOf(line);
            QTextBlockFormat format;
            QTextCharFormat style = codeStyle();
            if (mark == Mark::Added || mark == Mark::Removed) {
                format.setBackground(
                    colors().wash(mark == Mark::Added ? colors().good : colors().bad));
            } else if (mark == Mark::Place) {
                style.setForeground(colors().accent);
            }
            addBlock(line, format, style);
        }
        leaveFrame(cursor_.currentFrame());
    }

    void operator()(const ReportFigure& figure) {
        QTextBlockFormat format = spacedBlock(8, 2);
        format.setAlignment(Qt::AlignHCenter);
        addBlock({}, format, textStyle(9));
        figures_->insert(cursor_, drawFigure(figure),
                         document_.pageSize() - QSizeF(1, roomForACaption));
        leaders_.append(cursor_.block());
        addBlock(figure.caption, spacedBlock(2, 8), faintStyle());
    }

    /// Moves each heading, caption or figure that a page break would part from what follows it.
    void keepLeadersWithTheirFollowers() {
        const double height = document_.pageSize().height();
        for (qsizetype index = 0; index < leaders_.size(); ++index) {
            const QTextBlock& leader = leaders_[index];
            QTextBlock last = leader;
            for (qsizetype later = index + 1; leaders_.value(later) == last.next(); ++later) {
                last = last.next();
            }
            const bool isFigure = last.text().startsWith(QChar::ObjectReplacementCharacter);
            const double needed =
                std::max(topOf(last.next()), isFigure ? 0 : topOf(last) + leastRoomUnderAHeading);
            if (const double top = topOf(leader);
                std::floor(top / height) != std::floor(needed / height) && needed - top < height) {
                QTextBlockFormat format;
                format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
                QTextCursor(leader).mergeBlockFormat(format);
                index += last.blockNumber() - leader.blockNumber();
            }
        }
    }

private:
    [[nodiscard]] QTextCharFormat textStyle(double points,
                                            QFont::Weight weight = QFont::Normal) const {
        QFont font = document_.defaultFont();
        font.setPointSizeF(points);
        font.setWeight(weight);
        QTextCharFormat style;
        style.setFont(font);
        style.setForeground(colors().ink);
        return style;
    }

    [[nodiscard]] QTextCharFormat faintStyle() const {
        QTextCharFormat style = textStyle(8);
        style.setForeground(colors().faintInk);
        return style;
    }

    [[nodiscard]] QTextCharFormat codeStyle() const {
        QTextCharFormat style = textStyle(smallPoints);
        style.setFontFamilies({codeFont().family()});
        return style;
    }

    [[nodiscard]] static bool isHeadingCell(const ReportTable& table, qsizetype row,
                                            qsizetype column) {
        return (table.headings.isEmpty() ? column : row) == 0;
    }

    /// Text that follows a number would otherwise touch it.
    [[nodiscard]] static double indentOf(const ReportTable& table, qsizetype column) {
        using Column = ReportTable::Column;
        const bool followsNumber = column > 0 && table.columns[column - 1] == Column::Number;
        return followsNumber && table.columns[column] != Column::Number ? gapBetweenKinds : 0;
    }

    [[nodiscard]] QTextCharFormat cellStyle(const ReportTable& table, qsizetype row,
                                            qsizetype column) const {
        if (isHeadingCell(table, row, column)) {
            return textStyle(smallPoints, QFont::Bold);
        }
        return table.columns[column] == ReportTable::Column::Digest ? codeStyle()
                                                                    : textStyle(smallPoints);
    }

    /// Left to itself, a document that may break any word would break numbers too.
    [[nodiscard]] QTextTableFormat formatOf(const ReportTable& table,
                                            const QList<QStringList>& rows) const {
        static const QRegularExpression space(R"(\s)");
        std::vector<ColumnNeed> needs(table.columns.size());
        for (qsizetype row = 0; row < rows.size(); ++row) {
            for (qsizetype column = 0; column < rows[row].size(); ++column) {
                const QFontMetricsF metrics(cellStyle(table, row, column).font());
                const auto widthOf = [&](const QString& text) {
                    return metrics.horizontalAdvance(text) + indentOf(table, column) +
                           2 * cellPadding + 3;
                };
                ColumnNeed& need = needs[column];
                need.whole = std::max(need.whole, widthOf(rows[row][column]));
                for (const QString& word : rows[row][column].split(space)) {
                    need.least = std::max(need.least, std::min(widthOf(word), longestUnbrokenWord));
                }
            }
        }
        if (table.headings.isEmpty()) { // The values stay beside their names.
            needs.front().whole += gapBetweenKinds;
            needs.front().least = needs.front().whole;
            needs.back().whole = document_.pageSize().width();
        }
        QList<QTextLength> widths;
        for (const double width : shareWidth(needs, document_.pageSize().width() - 1)) {
            widths.append(QTextLength(QTextLength::FixedLength, width));
        }
        QTextTableFormat format;
        format.setColumnWidthConstraints(widths);
        format.setTopMargin(3);
        format.setHeaderRowCount(table.headings.isEmpty() ? 0 : 1);
        format.setBorder(0);
        format.setCellSpacing(0);
        format.setCellPadding(cellPadding);
        format.setBottomMargin(6);
        return format;
    }

    void fillCell(QTextTableCell cell, const ReportTable& table, const QString& text) const {
        QTextTableCellFormat ground;
        const bool isHeading = cell.row() == 0 && !table.headings.isEmpty();
        ground.setBackground(
            colors().wash(colors().ink, isHeading ? 0.1F : (cell.row() % 2 == 0 ? 0.04F : 0)));
        cell.setFormat(ground);
        QTextBlockFormat format;
        format.setLeftMargin(indentOf(table, cell.column()));
        if (table.columns[cell.column()] == ReportTable::Column::Number) {
            format.setAlignment(Qt::AlignRight);
        }
        QTextCursor cursor = cell.firstCursorPosition();
        cursor.setBlockFormat(format);
        cursor.insertText(inOneBlock(text), cellStyle(table, cell.row(), cell.column()));
    }

    static QString inOneBlock(QString text) { return text.replace('\n', QChar::LineSeparator); }

    void addBlock(const QString& text, const QTextBlockFormat& format,
                  const QTextCharFormat& style) {
        if (std::exchange(isAtUnusedBlock_, false)) {
            cursor_.setBlockFormat(format);
            cursor_.setBlockCharFormat(style);
            widenGapUnderFrame(format.topMargin());
        } else {
            cursor_.insertBlock(format, style);
        }
        cursor_.insertText(inOneBlock(text), style);
    }

    /// A document ignores the margins of a block beside a frame, so the frame takes them on.
    void widenGapUnderFrame(double gap) {
        if (QTextFrame* frame = std::exchange(frameAbove_, nullptr)) {
            QTextFrameFormat format = frame->frameFormat();
            format.setBottomMargin(std::max(gap, format.bottomMargin()));
            frame->setFrameFormat(format);
        }
    }

    void addLeadingCaption(const QString& caption) {
        if (!caption.isEmpty()) {
            addBlock(caption, spacedBlock(8, 3), faintStyle());
            leaders_.append(cursor_.block());
        }
    }

    void openBox(const QColor& ground, double padding) {
        QTextFrameFormat format;
        format.setBackground(ground);
        format.setPadding(padding);
        format.setBottomMargin(6);
        format.setTopMargin(3);
        cursor_.insertFrame(format);
        frameAbove_ = nullptr;
        isAtUnusedBlock_ = true;
    }

    /// A document always has a block after a frame or a table.
    void leaveFrame(QTextFrame* frame) {
        frameAbove_ = frame;
        cursor_.movePosition(QTextCursor::End);
        cursor_.setBlockFormat({});
        isAtUnusedBlock_ = true;
    }

    /// Of its first line, which may be on a later page than the block's own rectangle.
    [[nodiscard]] double topOf(const QTextBlock& block) const {
        const double top = document_.documentLayout()->blockBoundingRect(block).top();
        return top + (block.layout()->lineCount() > 0 ? block.layout()->lineAt(0).y() : 0);
    }

    QTextDocument& document_;
    QTextCursor cursor_;
    FigureObject* figures_;
    QList<QTextBlock> leaders_;
    QTextFrame* frameAbove_ = nullptr;
    bool isAtUnusedBlock_ = true;
};

} // namespace

void fillDocument(QTextDocument& document, const Report& report) {
    DocumentFiller filler(document);
    QTextCursor edit(&document); // One edit, and so one layout.
    edit.beginEditBlock();
    filler.addTitle(report);
    for (const ReportBlock& block : report.blocks) {
        std::visit(filler, block);
    }
    edit.endEditBlock();
    filler.keepLeadersWithTheirFollowers();
}

} // namespace gccai

// A report is plain values. All its text is only text, never markup, and has no character that
// could hide or reorder other text. Each part is bounded as it is added, and says what it left out.
#pragma once

#include <QStringList>

#include <any>
#include <variant>
#include <vector>

namespace gccai {

inline constexpr auto reportImprint = "Made by GCC-AI Workbench " GCC_AI_VERSION;

struct ReportHeading {
    QString text;
    bool isMinor = false; ///< It starts a part of a section.
};

struct ReportParagraph {
    enum class Tone { Plain, Finding, Warning, Aside };
    QString text;
    Tone tone = Tone::Plain;
};

struct ReportList {
    QStringList items;
};

struct ReportTable {
    enum class Column { Text, Number, Digest };
    QString caption;
    QStringList headings; ///< Empty if the first cell of each row names the second.
    QList<QStringList> rows;
    std::vector<Column> columns;
};

struct ReportCode {
    enum class Mark { None, Added, Removed, Place };
    QString caption;
    QStringList lines;
    bool isDiff = false;

    [[nodiscard]] Mark markOf(const QString& line) const;
};

struct ReportFigure {
    QString caption;
    QString description; ///< What it shows, for one who cannot see it.
    std::any data;       ///< One of figure_data.h, or a bootstrap's `Chain`. A view draws it.
};

using ReportBlock =
    std::variant<ReportHeading, ReportParagraph, ReportList, ReportTable, ReportCode, ReportFigure>;

/// Each `add` passes over what is empty. Tables and figures are numbered as they come.
struct Report {
    static constexpr qsizetype mostRows = 60;

    QString title;
    QString subtitle;
    std::vector<ReportBlock> blocks;

    static Report titled(const QString& title, const QString& subtitle);

    void addSection(const QString& heading);
    void addSubsection(const QString& heading);

    void addText(const QString& text);
    void addFinding(const QString& text);
    void addWarning(const QString& text);
    void addAside(const QString& text);
    void addList(const QStringList& items);

    /// Says so if fewer than all are shown. `things` is a plural.
    void addOmission(qsizetype shown, qsizetype total, const QString& things);

    /// The first row holds the headings. A column with nothing in it is dropped.
    void addTable(const QString& caption, const QList<QStringList>& rows,
                  qsizetype most = mostRows);

    /// Each row is a name and its value. One with no value is dropped.
    void addFacts(QList<QStringList> rows);

    void addCode(const QString& caption, const QString& text);

    /// `patch` is the unified diff of one file.
    void addDiff(const QString& caption, const QByteArray& patch);

    /// It is never cut, since half a command is a wrong one.
    void addCommand(const QString& caption, const QString& command);

    void addFigure(const QString& caption, const QString& description, std::any data);

private:
    void addParagraph(const QString& text, ReportParagraph::Tone tone);
    void addLines(const QString& caption, QStringList lines, bool isDiff);
    template <typename Block>
    [[nodiscard]] QString numbered(const QString& noun, const QString& caption) const;
};

} // namespace gccai

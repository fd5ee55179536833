#include "views/native/compare_page.h"

#include "core/files/file_io.h"
#include "views/common/banner.h"
#include "views/common/theme.h"
#include "views/common/widget_kit.h"

#include <QFileInfo>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QTextBlock>

namespace gccai {
namespace {

QWidget* titledPane(const QString& title, QPlainTextEdit* pane) {
    pane->setLineWrapMode(QPlainTextEdit::NoWrap);
    auto* widget = new QWidget;
    QVBoxLayout* column = tightColumn(widget);
    column->addLayout(controlRow({plainLabel(title)}));
    column->addWidget(pane, 1);
    return widget;
}

void showPrinted(QPlainTextEdit* pane, const PrintedExcerpt& excerpt) {
    pane->setPlainText(excerpt.text);
    QList<QTextEdit::ExtraSelection> shaded;
    if (excerpt.markedLine > 0) {
        QTextEdit::ExtraSelection line;
        line.cursor = QTextCursor(pane->document()->findBlockByNumber(excerpt.markedLine - 1));
        line.format.setBackground(colors().wash(colors().bad, 0.25F));
        line.format.setProperty(QTextFormat::FullWidthSelection, true);
        pane->setTextCursor(line.cursor);
        pane->centerCursor();
        shaded << line;
    }
    pane->setExtraSelections(shaded);
}

} // namespace

ComparePage::ComparePage(JobRunner& jobs)
    : lane_(jobs), banner_(new Banner), expected_(makeTextPane("CPython's output")),
      actual_(makeTextPane("The result's output")) {
    auto* fields = new QFormLayout;
    fields->setContentsMargins(6, 6, 6, 6);
    fields->setSpacing(6);
    form_.addWords(*fields, "Arguments", "none", &CompareRequest::arguments);
    form_.addText(*fields, "Input file", "none", &CompareRequest::input);
    auto* sides = new QSplitter;
    sides->addWidget(titledPane("CPython", expected_));
    sides->addWidget(titledPane("The result", actual_));
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(fields);
    column->addWidget(banner_);
    column->addWidget(sides, 1);
    clear();
}

CompareRequest ComparePage::requestFor(const PythonRequest& build) const {
    CompareRequest request = form_.read();
    request.build = build;
    request.directory = QFileInfo(build.program).path();
    resolveGiven({&request.input}, request.directory);
    return request;
}

void ComparePage::start(const PythonRequest& build) {
    clear();
    banner_->say(Banner::Tone::Information, "Building and running…");
    const CompareRequest request = requestFor(build);
    lane_.start(
        {.title = "Compare with CPython",
         .command = request.commandLine(),
         .machineUse = MachineUse::Exclusive},
        [request](JobContext& job) {
            const Outcome<PythonCode> code = translateOrFail(request.build, job);
            return code ? comparePython(request, *code, job) : code.problem();
        },
        [this](const Outcome<PythonComparison>& comparison) { showComparison(comparison); });
}

void ComparePage::clear() {
    lane_.abandon();
    showPrinted(expected_, {});
    showPrinted(actual_, {});
    banner_->say(Banner::Tone::Information,
                 "Compare (Ctrl+R) runs CPython and then the result, in the program's folder.");
}

void ComparePage::showComparison(const Outcome<PythonComparison>& comparison) {
    if (!comparison) {
        return banner_->say(Banner::Tone::Problem, comparison.problem().message);
    }
    banner_->say(comparison->agrees() ? Banner::Tone::Success : Banner::Tone::Problem,
                 comparison->summary());
    showPrinted(expected_, excerptOf(comparison->expected, comparison->firstDifferentLine()));
    showPrinted(actual_, excerptOf(comparison->actual, comparison->firstDifferentLine()));
}

} // namespace gccai

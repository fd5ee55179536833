#include "views/native/compare_page.h"

#include "core/files/file_io.h"
#include "views/common/banner.h"
#include "views/common/diff_editor.h"
#include "views/common/widget_kit.h"

#include <QFileInfo>
#include <QSplitter>

namespace gccai {
namespace {

DiffEditor* makeOutputPane(const QString& name) {
    auto* pane = new DiffEditor(DiffEditor::Syntax::Plain);
    pane->setAccessibleName(name);
    pane->setReadOnly(true);
    pane->labelLines({}); // An excerpt's lines are not those of the output.
    return pane;
}

QWidget* titledPane(const QString& title, DiffEditor* pane) {
    auto* widget = new QWidget;
    QVBoxLayout* column = tightColumn(widget);
    column->addLayout(controlRow({plainLabel(title)}));
    column->addWidget(pane, 1);
    return widget;
}

QByteArray markedLineOf(const PrintedExcerpt& excerpt) {
    return excerpt.text.toUtf8().split('\n').value(excerpt.markedLine - 1);
}

void showPrinted(DiffEditor& pane, DiffEditor::Side side, const PrintedExcerpt& excerpt,
                 const PrintedExcerpt& other) {
    const QByteArray text = excerpt.text.toUtf8();
    qsizetype place = 0;
    for (int line = 1; line < excerpt.markedLine && text.indexOf('\n', place) >= 0; ++line) {
        place = text.indexOf('\n', place) + 1;
    }
    pane.setBuffer({text});
    pane.clearMarks();
    pane.markChange(side, place, markedLineOf(excerpt), markedLineOf(other));
    pane.scrollToLine(pane.lineAt(place));
}

} // namespace

ComparePage::ComparePage(JobRunner& jobs)
    : lane_(jobs), banner_(new Banner), expected_(makeOutputPane("CPython's output")),
      actual_(makeOutputPane("The result's output")) {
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
    showOutputs({}, {});
    banner_->say(Banner::Tone::Information,
                 "Compare (Ctrl+R) runs CPython and then the result, in the program's folder.");
}

void ComparePage::showComparison(const Outcome<PythonComparison>& comparison) {
    if (!comparison) {
        return banner_->say(Banner::Tone::Problem, comparison.problem().message);
    }
    banner_->say(comparison->agrees() ? Banner::Tone::Success : Banner::Tone::Problem,
                 comparison->summary());
    const int line = comparison->firstDifferentLine();
    showOutputs(excerptOf(comparison->expected, line), excerptOf(comparison->actual, line));
}

void ComparePage::showOutputs(const PrintedExcerpt& expected, const PrintedExcerpt& actual) {
    showPrinted(*expected_, DiffEditor::Side::Removed, expected, actual);
    showPrinted(*actual_, DiffEditor::Side::Added, actual, expected);
}

} // namespace gccai

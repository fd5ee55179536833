#include "views/common/diff_view.h"

#include "views/common/diff_editor.h"
#include "views/common/widget_kit.h"

#include <QSettings>
#include <QSplitter>
#include <QStackedLayout>
#include <QTimer>

namespace gccai {
namespace {

using Side = DiffEditor::Side;

constexpr auto inlineKey = "diff/inline";
constexpr int linesAboveHunk = 3;

QByteArray joined(const QByteArrayList& lines, int first, int count) {
    return lines.mid(first, count).join();
}

QByteArray withLineEnd(const QByteArray& text) {
    return text.isEmpty() || text.endsWith('\n') ? text : text + '\n';
}

} // namespace

DiffView::DiffView(const FileChange& change)
    : before_(splitLines(TextBuffer::of(change.before).bytes)),
      proposed_(splitLines(TextBuffer::of(change.after).bytes)),
      hunks_(diffItems(before_, proposed_)), old_(new DiffEditor), new_(new DiffEditor),
      inline_(new DiffEditor), pages_(new QStackedLayout), position_(plainLabel()) {
    old_->setAccessibleName("Before");
    new_->setAccessibleName("After");
    inline_->setAccessibleName("Inline diff");
    old_->setBuffer(TextBuffer::of(change.before));
    new_->setBuffer(TextBuffer::of(change.after));
    auto* sides = new QSplitter;
    sides->addWidget(old_);
    sides->addWidget(new_);
    sides->setSizes({5000, 5000});
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(pages_, 1);
    pages_->addWidget(sides);
    pages_->addWidget(inline_);
    column->insertLayout(0, makeControls());

    for (DiffEditor* editor : {old_, inline_}) {
        editor->setReadOnly(true);
        connect(editor, &DiffEditor::lineChosen, this,
                [this, editor](int line) { chooseHunkAt(line, editor == inline_); });
        connect(editor, &DiffEditor::choiceClicked, this, [this, editor](int line) {
            if ((editor == inline_ ? inlineLines_ : oldLines_).contains(line)) {
                chooseHunkAt(line, editor == inline_);
                toggle_->trigger();
            }
        });
    }
    old_->pairWith(*new_);
    // Scintilla must not be marked while it tells of a change.
    connect(new_, &DiffEditor::textChanged, this, &DiffView::takeTyping, Qt::QueuedConnection);
    refresh();
    QTimer::singleShot(0, this, [this] { chooseHunk(0); });
}

QHBoxLayout* DiffView::makeControls() {
    QAction* previous = makeAction(
        this, "Previous", [this] { chooseHunk(current_ - 1); }, QKeySequence("Shift+F8"));
    QAction* next = makeAction(
        this, "Next", [this] { chooseHunk(current_ + 1); }, QKeySequence("F8"));
    toggle_ = makeAction(
        this, {}, [this] { toggleHunk(); }, QKeySequence("F9"));
    auto* showsInline = new QAction("Inline", this);
    showsInline->setCheckable(true);
    connect(showsInline, &QAction::toggled, this, [this](bool isInline) {
        pages_->setCurrentIndex(isInline ? 1 : 0);
        QSettings().setValue(inlineKey, isInline);
        chooseHunk(current_);
    });
    showsInline->setChecked(QSettings().value(inlineKey).toBool());
    for (QAction* action : {previous, next, toggle_}) {
        action->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    }
    return controlRow({buttonFor(previous), buttonFor(next), buttonFor(toggle_), position_,
                       buttonFor(showsInline)},
                      position_);
}

QByteArray DiffView::result() const {
    return new_->buffer().fileBytes();
}

void DiffView::setReadOnly(bool readOnly) {
    new_->setReadOnly(readOnly);
    refresh();
}

void DiffView::takeTyping() {
    if (new_->buffer().bytes == takenText()) {
        return;
    }
    proposed_ = splitLines(new_->buffer().bytes);
    hunks_ = diffItems(before_, proposed_);
    leftOut_.clear();
    wasTyped_ = true;
    refresh();
    emit edited();
}

void DiffView::chooseHunk(int index) {
    if (oldLines_.isEmpty()) {
        return;
    }
    current_ = static_cast<int>((index + oldLines_.size()) % oldLines_.size());
    old_->scrollToLine(std::max(1, oldLines_[current_] - linesAboveHunk));
    old_->goToLine(oldLines_[current_]);
    old_->levelTwin();
    inline_->scrollToLine(std::max(1, inlineLines_[current_] - linesAboveHunk));
    inline_->goToLine(inlineLines_[current_]);
    refreshControls();
}

void DiffView::chooseHunkAt(int line, bool isInline) {
    const QList<int>& starts = isInline ? inlineLines_ : oldLines_;
    current_ =
        std::max(0, static_cast<int>(std::ranges::upper_bound(starts, line) - starts.begin()) - 1);
    refreshControls();
}

void DiffView::toggleHunk() {
    if (!leftOut_.remove(current_)) {
        leftOut_.insert(current_);
    }
    new_->setBuffer({takenText(), new_->buffer().byteOrderMark});
    refresh();
    emit edited();
}

QByteArray DiffView::takenText() const {
    std::vector<Hunk> taken;
    for (int index = 0; index < std::ssize(hunks_); ++index) {
        if (!leftOut_.contains(index)) {
            taken.push_back(hunks_[index]);
        }
    }
    return applyHunks(before_, proposed_, taken);
}

void DiffView::refresh() {
    markSides();
    fillInline();
    refreshControls();
}

void DiffView::refreshControls() {
    const int count = static_cast<int>(hunks_.size());
    current_ = std::clamp(current_, 0, std::max(0, count - 1));
    toggle_->setText(leftOut_.contains(current_) ? "Take hunk" : "Reject hunk");
    toggle_->setEnabled(count > 0 && !new_->isReadOnly());
    position_->setText(count == 0 ? "No change"
                                  : QString("Hunk %1 of %2").arg(current_ + 1).arg(count));
}

void DiffView::markSides() {
    old_->clearMarks();
    new_->clearMarks();
    oldLines_.clear();
    qsizetype oldPlace = 0;
    qsizetype newPlace = 0;
    int passed = 0;
    for (int index = 0; index < std::ssize(hunks_); ++index) {
        const Hunk& hunk = hunks_[index];
        const qsizetype same = joined(before_, passed, hunk.oldFirst - passed).size();
        oldPlace += same;
        newPlace += same;
        passed = hunk.oldFirst;
        oldLines_.append(old_->lineAt(oldPlace));
        old_->markChoice(oldPlace, !leftOut_.contains(index));
        if (leftOut_.contains(index)) {
            continue;
        }
        const QByteArray removed = joined(before_, hunk.oldFirst, hunk.oldCount);
        const QByteArray added = joined(proposed_, hunk.newFirst, hunk.newCount);
        old_->markChange(Side::Removed, oldPlace, removed, added);
        new_->markChange(Side::Added, newPlace, added, removed);
        oldPlace += removed.size();
        newPlace += added.size();
        passed += hunk.oldCount;
        old_->pad(oldPlace, hunk.newCount - hunk.oldCount);
        new_->pad(newPlace, hunk.oldCount - hunk.newCount);
    }
}

void DiffView::fillInline() {
    struct Piece {
        qsizetype place;
        QByteArray removed;
        QByteArray added;
    };
    std::vector<Piece> pieces;
    QByteArray text;
    QStringList numbers;
    int passed = 0;
    const auto copyOldLinesUpTo = [&](qsizetype end) {
        for (; passed < end; ++passed) {
            text += withLineEnd(before_[passed]);
            numbers << QString::number(passed + 1);
        }
    };
    for (int index = 0; index < std::ssize(hunks_); ++index) {
        const Hunk& hunk = hunks_[index];
        copyOldLinesUpTo(hunk.oldFirst);
        pieces.push_back({text.size()});
        if (!leftOut_.contains(index)) {
            pieces.back().removed = withLineEnd(joined(before_, hunk.oldFirst, hunk.oldCount));
            pieces.back().added = withLineEnd(joined(proposed_, hunk.newFirst, hunk.newCount));
            copyOldLinesUpTo(hunk.oldFirst + hunk.oldCount);
            text += pieces.back().added;
            numbers += QStringList(hunk.newCount, QString());
        }
    }
    copyOldLinesUpTo(before_.size());
    inline_->setBuffer({text});
    inline_->clearMarks();
    inline_->labelLines(numbers);
    inlineLines_.clear();
    for (const Piece& piece : pieces) {
        inline_->markChoice(piece.place, !leftOut_.contains(static_cast<int>(inlineLines_.size())));
        inlineLines_.append(inline_->lineAt(piece.place));
        inline_->markChange(Side::Removed, piece.place, piece.removed, piece.added);
        inline_->markChange(Side::Added, piece.place + piece.removed.size(), piece.added,
                            piece.removed);
    }
}

} // namespace gccai

#include "views/passes/diff_pane.h"

#include "views/common/widget_kit.h"
#include "views/passes/ir_text.h"

namespace gccai {
namespace {

using Lines = std::vector<DiffLine>;
using Side = DiffLine::Side;

/// Virtual operands go above their statement, and a virtual PHI below its block's header.
Lines withMemory(const Lines& lines) {
    Lines all;
    for (const DiffLine& line : lines) {
        all.push_back(line);
        if (!line.row->memory.isEmpty()) {
            DiffLine memory = line;
            memory.text = "  " + line.row->memory;
            all.insert(all.end() - (line.row->kind == RowKind::Header ? 0 : 1), memory);
        }
    }
    return all;
}

/// Padded, so that the lines that both have stay level.
std::pair<Lines, Lines> splitSides(const Lines& lines) {
    Lines earlier;
    Lines later;
    const auto level = [&] {
        earlier.resize(std::max(earlier.size(), later.size()));
        later.resize(earlier.size());
    };
    for (const DiffLine& line : lines) {
        if (line.side == Side::Both) {
            level();
        }
        if (line.side != Side::After) {
            earlier.push_back(line);
        }
        if (line.side != Side::Before) {
            later.push_back(line);
        }
    }
    level();
    return {earlier, later};
}

/// In a translation every line is new, and marking them all would say nothing.
Lines unmarked(Lines lines) {
    for (DiffLine& line : lines) {
        line.side = Side::Both;
    }
    return lines;
}

QWidget* namedColumn(QLabel* name, IrText* text) {
    auto* widget = new QWidget;
    name->setContentsMargins(6, 2, 6, 2);
    QVBoxLayout* column = tightColumn(widget);
    column->addWidget(name);
    column->addWidget(text, 1);
    return widget;
}

} // namespace

DiffPane::DiffPane()
    : earlierName_(plainLabel()), laterName_(plainLabel()), earlier_(new IrText("Earlier code")),
      later_(new IrText("Code")) {
    earlierColumn_ = namedColumn(earlierName_, earlier_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(earlierColumn_, 1);
    row->addWidget(namedColumn(laterName_, later_), 1);
    for (const IrText* text : {earlier_, later_}) {
        connect(text, &IrText::sourceLineChosen, this, &DiffPane::sourceLineChosen);
    }
    later_->pairWith(*earlier_);
    setFocusProxy(later_);
    setSideBySide(false);
}

void DiffPane::showDiff(std::shared_ptr<const CodeDiff> diff, const QString& before,
                        const QString& after) {
    const std::shared_ptr<const CodeDiff> stillShown = std::exchange(diff_, std::move(diff));
    earlierName_->setText(before);
    laterName_->setText(after);
    refill();
}

void DiffPane::setSideBySide(bool sideBySide) {
    sideBySide_ = sideBySide;
    earlierColumn_->setVisible(sideBySide);
    laterName_->setVisible(sideBySide);
    refill();
}

void DiffPane::setShowsMemory(bool showsMemory) {
    showsMemory_ = showsMemory;
    refill();
}

void DiffPane::emphasise(int sourceLine, bool scrolls) {
    sourceLine_ = sourceLine;
    for (IrText* text : {earlier_, later_}) {
        text->emphasise(sourceLine);
    }
    if (scrolls) {
        later_->reveal([sourceLine](const DiffLine& line) {
            return line.row != nullptr && line.row->comesFrom(sourceLine);
        });
    }
}

void DiffPane::revealBlock(int before, int after) {
    const bool hasGone = after < 0;
    (hasGone && sideBySide_ ? earlier_ : later_)->reveal([=](const DiffLine& line) {
        return line.row != nullptr && line.row->kind == RowKind::Header &&
               (line.side == Side::Before) == hasGone && line.block == (hasGone ? before : after);
    });
}

void DiffPane::refill() {
    Lines later = diff_ ? diff_->lines() : Lines();
    later = showsMemory_ ? withMemory(later) : std::move(later);
    Lines earlier;
    const bool isTranslation = diff_ && diff_->isTranslation();
    if (sideBySide_) {
        std::tie(earlier, later) = splitSides(later);
    } else if (isTranslation) {
        std::erase_if(later, [](const DiffLine& line) { return line.side == Side::Before; });
    }
    earlier_->showLines(isTranslation ? unmarked(earlier) : earlier,
                        diff_ ? diff_->before().form : Form::Gimple, false);
    later_->showLines(isTranslation ? unmarked(std::move(later)) : std::move(later),
                      diff_ ? diff_->after().form : Form::Gimple, !sideBySide_);
    emphasise(sourceLine_, false);
    revealChange();
    later_->levelTwin();
}

/// The chosen source line's change if it has one, and otherwise the first.
void DiffPane::revealChange() {
    const auto isChosen = [this](const DiffLine& line) {
        return line.row != nullptr && line.row->comesFrom(sourceLine_);
    };
    const auto isChange = [](const DiffLine& line) {
        return line.row == nullptr || line.side != Side::Both;
    };
    if (!later_->reveal([&](const DiffLine& line) { return isChosen(line) && isChange(line); }) &&
        !later_->reveal(isChange) && !later_->reveal(isChosen) && diff_ && diff_->changed()) {
        later_->scrollToLine(1);
    }
}

} // namespace gccai

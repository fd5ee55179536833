#include "views/native/code_column.h"

#include "views/common/widget_kit.h"
#include "views/native/linked_text.h"

namespace gccai {

CodeColumn::CodeColumn(const QString& name) : title_(plainLabel()), text_(new LinkedText(name)) {
    title_->setAccessibleName(name);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(controlRow({title_}, title_));
    column->addWidget(text_, 1);
    connect(text_, &LinkedText::sourceLineChosen, this, &CodeColumn::sourceLineChosen);
}

void CodeColumn::showCode(const MachineCode& code, bool fromTheTop) {
    title_->setText(code.problem.isEmpty() ? code.title : code.problem);
    text_->showLines(code.lines);
    if (fromTheTop) {
        text_->scrollToLine(1);
    }
}

void CodeColumn::emphasise(const std::vector<int>& sourceLines) {
    text_->emphasise(sourceLines);
}

} // namespace gccai

#include "views/passes/function_box.h"

#include "core/ir/function_lookup.h"
#include "views/shell/session.h"

#include <QLineEdit>

namespace gccai {

FunctionBox::FunctionBox(Session& session) : session_(session) {
    setAccessibleName("Function");
    setEditable(true);
    setInsertPolicy(NoInsert);
    setCompleter(nullptr);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
    setMaxVisibleItems(24);
    lineEdit()->setPlaceholderText("Function");
    lineEdit()->setAccessibleName("Function name");
    connect(lineEdit(), &QLineEdit::returnPressed, this,
            [this] { choose(currentText().trimmed()); });
    connect(this, &QComboBox::activated, this,
            [this](int index) { choose(itemData(index).toString()); });
    connect(&session, &Session::selectionChanged, this, &FunctionBox::followSelection);
}

void FunctionBox::showPopup() {
    const QString text = currentText();
    clear();
    if (const InspectedUnit* unit =
            session_.inspection().result().findUnit(session_.selection().unit)) {
        for (const FunctionRecord& function : *unit->functions) {
            if (!function.inSystemHeader) {
                addItem(function.signature, unit->label + ':' + function.symbol);
            }
        }
    }
    setCurrentIndex(findText(text));
    setEditText(text);
    QComboBox::showPopup();
}

void FunctionBox::followSelection() {
    const FunctionRecord* function = session_.selectedFunction();
    clear();
    setEditText(function != nullptr ? function->signature : QString());
    lineEdit()->setCursorPosition(0);
}

void FunctionBox::choose(const QString& name) {
    const FunctionRows rows = session_.inspection().result().functions();
    FunctionRows found = functionsCalled(rows, session_.selection().unit + ':' + name);
    found = found.empty() ? functionsCalled(rows, name) : found;
    if (found.size() == 1) {
        session_.select(Selection::of(*found.front()));
    } else if (!name.isEmpty()) {
        emit unknownNameTyped(name);
    }
}

} // namespace gccai

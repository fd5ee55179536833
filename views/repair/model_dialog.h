#pragma once

#include "core/models/model.h"
#include "core/repair/repair_case.h"
#include "views/common/form_bindings.h"

#include <QDialog>

class QPlainTextEdit;

namespace gccai {

class Banner;

/// Chooses a model, and shows exactly what would be sent to it. Nothing is sent unless it is
/// accepted.
class ModelDialog : public QDialog {
    Q_OBJECT

public:
    ModelDialog(Diagnosis diagnosis, int maxAttempts, QWidget* parent);

    [[nodiscard]] ModelSettings settings() const { return bindings_.read(); }
    void accept() override;

private:
    void addSettings(QFormLayout& form);
    void refresh();

    Diagnosis diagnosis_;
    int maxAttempts_;
    FormBindings<ModelSettings> bindings_;
    Banner* banner_;
    QPlainTextEdit* text_;
    QPlainTextEdit* body_;
    QPushButton* send_ = nullptr;
};

} // namespace gccai

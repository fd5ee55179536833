#pragma once

#include "core/lab/lab_request.h"
#include "views/common/form_bindings.h"

#include <QWidget>

class QDialog;

namespace gccai {

/// The settings of an experiment, apart from its program and its candidates. The common ones are in
/// sight, and the rest in a dialog.
class LabForm : public QWidget {
    Q_OBJECT

public:
    LabForm();

    [[nodiscard]] LabRequest request() const { return bindings_.read(); }
    void setRequest(const LabRequest& request) { bindings_.show(request); }
    void showAllSettings();

signals:
    /// The way to build the program changed.
    void recipeChanged();

private:
    void addObjective(QFormLayout& form);
    void addRarerSettings();

    FormBindings<LabRequest> bindings_;
    QDialog* dialog_;
};

} // namespace gccai

#pragma once

#include "bootstrap/bootstrap_job.h"
#include "views/common/form_bindings.h"

namespace gccai {

/// The seeds, the two teaching switches, and a dialog for triples, the way and the recipe.
class BootstrapForm : public QWidget {
    Q_OBJECT

public:
    BootstrapForm();

    [[nodiscard]] BootstrapRequest request() const;
    void setRequest(const BootstrapRequest& request);

private:
    QDialog* makeRecipeDialog();

    FormBindings<BootstrapRequest> bindings_;
    QCheckBox* everyTarget_;
};

} // namespace gccai

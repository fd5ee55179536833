#pragma once

#include "core/project/configuration.h"
#include "views/common/form_bindings.h"

#include <QDialog>

namespace gccai {

/// Asks how the second build differs: in flags, in compiler or by a policy.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    explicit CompareDialog(QWidget* parent);

    void accept() override;

signals:
    void chosen(const gccai::Configuration& other);

private:
    FormBindings<Configuration> bindings_;
};

} // namespace gccai

#pragma once

#include "core/repair/repair_request.h"
#include "views/common/form_bindings.h"

#include <QWidget>

namespace gccai {

/// What to repair and how to test it, apart from the program and the model.
class RepairForm : public QWidget {
    Q_OBJECT

public:
    RepairForm();

    /// Its paths are made absolute from `directory`.
    [[nodiscard]] RepairRequest request(const QString& directory) const;
    void setRequest(const RepairRequest& request) { bindings_.show(request); }
    void reset() { setRequest({}); }

private:
    QDialog* makeTestDialog();

    FormBindings<RepairRequest> bindings_;
};

} // namespace gccai

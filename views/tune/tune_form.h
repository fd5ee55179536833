#pragma once

#include "core/tune/tune_request.h"
#include "views/common/form_bindings.h"

#include <QWidget>

class QDialog;

namespace gccai {

/// The settings of a search, apart from its program. The common ones are in a strip, and the rest
/// in a dialog.
class TuneForm : public QWidget {
    Q_OBJECT

public:
    TuneForm();

    [[nodiscard]] TuneRequest request() const { return bindings_.read(); }
    void setRequest(const TuneRequest& request) { bindings_.show(request); }
    void showAllSettings();

private:
    void addRarerSettings();

    FormBindings<TuneRequest> bindings_;
    QDialog* dialog_;
};

} // namespace gccai

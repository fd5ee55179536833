#pragma once

#include "native/python/freeze/freeze_job.h"
#include "views/common/form_bindings.h"

namespace gccai {

/// Where a frozen bundle goes, and what it carries besides the program's imports.
class BundleForm : public QWidget {
    Q_OBJECT

public:
    BundleForm();

    /// Its paths are made absolute from `folder`.
    [[nodiscard]] FreezeRequest read(const QString& folder) const;
    void reset();

signals:
    void changed();

private:
    FormBindings<FreezeRequest> form_;
};

} // namespace gccai

#include "views/native/bundle_form.h"

#include "core/files/file_io.h"

namespace gccai {

BundleForm::BundleForm() {
    auto* fields = new QFormLayout(this);
    form_.addText(*fields, "Bundle's folder", "beside the program", &FreezeRequest::output);
    form_.addWords(*fields, "Dynamic imports", "modules", &FreezeRequest::includes);
    form_.addWords(*fields, "Imports to skip", "modules", &FreezeRequest::excludes);
    form_.addWords(*fields, "Data", "files and folders within the program's", &FreezeRequest::data);
    form_.addWords(*fields, "Distributions", "requirements, as requests>=2",
                   &FreezeRequest::distributions);
    form_.addWords(*fields, "Wheel folders", "before what is installed",
                   &FreezeRequest::wheelFolders);
    form_.addText(*fields, "Runtime", "another target's CPython, as a folder or an archive",
                  &FreezeRequest::runtime);
    QCheckBox* compact =
        form_.makeSwitch("Leave out tests and build-only files", &FreezeRequest::compact);
    fields->addRow("Compact", compact);
    connect(compact, &QCheckBox::clicked, this, &BundleForm::changed);
    for (const QLineEdit* edit : findChildren<QLineEdit*>()) {
        connect(edit, &QLineEdit::editingFinished, this, &BundleForm::changed);
    }
}

FreezeRequest BundleForm::read(const QString& folder) const {
    FreezeRequest request = form_.read();
    resolveGiven({&request.output, &request.runtime}, folder);
    for (QStringList* paths : {&request.data, &request.wheelFolders}) {
        for (QString& path : *paths) {
            path = resolvePath(path, folder);
        }
    }
    return request;
}

void BundleForm::reset() {
    form_.show({});
}

} // namespace gccai

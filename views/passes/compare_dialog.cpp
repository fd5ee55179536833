#include "views/passes/compare_dialog.h"

#include "core/policy/policy_check.h"
#include "views/common/widget_kit.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>

namespace gccai {

CompareDialog::CompareDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle("Compare with another build");
    auto* form = new QFormLayout(this);
    bindings_.addWords(*form, "Added flags", "Such as -O3, or -fno-inline", &Configuration::flags);
    bindings_.addText(*form, "Other compiler", "The same one", &Configuration::compiler);
    QLineEdit* policy = bindings_.addText(*form, "Policy file", "None", &Configuration::policyFile);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* compare = buttons->addButton("Compare them", QDialogButtonBox::AcceptRole);
    connect(buttons->addButton("Choose a policy…", QDialogButtonBox::ActionRole),
            &QPushButton::clicked, this, [this, policy] {
                const QString path = QFileDialog::getOpenFileName(this, "Choose a policy");
                policy->setText(path.isEmpty() ? policy->text() : path);
            });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
    compare->setDefault(true); // It holds only once the button is in the dialog.
    setMinimumWidth(480);
}

void CompareDialog::accept() {
    Configuration other = bindings_.read();
    other.name = (QStringList{QFileInfo(other.compiler).fileName()} + other.flags +
                  QStringList{QFileInfo(other.policyFile).fileName()})
                     .join(' ')
                     .simplified();
    Outcome<QString> policy =
        other.policyFile.isEmpty() ? QString() : readPolicyFile(other.policyFile);
    if (other.name.isEmpty()) {
        policy = failure("Give flags, a compiler or a policy for the other build.");
    }
    if (!policy) {
        return showProblem(this, policy.problem());
    }
    other.policy = *policy;
    QDialog::accept();
    emit chosen(other);
}

} // namespace gccai

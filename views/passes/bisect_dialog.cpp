#include "views/passes/bisect_dialog.h"

#include "views/common/banner.h"
#include "views/common/widget_kit.h"
#include "views/shell/session.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QPushButton>

namespace gccai {

BisectDialog::BisectDialog(Session& session, QWidget* parent)
    : QDialog(parent), session_(session), lane_(session.jobs()), result_(new Banner) {
    setWindowTitle("Bisect");
    auto* form = new QFormLayout(this);
    QLabel* purpose = plainLabel("For a program that works at -O0 and fails with its present "
                                 "flags: find the pass and the function that turn it.");
    purpose->setWordWrap(true);
    form->addRow(purpose);
    bindings_.addText(*form, "Test command", "With {binary}. Empty: it must behave as at -O0",
                      &BisectRequest::testCommand);
    for (const auto& [label, hint, member] :
         {std::tuple("File with main", "Needed only if several have one", &BuildRecipe::mainFile),
          std::tuple("Build command", "Empty: the files are compiled here", &BuildRecipe::command),
          std::tuple("What it makes", "A path from the project's folder", &BuildRecipe::binary)}) {
        bindings_.addText(*form, label, hint,
                          [member = member](BisectRequest& request) -> QString& {
                              return request.recipe.*member;
                          });
    }
    form->addRow(result_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    runButton_ = buttons->addButton("Find it", QDialogButtonBox::ActionRole);
    connect(runButton_, &QPushButton::clicked, this, &BisectDialog::runOrCancel);
    connect(buttons->addButton("Copy as command", QDialogButtonBox::ActionRole),
            &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(request().commandLine()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
    runButton_->setDefault(true);
    resize(760, 340);
    connect(&session, &Session::projectChanged, this, [this] {
        lane_.abandon();
        bindings_.show({});
        showResult(failure({}));
    });
}

void BisectDialog::showRun(const QString& directory) {
    show();
    if (!lane_.isBusy()) {
        lane_.start(
            {}, [directory](JobContext& /*job*/) { return loadBisect(directory); },
            [this](const Outcome<BisectResult>& result) { showResult(result); });
    }
}

BisectRequest BisectDialog::request() const {
    BisectRequest request = bindings_.read();
    request.recipe.program = session_.program();
    return request;
}

void BisectDialog::runOrCancel() {
    if (lane_.isBusy()) {
        return lane_.cancel();
    }
    if (const Outcome<> trusted = session_.checkTrusted(); !trusted) {
        return showResult(trusted.problem());
    }
    result_->say(Banner::Tone::Information, "Bisecting. The Jobs dock lists each build.");
    runButton_->setText("Stop");
    lane_.start(
        {.title = "Bisect", .command = request().commandLine()},
        [request = request()](JobContext& job) { return runBisect(request, job); },
        [this](const Outcome<BisectResult>& result) { showResult(result); });
}

void BisectDialog::showResult(const Outcome<BisectResult>& result) {
    runButton_->setText("Find it");
    if (!result) {
        return result_->say(result.cancelled() ? Banner::Tone::Information : Banner::Tone::Problem,
                            result.problem().message);
    }
    std::vector<Banner::Choice> choices;
    if (!result->culprits.empty() && !result->culprits.front().symbol.isEmpty()) {
        choices.push_back({"Show the pass", [this, culprit = result->culprits.front()] {
                               hide();
                               emit culpritChosen(culprit);
                           }});
    }
    if (result->isCured) {
        choices.push_back({"Add to the policy", [this, policy = result->policy] {
                               hide();
                               emit session_.rulesOffered(policy);
                           }});
    }
    result_->say(choices.empty() ? Banner::Tone::Information : Banner::Tone::Success,
                 result->report(), choices);
}

} // namespace gccai

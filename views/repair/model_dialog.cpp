#include "views/repair/model_dialog.h"

#include "core/files/wording.h"
#include "core/repair/model_prompt.h"
#include "views/common/banner.h"
#include "views/common/widget_kit.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTabWidget>

namespace gccai {
namespace {

using Provider = ModelSettings::Provider;

} // namespace

ModelDialog::ModelDialog(Diagnosis diagnosis, int maxAttempts, QWidget* parent)
    : QDialog(parent), diagnosis_(std::move(diagnosis)), maxAttempts_(maxAttempts),
      banner_(new Banner), text_(makeTextPane("Prompt")), body_(makeTextPane("Exact request")) {
    setWindowTitle("Ask a model");
    resize(760, 620);
    auto* form = new QFormLayout;
    addSettings(*form);
    auto* tabs = new QTabWidget;
    tabs->addTab(text_, "What it reads");
    tabs->addTab(body_, "The exact request");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    send_ = buttons->addButton("Send", QDialogButtonBox::AcceptRole);
    // Enter in a box must not send the user's code.
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(banner_);
    column->addWidget(tabs, 1);
    column->addWidget(buttons);

    const QSettings saved;
    bindings_.show(
        {.provider = saved.value("model/provider") == "chat" ? Provider::Chat : Provider::Gemini,
         .name = saved.value("model/name").toString(),
         .url = saved.value("model/url").toString()});
    for (const QLineEdit* edit : findChildren<QLineEdit*>()) {
        connect(edit, &QLineEdit::textChanged, this, &ModelDialog::refresh);
    }
    connect(findChild<QComboBox*>(), &QComboBox::currentIndexChanged, this, &ModelDialog::refresh);
    refresh();
}

void ModelDialog::addSettings(QFormLayout& form) {
    auto* provider = new QComboBox;
    provider->setAccessibleName("Service");
    provider->addItems({"Gemini, with the key in GEMINI_API_KEY",
                        "A chat-completions server, such as llama.cpp or Ollama"});
    form.addRow("Service", provider);
    bindings_.bind(
        [provider](ModelSettings& model) {
            model.provider = static_cast<Provider>(provider->currentIndex());
        },
        [provider](ModelSettings& model) {
            provider->setCurrentIndex(static_cast<int>(model.provider));
        });
    bindings_.addText(form, "Server",
                      "Google's for Gemini; otherwise such as http://localhost:8080",
                      &ModelSettings::url);
    bindings_.addText(form, "Model",
                      QString("%1 for Gemini; otherwise the server's own").arg(defaultGeminiModel),
                      &ModelSettings::name);
}

void ModelDialog::refresh() {
    const Outcome<Excerpt> excerpt = chooseExcerpt(diagnosis_);
    const Prompt prompt = excerpt ? composePrompt(*excerpt, diagnosis_, {}) : Prompt();
    text_->setPlainText(prompt.instructions + "\n\n" + prompt.question);
    const Outcome<ModelRequest> request = firstModelRequest(settings(), diagnosis_);
    body_->setPlainText(request ? QString::fromUtf8(request->body) : QString());
    send_->setEnabled(static_cast<bool>(request));
    if (!request) {
        return banner_->say(Banner::Tone::Problem, request.problem().message);
    }
    const QString later =
        maxAttempts_ == 1
            ? QString()
            : QString(" If the reply is rejected, up to %1 follow, each with the reason: GCC's "
                      "messages, a stack, the test's output, or another file that has errors.")
                  .arg(counted(maxAttempts_ - 1, "more question"));
    banner_->say(Banner::Tone::Information,
                 QString("Send posts these %1 to %2.%3")
                     .arg(counted(request->body.size(), "byte"), request->url, later));
}

void ModelDialog::accept() {
    const ModelSettings model = settings();
    QSettings saved;
    saved.setValue("model/provider", providerNames().at(static_cast<int>(model.provider)));
    saved.setValue("model/name", model.name);
    saved.setValue("model/url", model.url);
    QDialog::accept();
}

} // namespace gccai

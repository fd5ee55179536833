#include "views/native/native_mode.h"

#include "core/project/python_files.h"
#include "views/native/c_page.h"
#include "views/native/python_page.h"
#include "views/shell/welcome_page.h"

#include <QAction>
#include <QStackedLayout>

namespace gccai {

NativeMode::NativeMode(Session& session)
    : session_(session), c_(new CPage(session)), python_(new PythonPage(session)),
      states_(new QStackedLayout(this)) {
    setWindowTitle("Native");
    states_->addWidget(new WelcomePage(
        session, "Follow C and Python through our own compiler",
        "See a function after each of selfcc's passes, as machine code for six targets, and the "
        "bytes of the executable.",
        {"targets", "specialise", "serial", "python/planets.py", "python/hidden_notes.py"}));
    states_->addWidget(c_);
    states_->addWidget(python_);
    addActions(c_->actions() + python_->actions());
    connect(python_, &PythonPage::modeRequested, this, &NativeMode::modeRequested);
    connect(&session, &Session::selectionChanged, this, &NativeMode::showLanguage);
    showLanguage();
}

void NativeMode::showLanguage() {
    const bool isPython = isPythonFile(session_.selection().file);
    if (isPython) {
        states_->setCurrentWidget(python_);
    } else if (session_.hasProject()) {
        states_->setCurrentWidget(c_);
    }
    for (QAction* action : actions()) {
        action->setVisible(python_->actions().contains(action) == isPython);
    }
}

QString NativeMode::commandLine() const {
    return states_->currentWidget() == python_ ? python_->commandLine() : c_->commandLine();
}

void NativeMode::saveLayout(QSettings& settings) const {
    c_->saveLayout(settings);
    python_->saveLayout(settings);
}

void NativeMode::restoreLayout(const QSettings& settings) {
    c_->restoreLayout(settings);
    python_->restoreLayout(settings);
}

void NativeMode::showUsualBuild(bool specialises) {
    c_->showUsualBuild(specialises);
}

} // namespace gccai

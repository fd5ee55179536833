// What PythonPage's buttons do, and the command that does the same.

#include "core/files/wording.h"
#include "native/python/jobs/python_build.h"
#include "views/common/banner.h"
#include "views/common/widget_kit.h"
#include "views/native/code_page.h"
#include "views/native/compare_page.h"
#include "views/native/function_follower.h"
#include "views/native/python_page.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace gccai {

void PythonPage::makeActions() {
    buildAction_ = makeAction(this, "&Build…",
                              [this] { request().route == Route::Freeze ? freeze() : build(); });
    buildAction_->setShortcuts(QKeySequence::listFromString("Ctrl+S; Ctrl+B"));
    compareAction_ = makeAction(
        this, "&Compare", [this] { compare(); }, QKeySequence("Ctrl+R"));
    compareAction_->setToolTip("Run the result beside CPython (Ctrl+R)");
    openMenu_ = new QMenu("&Open the C", this);
    openMenu_->addAction("In &Inspect", [this] { openCode("inspect"); });
    openMenu_->addAction("In the &Lab", [this] { openCode("lab"); });
    copyMenu_ = makeCopyMenu();
    addActions(
        {buildAction_, compareAction_, openMenu_->menuAction(), copyMenu_->menuAction(),
         makeAction(
             this, "&Previous pass", [this] { codePage_->step(-1); }, QKeySequence("Shift+F8")),
         makeAction(
             this, "&Next pass", [this] { codePage_->step(1); }, QKeySequence("F8")),
         makeAction(
             this, "Choose a f&unction", [this] { functions_->setFocus(); },
             QKeySequence("Ctrl+F"))});
}

QMenu* PythonPage::makeCopyMenu() {
    auto* menu = new QMenu("Cop&y as command", this);
    const auto add = [menu](const QString& text, const std::function<QString()>& command) {
        menu->addAction(text, [command] { QApplication::clipboard()->setText(command()); });
    };
    add("The command that &plans", [this] { return request().planCommand() + " --types"; });
    add("The command that &shows the code", [this] { return codeCommand(); });
    add("The command that &builds", [this] { return request().buildCommand(outputPath()); });
    add("The command that &compares",
        [this] { return compare_->requestFor(request()).commandLine(); });
    add("The command that &writes the C", [this] {
        const PythonRequest portable{.program = program_, .route = Route::PortableC};
        return portable.buildCommand(usualOutput(portable));
    });
    return menu;
}

void PythonPage::updateActions() {
    const Route route = request().route;
    const bool isReady = !codeLane_.isBusy() && code_ && !code_->isRefused() && verdict().canTake();
    buildAction_->setText(route == Route::Freeze      ? "&Freeze"
                          : route == Route::PortableC ? "&Save…"
                                                      : "&Build…");
    buildAction_->setToolTip("Write what this route makes (Ctrl+S)");
    buildAction_->setEnabled(isReady);
    compareAction_->setEnabled(isReady);
    for (QAction* action : openMenu_->actions()) {
        action->setEnabled(isReady && (route == Route::Native || route == Route::PortableC));
    }
    target_->setEnabled(route != Route::PortableC);
}

QString PythonPage::outputPath() const {
    const PythonRequest wanted = request();
    const bool isGiven = wanted.route == Route::Freeze && !wanted.bundle.output.isEmpty();
    return isGiven ? wanted.bundle.output : usualOutput(wanted);
}

QString PythonPage::codeCommand() const {
    if (codePage_->isHidden()) {
        return request().planCommand();
    }
    QStringList options;
    addOption(options, "--function", follower_->function(), QString());
    return request().commandLine("show", options);
}

QString PythonPage::commandLine() const {
    if (pages_->currentWidget() == compare_) {
        return compare_->requestFor(request()).commandLine();
    }
    const bool showsCode = pages_->currentIndex() == 0 && request().route != Route::Freeze;
    return showsCode ? codeCommand() : request().buildCommand(outputPath());
}

void PythonPage::build() {
    const PythonRequest wanted = request();
    const QString needs = code_->needs; // The code may change behind the dialog.
    const bool isC = wanted.route == Route::PortableC;
    const QString path = QFileDialog::getSaveFileName(
        this, isC ? "Save the C, or a container of it" : "Save the executable", outputPath(),
        isC ? "C or a container (*.c *.py2cbin)" : "");
    if (path.isEmpty()) {
        return;
    }
    buildLane_.start(
        {.title = "Build " + QFileInfo(path).fileName(), .command = wanted.buildCommand(path)},
        [wanted, path](JobContext& job) {
            const Outcome<PythonCode> code = translateOrFail(wanted, job);
            return code ? buildPython(*code, path, formOf(wanted.route, path), job)
                        : code.problem();
        },
        [this, needs](const Outcome<WrittenFile>& file) {
            banner_->say(file ? Banner::Tone::Success : Banner::Tone::Problem,
                         file ? QString("Wrote %1: %2. %3")
                                    .arg(file->path, counted(file->bytes, "byte"), needs)
                              : file.problem().message);
        });
}

void PythonPage::freeze() {
    buildLane_.start(
        {.title = "Freeze " + QFileInfo(program_).fileName(),
         .command = request().buildCommand(outputPath())},
        [wanted = request().forFreezing(outputPath())](JobContext& job) {
            return runFreeze(wanted, job);
        },
        [this](const Outcome<FreezeResult>& frozen) {
            if (!frozen) {
                return banner_->say(Banner::Tone::Problem, frozen.problem().message);
            }
            banner_->say(Banner::Tone::Success, "Frozen. Run " + frozen->launcher);
            reasons_->setPlainText(frozen->summary() + '\n' + frozen->notes.join('\n'));
        });
}

void PythonPage::compare() {
    pages_->setCurrentWidget(compare_);
    compare_->start(request());
}

void PythonPage::openCode(const QString& mode) {
    buildLane_.start(
        {},
        [code = code_, workspace = session_.program().workspace()](JobContext& job) {
            return keepCode(*code, workspace, job);
        },
        [this, mode, function = follower_->cFunction()](const Outcome<WrittenFile>& file) {
            if (!file) {
                return banner_->say(Banner::Tone::Problem, file.problem().message);
            }
            emit session_.openRequested(file->path);
            if (program_.isEmpty()) { // Or else the user chose to stay.
                emit modeRequested(mode);
                session_.select({.unit = QFileInfo(file->path).fileName(),
                                 .symbol = function.name,
                                 .file = session_.program().project,
                                 .line = function.line});
            }
        });
}

} // namespace gccai

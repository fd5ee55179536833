#include "views/inspect/source_pane.h"

#include "core/files/file_io.h"
#include "core/files/wording.h"
#include "views/common/code_editor.h"
#include "views/common/file_editor.h"
#include "views/common/widget_kit.h"
#include "views/shell/session.h"

#include <QStackedWidget>

namespace gccai {

SourcePane::SourcePane(Session& session)
    : session_(session), title_(plainLabel()),
      save_(makeAction(
          this, "&Save", [this] { saveAll(); }, QKeySequence::Save)),
      stack_(new QStackedWidget) {
    save_->setToolTip("Save the edited files, and recompile what they change");
    stack_->addWidget(new QWidget);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(controlRow({title_, buttonFor(save_)}, title_));
    column->addWidget(stack_);
    connect(&session.inspection(), &LiveInspection::changed, this, &SourcePane::refreshDiagnostics);
    refreshTitle();
}

void SourcePane::showFile(const QString& file) {
    if (file == path()) {
        return;
    }
    FileEditor* previous = current();
    stack_->setCurrentWidget(file.isEmpty() ? stack_->widget(0) : openFile(file));
    if (previous != nullptr && !previous->editor().isModified()) {
        stack_->removeWidget(previous);
        previous->setParent(nullptr);
        previous->deleteLater();
    }
    setFocusProxy(current());
    shownDiagnostics_.reset();
    refreshTitle();
    refreshDiagnostics();
}

QString SourcePane::path() const {
    return current() != nullptr ? current()->path() : QString();
}

CodeEditor* SourcePane::editor() const {
    return current() != nullptr ? &current()->editor() : nullptr;
}

bool SourcePane::resolveEdits() {
    QStringList paths;
    for (const FileEditor* file : editedFiles()) {
        paths.append(file->path());
    }
    if (paths.isEmpty()) {
        return true;
    }
    if (const std::optional<bool> saves = askToSave(this, paths); saves != false) {
        return saves && saveAll();
    }
    showFile({});
    qDeleteAll(editedFiles());
    refreshTitle();
    return true;
}

FileEditor* SourcePane::current() const {
    return qobject_cast<FileEditor*>(stack_->currentWidget());
}

QList<FileEditor*> SourcePane::editedFiles() const {
    QList<FileEditor*> files = stack_->findChildren<FileEditor*>();
    files.removeIf([](const FileEditor* file) { return !file->editor().isModified(); });
    return files;
}

FileEditor* SourcePane::openFile(const QString& file) {
    for (FileEditor* open : stack_->findChildren<FileEditor*>()) {
        if (open->path() == file) {
            return open;
        }
    }
    auto* opened = new FileEditor(file);
    stack_->addWidget(opened);
    connect(&opened->editor(), &CodeEditor::lineChosen, this, &SourcePane::lineChosen);
    connect(&opened->editor(), &CodeEditor::modificationChanged, this, &SourcePane::refreshTitle);
    connect(opened, &FileEditor::reloaded, this, [this] {
        shownDiagnostics_.reset();
        refreshDiagnostics();
    });
    return opened;
}

bool SourcePane::saveAll() {
    const QList<FileEditor*> files = editedFiles();
    const auto unsaved = std::ranges::find_if_not(files, &FileEditor::save);
    if (unsaved != files.end()) {
        session_.select({.file = (*unsaved)->path()}); // Its banner says why.
    }
    return unsaved == files.end();
}

void SourcePane::refreshTitle() {
    const QList<FileEditor*> edited = editedFiles();
    QStringList parts{displayPath(path(), session_.inspection().result().plan.root)};
    if (edited.contains(current())) {
        parts.append("edited");
    } else if (editor() != nullptr && editor()->isReadOnly()) {
        parts.append("read-only");
    }
    if (const qsizetype others = edited.size() - edited.count(current()); others > 0) {
        parts.append(counted(others, "other file") + " edited");
    }
    title_->setText(parts.join("  ·  "));
    save_->setEnabled(!edited.isEmpty());
}

void SourcePane::refreshDiagnostics() {
    const QString file = path();
    std::vector<Diagnostic> diagnostics;
    for (const InspectedUnit& unit : session_.inspection().result().units) {
        std::ranges::copy_if(
            unit.diagnostics, std::back_inserter(diagnostics),
            [&file](const Diagnostic& diagnostic) { return diagnostic.file == file; });
    }
    // Those already shown have moved along with the user's edits.
    if (editor() != nullptr && diagnostics != shownDiagnostics_) {
        editor()->showDiagnostics(diagnostics);
        shownDiagnostics_ = std::move(diagnostics);
    }
}

} // namespace gccai

#include "views/common/file_editor.h"

#include "views/common/banner.h"
#include "views/common/widget_kit.h"

#include <QFileInfo>
#include <QMessageBox>

namespace gccai {

FileEditor::FileEditor(QString path, CodeEditor::Syntax syntax)
    : path_(std::move(path)), banner_(new Banner), editor_(new CodeEditor(syntax)) {
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(banner_);
    column->addWidget(editor_);
    setFocusProxy(editor_);
    watcher_.watch({path_});
    connect(&watcher_, &FileWatcher::changed, this, &FileEditor::followDisk);
    load();
}

bool FileEditor::save() {
    const bool becameUnreadable = QFileInfo::exists(path_) && !loadTextBuffer(path_);
    if (becameUnreadable || changedOnDisk()) {
        askWhichToKeep();
        return false;
    }
    return write();
}

void FileEditor::load() {
    const Outcome<TextBuffer> buffer = loadTextBuffer(path_);
    editor_->setReadOnly(!buffer || !QFileInfo(path_).isWritable());
    if (!buffer) {
        banner_->say(Banner::Tone::Problem, buffer.problem().message);
        return;
    }
    banner_->clear();
    onDisk_ = *buffer;
    editor_->setBuffer(onDisk_);
    emit reloaded();
}

void FileEditor::followDisk() {
    if (!changedOnDisk()) {
        return;
    }
    if (editor_->isModified()) {
        askWhichToKeep();
    } else {
        load();
    }
}

bool FileEditor::write() {
    const TextBuffer edited = editor_->buffer();
    if (const Outcome<> saved = saveTextBuffer(path_, edited); !saved) {
        banner_->say(Banner::Tone::Problem, saved.problem().message);
        return false;
    }
    onDisk_ = edited;
    editor_->setModified(false);
    banner_->clear();
    return true;
}

bool FileEditor::changedOnDisk() const {
    const Outcome<TextBuffer> current = loadTextBuffer(path_);
    return current && *current != onDisk_;
}

void FileEditor::askWhichToKeep() {
    banner_->say(Banner::Tone::Problem, "Another program changed this file while you edited it.",
                 {{"Save mine", [this] { write(); }}, {"Load theirs", [this] { load(); }}});
}

std::optional<bool> askToSave(QWidget* parent, const QStringList& paths) {
    QMessageBox question(QMessageBox::Question, {}, "Save your edits?\n\n" + paths.join('\n'),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    return answer == QMessageBox::Cancel ? std::nullopt
                                         : std::optional(answer == QMessageBox::Save);
}

} // namespace gccai

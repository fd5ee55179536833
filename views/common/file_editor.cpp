#include "views/common/file_editor.h"

#include "views/common/banner.h"
#include "views/common/code_editor.h"
#include "views/common/widget_kit.h"

#include <QFileInfo>

namespace gccai {

FileEditor::FileEditor(QString path)
    : path_(std::move(path)), banner_(new Banner), editor_(new CodeEditor) {
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(banner_);
    column->addWidget(editor_);
    setFocusProxy(editor_);
    watcher_.watch({path_});
    connect(&watcher_, &FileWatcher::changed, this, &FileEditor::followDisk);
    load();
}

bool FileEditor::save() {
    if (changedOnDisk()) {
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

} // namespace gccai

#pragma once

#include "core/files/file_watcher.h"
#include "views/common/code_editor.h"

#include <QWidget>

namespace gccai {

class Banner;

/// One file in an editor. It follows changes on disk; if there are edits here too, it asks which
/// to keep, and never overwrites the other silently.
class FileEditor : public QWidget {
    Q_OBJECT

public:
    explicit FileEditor(QString path, CodeEditor::Syntax syntax = CodeEditor::Syntax::Source);

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] CodeEditor& editor() const { return *editor_; }

    /// False if it was not saved; the banner then says why.
    bool save();

signals:
    void reloaded();

private:
    void load();
    void followDisk();
    bool write();
    [[nodiscard]] bool changedOnDisk() const;
    void askWhichToKeep();

    QString path_;
    TextBuffer onDisk_;
    FileWatcher watcher_;
    Banner* banner_;
    CodeEditor* editor_;
};

/// Whether to save these edited files or to discard the edits; nothing if the user cancels.
std::optional<bool> askToSave(QWidget* parent, const QStringList& paths);

} // namespace gccai

#pragma once

#include "core/files/file_watcher.h"
#include "core/files/text_buffer.h"

#include <QWidget>

namespace gccai {

class Banner;
class CodeEditor;

/// One file in an editor. It follows changes on disk; if there are edits here too, it asks which
/// to keep, and never overwrites the other silently.
class FileEditor : public QWidget {
    Q_OBJECT

public:
    explicit FileEditor(QString path);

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

} // namespace gccai

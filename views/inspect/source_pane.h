#pragma once

#include "core/toolchain/diagnostic.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace gccai {

class CodeEditor;
class FileEditor;
class Session;

/// The selected file with its diagnostics. A file with unsaved edits stays open behind the others,
/// so browsing never loses them.
class SourcePane : public QWidget {
    Q_OBJECT

public:
    explicit SourcePane(Session& session);

    /// An empty path shows none.
    void showFile(const QString& file);
    [[nodiscard]] QString path() const;

    /// Null while no file is shown.
    [[nodiscard]] CodeEditor* editor() const;
    [[nodiscard]] QAction* saveAction() const { return save_; }

    /// Offers to save each edited file. False if the user cancels, or one cannot be saved.
    bool resolveEdits();

signals:
    void lineChosen(int line);

private:
    [[nodiscard]] FileEditor* current() const;
    [[nodiscard]] QList<FileEditor*> editedFiles() const;
    FileEditor* openFile(const QString& file);
    bool saveAll();
    void refreshTitle();
    void refreshDiagnostics();

    Session& session_;
    QLabel* title_;
    QAction* save_;
    QStackedWidget* stack_;
    std::optional<std::vector<Diagnostic>> shownDiagnostics_;
};

} // namespace gccai

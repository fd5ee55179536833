#pragma once

#include <QDialog>

#include <functional>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace gccai {

/// One line of the palette. All its texts are plain.
struct PaletteEntry {
    QString title;
    QString place; ///< Such as its menu, or its file.
    QString keys;
    std::function<void()> act;
};

/// Entries that are made only when they are listed, since a project has very many.
struct PaletteSource {
    QStringList texts; ///< What is searched.
    std::function<PaletteEntry(qsizetype index)> entryAt;

    /// They are found by their titles and their places.
    static PaletteSource of(std::vector<PaletteEntry> entries);
};

/// Finds a command, a file or a function from a few of its letters.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    /// Of entries that match equally well, those of an earlier source come first.
    CommandPalette(std::vector<PaletteSource> sources, QWidget* parent);

    /// Shows it until the user chooses or leaves. The choice acts after it has closed.
    void ask();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search();
    void acceptIfAny();

    std::vector<PaletteSource> sources_;
    std::vector<PaletteEntry> listed_;
    QLineEdit* query_;
    QTreeWidget* list_;
    QLabel* hint_;
};

} // namespace gccai

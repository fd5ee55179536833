#include "views/learn/program_list.h"

#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "core/files/wording.h"
#include "views/common/widget_kit.h"
#include "views/shell/session.h"

#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>

namespace gccai {

ProgramList::ProgramList(const QString& name)
    : paths_(new QPlainTextEdit), compiler_(new QLineEdit), flags_(new QLineEdit("-Os")) {
    paths_->setAccessibleName(name);
    paths_->setPlaceholderText("A source file, a folder or a compile_commands.json on each line");
    paths_->setTabChangesFocus(true);
    paths_->setLineWrapMode(QPlainTextEdit::NoWrap);
    compiler_->setAccessibleName("Compiler");
    compiler_->setPlaceholderText("gcc");
    flags_->setAccessibleName("Flags");

    auto* menu = new QMenu(this);
    menu->addAction("Files…", [this] {
        for (const QString& file : QFileDialog::getOpenFileNames(this, "Add files")) {
            paths_->appendPlainText(file);
        }
    });
    menu->addAction("A folder…", [this] {
        paths_->appendPlainText(QFileDialog::getExistingDirectory(this, "Add a project"));
    });
    menu->addAction("Each folder in…", [this] {
        addFoldersIn(QFileDialog::getExistingDirectory(this, "Add each project in a folder"));
    });
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(name, paths_);
    form->addRow("", menuButton("Add", menu));
    form->addRow("Compiler", compiler_);
    form->addRow("Flags", flags_);
}

void ProgramList::setPaths(const QStringList& paths) {
    paths_->setPlainText(paths.join('\n'));
}

bool ProgramList::isEmpty() const {
    return paths_->toPlainText().trimmed().isEmpty();
}

Outcome<std::vector<Program>> ProgramList::programs() const {
    const Outcome<QStringList> flags = splitWords(flags_->text());
    if (!flags) {
        return flags.problem();
    }
    std::vector<Program> programs;
    for (const QString& line : paths_->toPlainText().split('\n')) {
        if (!line.trimmed().isEmpty()) {
            programs.push_back({.project = resolvePath(line.trimmed()),
                                .compiler = compiler_->text().trimmed(),
                                .flags = *flags});
        }
    }
    return programs.empty() ? Outcome<std::vector<Program>>(failure("Add at least one program."))
                            : programs;
}

bool ProgramList::mayRun(const std::vector<Program>& programs) {
    QStringList strangers;
    for (const Program& program : programs) {
        const QString file = Session::untrustedFileOf(program.anchor());
        if (!file.isEmpty() && !agreed_.contains(file) && !strangers.contains(file)) {
            strangers.append(file);
        }
    }
    const bool agrees =
        strangers.isEmpty() ||
        confirm(this, QString("This runs the programs that are named in a compilation database, or "
                              "came in a pack: %1, such as %2. Go on?")
                          .arg(counted(strangers.size(), "file"), strangers.first()));
    agreed_ += agrees ? strangers : QStringList();
    return agrees;
}

void ProgramList::addFoldersIn(const QString& parent) {
    if (parent.isEmpty()) {
        return;
    }
    for (const QFileInfo& folder : QDir(parent).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        paths_->appendPlainText(folder.filePath());
    }
}

} // namespace gccai

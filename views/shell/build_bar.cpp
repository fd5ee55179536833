#include "views/shell/build_bar.h"

#include "core/files/shell_words.h"
#include "core/project/project_loader.h"
#include "core/project/python_files.h"
#include "views/common/widget_kit.h"
#include "views/shell/session.h"

#include <QComboBox>
#include <QLineEdit>
#include <QToolTip>

namespace gccai {

BuildBar::BuildBar(Session& session)
    : session_(session), compiler_(new QComboBox), flags_(new QLineEdit) {
    compiler_->setEditable(true);
    compiler_->setInsertPolicy(QComboBox::NoInsert);
    compiler_->setCompleter(nullptr);
    compiler_->setMinimumContentsLength(16);
    compiler_->setAccessibleName("Compiler");
    flags_->setAccessibleName("Flags");
    flags_->setToolTip("GCC's flags, quoted as in a shell. Enter applies them.");

    auto* compilerLabel = new QLabel("C&ompiler");
    auto* flagsLabel = new QLabel(" Fla&gs");
    compilerLabel->setBuddy(compiler_);
    flagsLabel->setBuddy(flags_);
    setLayout(controlRow({compilerLabel, compiler_, flagsLabel, flags_}, flags_));

    connect(compiler_, &QComboBox::activated, this, &BuildBar::apply);
    connect(compiler_->lineEdit(), &QLineEdit::editingFinished, this, &BuildBar::apply);
    connect(flags_, &QLineEdit::editingFinished, this, &BuildBar::apply);
    connect(&session, &Session::buildChanged, this, &BuildBar::refresh);
    connect(&session, &Session::doctorChanged, this, &BuildBar::refresh);
    refresh();
}

void BuildBar::refresh() {
    const Program& program = session_.program();
    const bool hasDatabase = !findCompileDatabase(program.project).isEmpty();
    setEnabled(session_.hasProject() && !findPythonFiles(program.project).isAll);
    compiler_->clear();
    for (const CompilerReport& report : session_.doctor().compilers) {
        if (report.usable) {
            compiler_->addItem(report.compiler.path);
        }
    }
    compiler_->setEditText(program.compiler);
    compiler_->lineEdit()->setPlaceholderText(hasDatabase ? "the project's own" : defaultCompiler);
    flags_->setText(joinWords(program.flags));
    flags_->setPlaceholderText(hasDatabase ? "added after the project's own" : "such as -O2 -Wall");
}

void BuildBar::apply() {
    const Outcome<QStringList> flags = splitWords(flags_->text());
    if (!flags) {
        QToolTip::showText(flags_->mapToGlobal(flags_->rect().bottomLeft()),
                           plainToolTip("Not applied: " + flags.problem().message + '.'), flags_);
        return;
    }
    const ProjectSettings chosen{.compiler = compiler_->currentText().trimmed(), .flags = *flags};
    if (chosen != ProjectSettings{session_.program().compiler, session_.program().flags}) {
        session_.chooseBuild(chosen);
    }
}

} // namespace gccai

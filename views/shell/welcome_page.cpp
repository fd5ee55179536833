#include "views/shell/welcome_page.h"

#include "core/project/examples.h"
#include "views/common/widget_kit.h"
#include "views/shell/session.h"

#include <QCommandLinkButton>
#include <QFileDialog>

namespace gccai {
namespace {

QLabel* heading(const QString& text, double enlargement) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * enlargement);
    font.setBold(true);
    label->setFont(font);
    return label;
}

void addChoice(QVBoxLayout* column, QString title, QString description,
               const std::function<void()>& act) {
    auto* button = new QCommandLinkButton(title.replace('&', "&&"), description.replace('&', "&&"));
    QFont font = button->font();
    font.setPointSizeF(font.pointSizeF()); // Unless it has a size of its own, Qt fixes it at 9.
    button->setFont(font);
    button->setCursor(Qt::PointingHandCursor);
    QObject::connect(button, &QCommandLinkButton::clicked, button, act);
    column->addWidget(button);
}

QVBoxLayout* addSection(QHBoxLayout* sections, const QString& title) {
    auto* column = new QVBoxLayout;
    column->setAlignment(Qt::AlignTop);
    column->addWidget(heading(title, 1.1));
    sections->addLayout(column, 1);
    return column;
}

void requestOpen(Session& session, const QString& path) {
    if (!path.isEmpty()) {
        emit session.openRequested(path);
    }
}

} // namespace

WelcomePage::WelcomePage(Session& session, const QString& headline, const QString& explanation,
                         const QStringList& exampleNames) {
    auto* sections = new QHBoxLayout;
    sections->setSpacing(24);
    QVBoxLayout* own = addSection(sections, "Your code");
    addChoice(own, "Open a file…", "C, C++, Python or a compile_commands.json.",
              [this, &session] { askForProjectFile(session, this); });
    addChoice(own, "Open a folder…", "Or drop one on this window.",
              [this, &session] { askForProjectFolder(session, this); });

    QVBoxLayout* examples = addSection(sections, "Examples");
    for (const Example& example : bundledExamples()) {
        if (exampleNames.contains(example.name)) {
            addChoice(examples, example.title, example.description,
                      [this, &session, name = example.name] { openExample(session, name, this); });
        }
    }
    if (const QStringList paths = Session::recentProjects().mid(0, 4); !paths.isEmpty()) {
        QVBoxLayout* recent = addSection(sections, "Recent");
        for (const QString& path : paths) {
            addChoice(recent, QFileInfo(path).fileName(),
                      fontMetrics().elidedText(QFileInfo(path).path(), Qt::ElideMiddle, 220),
                      [&session, path] { requestOpen(session, path); });
        }
    }

    QLabel* text = plainLabel(explanation);
    text->setWordWrap(true);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(56, 0, 56, 0);
    page->addStretch(2);
    page->addWidget(heading(headline, 2));
    page->addWidget(text);
    page->addSpacing(28);
    page->addLayout(sections);
    page->addStretch(3);
}

void askForProjectFile(Session& session, QWidget* parent) {
    requestOpen(session,
                QFileDialog::getOpenFileName(
                    parent, "Open a source file, a compilation database or a packed run", {},
                    "C, C++, Python, databases and packed runs (*.c *.cc *.cpp *.cxx *.C *.i *.ii "
                    "*.py *.pyw *.json *.gccai-run);;All files (*)"));
}

void askForProjectFolder(Session& session, QWidget* parent) {
    requestOpen(session, QFileDialog::getExistingDirectory(parent, "Open a folder"));
}

void openExample(Session& session, const QString& name, QWidget* parent) {
    if (const Outcome<QString> path = installExample(name)) {
        requestOpen(session, *path);
    } else {
        showProblem(parent, path.problem());
    }
}

} // namespace gccai

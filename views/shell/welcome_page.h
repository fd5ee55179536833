#pragma once

#include <QWidget>

namespace gccai {

class Session;

/// A mode's empty state: what the mode is for, ways to open a project, and examples.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(Session& session, const QString& headline, const QString& explanation,
                const QStringList& exampleNames);
};

void askForProjectFile(Session& session, QWidget* parent);
void askForProjectFolder(Session& session, QWidget* parent);
void openExample(Session& session, const QString& name, QWidget* parent);

} // namespace gccai

#pragma once

#include "core/project/program.h"

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace gccai {

/// Several programs, a path on each line, with the compiler and flags that they share.
class ProgramList : public QWidget {
    Q_OBJECT

public:
    /// `name` is what one of them is to the user, in the plural.
    explicit ProgramList(const QString& name);

    void setPaths(const QStringList& paths);
    [[nodiscard]] bool isEmpty() const;
    [[nodiscard]] Outcome<std::vector<Program>> programs() const;

    /// Asks about the packs and databases that the user has not trusted. False if the answer is no.
    bool mayRun(const std::vector<Program>& programs);

private:
    void addFoldersIn(const QString& parent);

    QPlainTextEdit* paths_;
    QLineEdit* compiler_;
    QLineEdit* flags_;
    QStringList agreed_;
};

} // namespace gccai

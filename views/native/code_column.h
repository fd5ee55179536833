#pragma once

#include "native/jobs/native_build.h"

#include <QWidget>

class QLabel;

namespace gccai {

class LinkedText;

/// Code under its title, or the reason why there is none.
class CodeColumn : public QWidget {
    Q_OBJECT

public:
    explicit CodeColumn(const QString& name);

    void showCode(const MachineCode& code, bool fromTheTop);
    void emphasise(const std::vector<int>& sourceLines);

signals:
    void sourceLineChosen(int line);

private:
    QLabel* title_;
    LinkedText* text_;
};

} // namespace gccai

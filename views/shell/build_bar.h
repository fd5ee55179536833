#pragma once

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace gccai {

class Session;

/// Chooses the compiler and the flags for the open project.
class BuildBar : public QWidget {
    Q_OBJECT

public:
    explicit BuildBar(Session& session);

private:
    void refresh();
    void apply();

    Session& session_;
    QComboBox* compiler_;
    QLineEdit* flags_;
};

} // namespace gccai

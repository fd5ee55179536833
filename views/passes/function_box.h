#pragma once

#include <QComboBox>

namespace gccai {

class Session;

/// Lists the functions of the selected file, and takes the name of any other.
class FunctionBox : public QComboBox {
    Q_OBJECT

public:
    explicit FunctionBox(Session& session);

    /// Selects the function of that name, by preference in the selected file.
    void choose(const QString& name);

    void showPopup() override;

signals:
    /// The inspection has no one function of that name. It has none at all of a file that GCC
    /// crashes on.
    void unknownNameTyped(const QString& name);

private:
    void followSelection();

    Session& session_;
};

} // namespace gccai

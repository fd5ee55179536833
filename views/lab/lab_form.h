#pragma once

#include "core/lab/lab_request.h"

#include <QWidget>

#include <functional>

class QDialog;
class QFormLayout;

namespace gccai {

/// An experiment's settings: the usual ones in sight, and the rest in a dialog.
class LabForm : public QWidget {
    Q_OBJECT

public:
    LabForm();

    /// Without its program and candidates.
    [[nodiscard]] LabRequest request() const;
    void setRequest(const LabRequest& request);

    void showAllSettings();

signals:
    /// A setting changed that decides how the program is built.
    void recipeChanged();

private:
    /// Ties one control to one field, both ways.
    struct Binding {
        std::function<void(LabRequest&)> read;
        std::function<void(LabRequest&)> show;
    };

    template <typename Value>
    using Field = std::function<Value&(LabRequest&)>;

    void addObjective(QFormLayout& form);
    void addRarerSettings();
    QWidget* addText(QFormLayout& form, const QString& label, const QString& hint,
                     const Field<QString>& field);
    void addSwitch(QFormLayout& form, const QString& label, const Field<bool>& field);

    template <typename Number>
    void addNumber(QFormLayout& form, const QString& label, Number LabRequest::*field, double least,
                   double most, const QString& unit = {});

    QDialog* dialog_;
    std::vector<Binding> bindings_;
};

} // namespace gccai

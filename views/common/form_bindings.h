#pragma once

#include "core/files/shell_words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>

#include <functional>

namespace gccai {

/// Ties the widgets of a form to the fields of a request, in both directions. A `field` is a
/// pointer to a member, or a function that returns a reference into the request.
template <typename Request>
class FormBindings {
public:
    template <typename Value>
    using Field = std::function<Value&(Request&)>;
    using Transfer = std::function<void(Request&)>;

    [[nodiscard]] Request read() const {
        Request request;
        for (const Transfer& transfer : readers_) {
            transfer(request);
        }
        return request;
    }

    void show(Request request) const {
        for (const Transfer& transfer : showers_) {
            transfer(request);
        }
    }

    void bind(const Transfer& read, const Transfer& show) {
        readers_.push_back(read);
        showers_.push_back(show);
    }

    QLineEdit* addText(QFormLayout& form, const QString& label, const QString& hint,
                       const Field<QString>& field) {
        QLineEdit* edit = addLine(form, label, hint);
        bind([edit, field](Request& request) { field(request) = edit->text().trimmed(); },
             [edit, field](Request& request) { edit->setText(field(request)); });
        return edit;
    }

    /// A list that is typed with a shell's quotes.
    void addWords(QFormLayout& form, const QString& label, const QString& hint,
                  const Field<QStringList>& field) {
        QLineEdit* edit = addLine(form, label, hint);
        bind(
            [edit, field](Request& request) {
                const Outcome<QStringList> words = splitWords(edit->text());
                field(request) = words ? *words : QStringList{edit->text()};
            },
            [edit, field](Request& request) { edit->setText(joinWords(field(request))); });
    }

    QCheckBox* makeSwitch(const QString& label, const Field<bool>& field) {
        auto* box = new QCheckBox(label);
        bind([box, field](Request& request) { field(request) = box->isChecked(); },
             [box, field](Request& request) { box->setChecked(field(request)); });
        return box;
    }

    /// `names` are in the order of the enumeration.
    template <typename Enumeration>
    void addChoice(QFormLayout& form, const QString& label, const QStringList& names,
                   Enumeration Request::*field) {
        auto* box = new QComboBox;
        box->setAccessibleName(label);
        box->addItems(names);
        form.addRow(label, box);
        bind([box, field](Request& request) { request.*field = Enumeration(box->currentIndex()); },
             [box, field](Request& request) {
                 box->setCurrentIndex(static_cast<int>(request.*field));
             });
    }

    template <typename NumberField>
    void addNumber(QFormLayout& form, const QString& label, NumberField field, double least,
                   double most, const QString& unit = {}) {
        using Number = std::remove_reference_t<std::invoke_result_t<NumberField, Request&>>;
        auto* box = new QDoubleSpinBox;
        box->setAccessibleName(label);
        box->setDecimals(std::is_integral_v<Number> ? 0 : 3);
        box->setRange(least, most);
        box->setSuffix(unit);
        form.addRow(label, box);
        bind(
            [box, field](Request& request) {
                std::invoke(field, request) = static_cast<Number>(box->value());
            },
            [box, field](Request& request) { box->setValue(std::invoke(field, request)); });
    }

private:
    static QLineEdit* addLine(QFormLayout& form, const QString& label, const QString& hint) {
        auto* edit = new QLineEdit;
        edit->setAccessibleName(label);
        edit->setPlaceholderText(hint);
        form.addRow(label, edit);
        return edit;
    }

    std::vector<Transfer> readers_;
    std::vector<Transfer> showers_;
};

} // namespace gccai

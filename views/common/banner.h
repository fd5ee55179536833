#pragma once

#include <QFrame>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace gccai {

/// A message in the view that it is about, with the choices that answer it. Hidden while empty.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone { Information, Success, Problem };

    struct Choice {
        QString label;
        std::function<void()> act;
    };

    Banner();

    void say(Tone tone, const QString& message, const std::vector<Choice>& choices = {});
    void clear() { say(Tone::Information, {}); }
    [[nodiscard]] QString message() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::Information;
    QLabel* label_;
    QHBoxLayout* row_;
};

} // namespace gccai

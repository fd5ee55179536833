#include "views/common/banner.h"

#include "views/common/theme.h"
#include "views/common/widget_kit.h"

#include <QPainter>
#include <QPushButton>

namespace gccai {

Banner::Banner() : label_(plainLabel()), row_(new QHBoxLayout(this)) {
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    row_->setContentsMargins(12, 6, 8, 6);
    row_->addWidget(label_, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::say(Tone tone, const QString& message, const std::vector<Choice>& choices) {
    tone_ = tone;
    label_->setText(message.left(1200));
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->hide();
        button->deleteLater(); // This may be running inside its click.
    }
    for (const Choice& choice : choices) {
        auto* button = new QPushButton(choice.label);
        connect(button, &QPushButton::clicked, this, choice.act);
        row_->addWidget(button);
    }
    setVisible(!message.isEmpty());
    update();
}

QString Banner::message() const {
    return label_->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    const QColor color =
        std::array{colors().accent, colors().good, colors().bad}.at(static_cast<int>(tone_));
    QPainter painter(this);
    painter.fillRect(rect(), colors().wash(color));
    painter.fillRect(0, 0, 4, height(), color);
}

} // namespace gccai

#pragma once

#include "tests/support/random_text.h"
#include "tests/support/sandbox.h"

#include <QPointer>
#include <QWidget>

class QFileDialog;

namespace gccai::test {

/// The scratch projects of a random walk, and the fence around them. It changes this process's
/// environment for good: no model has a key, no URL opens, and Slurm and Wine only fail.
class WalkGround : public QObject {
    Q_OBJECT

public:
    WalkGround();
    ~WalkGround() override;

    [[nodiscard]] QString soundProject() const { return sandbox_.path("sound"); }
    [[nodiscard]] QString anyProject(RandomText& random) const;

    void restoreSources() const;

    /// Changes, breaks, restores or removes a source, of `project` if it is one of ours.
    QString editOnDisk(const QString& project, RandomText& random) const;

    /// Gives it a scratch path, and returns that. Empty if the dialog would not keep to it.
    QString fillIn(QFileDialog& dialog, RandomText& random) const;

    /// Fields hold paths and commands, so no other key reaches one: it only gets a whole new text,
    /// which names no program, no server and no place outside.
    void retype(QWidget& field, const QString& text, bool pressesEnter);
    [[nodiscard]] static QString anyText(RandomText& random);
    [[nodiscard]] static bool isField(const QWidget& widget);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private slots:
    void dropUrl(const QUrl& /*url*/) {}

private:
    [[nodiscard]] bool editsOutsideFile(const QWidget& widget) const;

    Sandbox sandbox_;
    QString formerFolder_;
    QPointer<QWidget> retyped_;
};

template <typename Item>
Item anyOf(const QList<Item>& items, RandomText& random) {
    return items.isEmpty() ? Item() : items[random.below(static_cast<int>(items.size()))];
}

} // namespace gccai::test

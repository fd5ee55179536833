#include "tests/support/walk_ground.h"

#include "core/files/file_io.h"
#include "views/common/file_editor.h"

#include <QApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLineEdit>
#include <QtTest>

namespace gccai::test {
namespace {

const QMap<QString, QByteArray> walkSources{
    {"sound/main.c", "#include \"sums.h\"\n#include <stdio.h>\nint main(void) {\n"
                     "    printf(\"%d\\n\", squares(100, 3));\n    return 0;\n}\n"},
    {"sound/sums.h", "int squares(int count, int step);\n"},
    {"sound/sums.c", "#include \"sums.h\"\nstatic int square(int x) { return x * x; }\n"
                     "int squares(int count, int step) {\n    int total = 0;\n"
                     "    for (int i = 0; i < count; ++i) {\n        if (i % step == 0) {\n"
                     "            total += square(i);\n        }\n    }\n    return total;\n}\n"},
    {"single/count.c", "int count(int n) { return n < 2 ? n : count(n - 1) + count(n - 2); }\n"
                       "int main(void) { return count(10) != 55; }\n"},
    {"broken/comma.c", "int twice(int x) {\n    return 2 * x\n}\n\n\n\n\n\n\n"
                       "int main(void) {\n    return twice(0)\n}\n"},
    {"broken/name.c", "int main(void) {\n    int count = 0;\n    return cuont;\n}\n"},
    {"python/app.py", "def squares(count: int) -> int:\n    total = 0\n"
                      "    for i in range(count):\n        total += i * i\n    return total\n\n\n"
                      "print(squares(10))\n"}};

const QStringList walkProjects{"sound",  "sound",          "single/count.c",
                               "broken", "broken/comma.c", "python"};

const QStringList harmlessTexts{"{binary}", "-O1",  "-O0 -Wall", "squares",      "main",
                                "loops==1", "evrp", "3",         "no_such_word", "a 'quote"};

const QStringList urlSchemes{"http", "https", "file", "mailto"};

} // namespace

WalkGround::WalkGround() : formerFolder_(QDir::currentPath()) {
    restoreSources();
    sandbox_.write("saved/rules.policy", "disable_pass=evrp if loops>0\n");
    for (const QString program : {"sbatch", "scancel", "wine", "wineserver"}) {
        sandbox_.writeScript("bin/" + program, "exit 1");
    }
    qputenv("PATH", QFile::encodeName(sandbox_.path("bin")) + ':' + qgetenv("PATH"));
    qputenv("HOME", QFile::encodeName(sandbox_.path("saved")));
    qputenv("XDG_DATA_HOME", QFile::encodeName(sandbox_.path("data")));
    qunsetenv("GEMINI_API_KEY");
    qunsetenv("GCC_AI_MODEL_KEY");
    QDir::setCurrent(sandbox_.path("saved"));
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    for (const QString& scheme : urlSchemes) {
        QDesktopServices::setUrlHandler(scheme, this, "dropUrl");
    }
    qApp->installEventFilter(this);
}

WalkGround::~WalkGround() {
    for (const QString& scheme : urlSchemes) {
        QDesktopServices::unsetUrlHandler(scheme);
    }
    QDir::setCurrent(formerFolder_);
}

QString WalkGround::anyProject(RandomText& random) const {
    return sandbox_.path(anyOf(walkProjects, random));
}

void WalkGround::restoreSources() const {
    for (const auto [name, text] : walkSources.asKeyValueRange()) {
        sandbox_.write(name, text);
    }
}

QString WalkGround::editOnDisk(const QString& project, RandomText& random) const {
    QStringList names = walkSources.keys();
    names.removeIf([&](const QString& name) { return !isInside(sandbox_.path(name), project); });
    const QString name = anyOf(names.isEmpty() ? walkSources.keys() : names, random);
    const QByteArray number = QByteArray::number(random.below(1000));
    switch (random.below(10)) {
    case 0:
        QFile::remove(sandbox_.path(name));
        return "remove " + name;
    case 1:
        sandbox_.write(name, random.damage(walkSources[name]));
        return "damage " + name;
    default:
        sandbox_.write(name, walkSources[name] + (name.endsWith(".py")
                                                      ? "print(" + number + ")\n"
                                                      : "static inline int more" + number +
                                                            "(void) { return 1; }\n"));
        return "rewrite " + name;
    }
}

QString WalkGround::fillIn(QFileDialog& dialog, RandomText& random) const {
    auto name = anyOf<QString>({"single/count.c", "python/app.py", "saved/rules.policy"}, random);
    if (dialog.acceptMode() == QFileDialog::AcceptSave) {
        name = QString("saved/file%1").arg(random.below(4));
    } else if (dialog.fileMode() == QFileDialog::Directory) {
        name = anyOf<QString>({"sound", "broken", "python"}, random);
    }
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(sandbox_.path(name));
    const bool staysInside =
        std::ranges::all_of(dialog.selectedFiles(), [this](const QString& path) {
            return isInside(resolvePath(path), sandbox_.path());
        });
    return staysInside ? name : QString();
}

QString WalkGround::anyText(RandomText& random) {
    // Most fields work best when they are empty.
    return random.below(5) < 2 ? QString() : anyOf(harmlessTexts, random);
}

void WalkGround::retype(QWidget& field, const QString& text, bool pressesEnter) {
    field.setFocus();
    retyped_ = &field;
    QMetaObject::invokeMethod(&field, "selectAll");
    QTest::keyClick(&field, Qt::Key_Backspace);
    QTest::keyClicks(&field, text);
    retyped_.clear();
    if (pressesEnter) {
        QTest::keyClick(&field, Qt::Key_Return);
    }
}

bool WalkGround::isField(const QWidget& widget) {
    const bool isText = widget.inherits("QLineEdit") || widget.inherits("QPlainTextEdit") ||
                        widget.inherits("QTextEdit");
    return isText && !widget.property("readOnly").toBool();
}

bool WalkGround::eventFilter(QObject* receiver, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !receiver->isWidgetType() || receiver == retyped_) {
        return false;
    }
    const auto& widget = static_cast<const QWidget&>(*receiver);
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (widget.inherits("QLineEdit") ||
        (widget.inherits("QComboBox") && widget.property("editable").toBool())) {
        return !QList<int>{Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab, Qt::Key_Up, Qt::Key_Down}
                    .contains(key);
    }
    return isField(widget) || editsOutsideFile(widget);
}

/// A function of a system header opens that header in the editor.
bool WalkGround::editsOutsideFile(const QWidget& widget) const {
    const auto* file = qobject_cast<const FileEditor*>(widget.parent());
    return file != nullptr && !isInside(resolvePath(file->path()), sandbox_.path());
}

} // namespace gccai::test

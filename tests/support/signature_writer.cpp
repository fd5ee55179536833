#include "tests/support/signature_writer.h"

#include "tests/support/random_text.h"

namespace gccai::test {
namespace {

class SignatureWriter {
public:
    SignatureWriter(unsigned seed, LeftOutOfVariadics leftOut) : random_(seed), leftOut_(leftOut) {}

    QString header = "#include <stdarg.h>\nstatic void (*note)(int);\n";
    QString callees; ///< Each compiler builds both of these, and calls the other's.
    QString callers;

    void addFunction(int number) {
        const QString name = 'f' + QString::number(number);
        const Shape result = randomShape(false);
        const int fixedCount = 1 + random_.below(12);
        const int count = fixedCount + (random_.below(3) == 0 ? 1 + random_.below(8) : 0);
        const auto leftOut = count > fixedCount ? leftOut_ : LeftOutOfVariadics::Nothing;
        QStringList parameters;
        QStringList arguments;
        QString receive = count > fixedCount
                              ? QString("va_list list; va_start(list, a%1);\n").arg(fixedCount - 1)
                              : "";
        QString prepare;
        for (int index = 0; index < count; ++index) {
            const bool isPromoted =
                index >= fixedCount - 1 || leftOut == LeftOutOfVariadics::NarrowNumbers;
            const Shape shape = leftOut == LeftOutOfVariadics::Structs
                                    ? Shape{randomScalar(isPromoted), {""}}
                                    : randomShape(isPromoted);
            const QString argument = 'a' + QString::number(index);
            const QString declaration = shape.type + ' ' + argument;
            parameters += index < fixedCount ? QStringList{declaration} : QStringList();
            receive += index < fixedCount
                           ? ""
                           : QString("%1 = va_arg(list, %2);\n").arg(declaration, shape.type);
            receive += printing(shape, argument);
            prepare += declaration + ";\n" + filling(shape, argument);
            arguments << argument;
        }
        parameters += count > fixedCount ? QStringList{"..."} : QStringList();
        const QString list = '(' + parameters.join(", ") + ')';
        header += QString("%1 MINE(%2)%3, THEIRS(%2)%3;\n").arg(result.type, name, list);
        callees += QString("%1 MINE(%2)%3 {\n%4%1 r;\n%5return r;\n}\n")
                       .arg(result.type, name, list, receive, filling(result, "r"));
        callers +=
            QString("{\n%1%2 r = THEIRS(%3)(%4);\n%5}\n")
                .arg(prepare, result.type, name, arguments.join(", "), printing(result, "r"));
    }

private:
    struct Shape {
        QString type;
        QStringList leaves; ///< What follows a variable's name to reach each number in it.
    };

    QString randomScalar(bool mustBePromoted) {
        static const QStringList scalars{"int",         "long long", "double",         "double",
                                         "long double", "char",      "unsigned short", "float",
                                         "float"};
        return scalars[random_.below(mustBePromoted ? 5 : static_cast<int>(scalars.size()))];
    }

    Shape randomShape(bool mustBePromoted) {
        if (random_.below(2) == 0) {
            return {randomScalar(mustBePromoted), {""}};
        }
        const bool isUnion = random_.below(6) == 0;
        Shape shape{QString("%1 s%2").arg(isUnion ? "union" : "struct").arg(structs_++)};
        header += shape.type + " {";
        // Arm passes up to four floats of one type in floating registers.
        const QString only = random_.below(3) == 0 ? randomScalar(false) : QString();
        for (int member = random_.below(3); member >= 0; --member) {
            const QString name = 'm' + QString::number(member);
            const int form = only.isEmpty() ? random_.below(6) : 1 + random_.below(3);
            header += form == 0 ? "int " + name + ":9;"
                                : (only.isEmpty() ? randomScalar(false) : only) + ' ' + name +
                                      (form == 1 ? "[2];" : ";");
            if (!isUnion || shape.leaves.isEmpty()) {
                shape.leaves += form == 1 ? QStringList{'.' + name + "[0]", '.' + name + "[1]"}
                                          : QStringList{'.' + name};
            }
        }
        header += random_.below(8) == 0 ? "} __attribute__((packed));\n" : "};\n";
        return shape;
    }

    QString filling(const Shape& shape, const QString& name) {
        QString code;
        for (const QString& leaf : shape.leaves) {
            code += QString("%1%2 = %3;\n").arg(name, leaf).arg(random_.below(200) - 100);
        }
        return code;
    }

    static QString printing(const Shape& shape, const QString& name) {
        QString code;
        for (const QString& leaf : shape.leaves) {
            code += "note((int)" + name + leaf + ");\n";
        }
        return code;
    }

    RandomText random_;
    LeftOutOfVariadics leftOut_;
    int structs_ = 0;
};

} // namespace

CallingPair randomCallingPair(unsigned seed, int functions, LeftOutOfVariadics leftOut) {
    SignatureWriter writer(seed, leftOut);
    QString table;
    QString binding;
    for (int index = 0; index < functions; ++index) {
        writer.addFunction(index);
        table += QString("main_f%1, ").arg(index);
        binding += QString("#define main_f%1 ((__typeof__(&library_f%1))table[%1])\n").arg(index);
    }
    // The program exports nothing, so the library reaches it through a table.
    const QString library = "#define MINE(f) library_##f\n#define THEIRS(f) main_##f\n" +
                            writer.header + writer.callees + binding +
                            "void take_note(void (*given)(int)) { note = given; }\n"
                            "void call_back(void** table) {\n" +
                            writer.callers + "}\n";
    const QString program =
        "#include <stdio.h>\n#define MINE(f) main_##f\n#define THEIRS(f) library_##f\n" +
        writer.header + writer.callees +
        "void call_back(void**), take_note(void (*)(int));\n"
        "static void print(int number) { printf(\"%d \", number); }\n"
        "int main(void) {\ntake_note(note = print);\n" +
        writer.callers + "call_back((void*[]){" + table + "});\n}\n";
    return {program.toUtf8(), library.toUtf8()};
}

} // namespace gccai::test

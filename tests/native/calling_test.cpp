// selfcc's code beside GCC's on each target: calls in both directions, and layouts.

#include "core/files/wording.h"
#include "tests/support/random_text.h"
#include "tests/support/selfcc_runs.h"
#include "tests/support/signature_writer.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

QByteArray programWithRandomStructs() {
    RandomText random(8);
    const QStringList types{"char", "short", "int", "long", "long long"};
    QString checks;
    for (int number = 0; number < 300; ++number) {
        QString members;
        QString stores;
        for (int member = random.below(6); member >= 0; --member) {
            const int type = random.below(5);
            const QString name =
                member > 0 && random.below(5) == 0 ? "" : QString("m%1").arg(member);
            const int width =
                random.below(type == 3 ? 32 : 8 << std::min(type, 3)) + (name.isEmpty() ? 0 : 1);
            const bool isField = name.isEmpty() || random.below(3) > 0;
            members +=
                types[type] + ' ' + name +
                (isField ? QString(":%1;").arg(name.isEmpty() && width % 2 == 0 ? 0 : width) : ";");
            stores += name.isEmpty() ? "" : QString("SHOW(%1);").arg(name);
        }
        checks += QString("{ struct { %1 } s; printf(\"%d %d\", (int)sizeof s, "
                          "(int)__alignof__(s)); %2 puts(\"\"); }\n")
                      .arg(members, stores);
    }
    return "#include <stdio.h>\n#include <string.h>\n#define SHOW(m) memset(&s, 0, sizeof s); "
           "s.m = -1; for (unsigned i = 0; i < sizeof s; i++) printf(\" %x\", ((unsigned "
           "char*)&s)[i])\n"
           "int main(void) {\n" +
           checks.toUtf8() + "}\n";
}

QByteArray programWithRandomConstants() {
    RandomText random(9);
    const auto literal = [&random](const char* suffix, int range) {
        const QString digits = random.from({"0", "1", "5", "9", "99999999", "00000000", "37"}, 12);
        return random.below(4) == 0 ? QString("0x1.%1p%2%3")
                                          .arg(digits)
                                          .arg(random.below(6 * range) - 3 * range)
                                          .arg(suffix)
                                    : QString("%1.%2e%3%4")
                                          .arg(1 + random.below(99))
                                          .arg(digits)
                                          .arg(random.below(2 * range) - range)
                                          .arg(suffix);
    };
    QString source = "#include <stdio.h>\nint main(void) {\n";
    for (const auto& [type, suffix, range] :
         {std::tuple("float", "f", 48), {"double", "", 330}, {"long double", "L", 4970}}) {
        QStringList values;
        for (int count = 0; count < 300; ++count) {
            values << literal(suffix, range)
                   << literal(suffix, 9) + ' ' + "+-*/"[count % 4] + ' ' + literal(suffix, 9);
        }
        source +=
            QString("{ static const %1 all[] = {%2};\nfor (unsigned i = 0; i < sizeof all; i++) "
                    "printf(\"%x%c\", ((unsigned char*)all)[i], i % 16 == 15 ? 10 : 32); }\n")
                .arg(type, values.join(",\n"));
    }
    return source.toUtf8() + "}\n";
}

void compareWithGcc(const Sandbox& sandbox, const QStringList& build) {
    QFETCH(QString, target);
    const QString expected = behaviourOn(target, "gcc", sandbox, build).remove('\r');
    QVERIFY2(expected.size() > 5000 && expected.endsWith("status 0"),
             qUtf8Printable(expected.right(300)));
    for (const char* level : {"-O0", "-O2"}) {
        const QString actual = behaviourOn(target, "selfcc", sandbox, build + QStringList{level});
        QVERIFY2(actual == expected, qUtf8Printable(describeDifference(
                                         "Ours", "GCC's", expected.toLatin1(), actual.toLatin1())));
    }
}

} // namespace

class SelfccCallingTest : public QObject {
    Q_OBJECT

private slots:
    void randomSignaturesAgreeWithGcc_data() { addTargetRows(usualTargets()); }

    void randomSignaturesAgreeWithGcc() {
        QFETCH(QString, target);
        const Sandbox sandbox;
        const CallingPair pair = randomCallingPair(5, 150);
        sandbox.write("a.c", pair.program);
        sandbox.write("lib.c", pair.library);
        // Optimised, GCC's side relies on the registers that a call must keep.
        QVERIFY(sandbox
                    .run(gccFor(target), {"-w", "-O1", "-shared", "-fPIC", "lib.c", "-o",
                                          isForWindows(target) ? "peer.dll" : "libpeer.so"})
                    .succeeded());
        compareWithGcc(sandbox, {"-w", "a.c", "-L.", "-lpeer"});
    }

    void randomBitFieldsLieWhereGccPutsThem_data() { addTargetRows(usualTargets()); }

    void randomBitFieldsLieWhereGccPutsThem() {
        const Sandbox sandbox;
        compareWithGcc(sandbox, {"-w", sandbox.write("a.c", programWithRandomStructs())});
    }

    void randomFloatingConstantsHaveGccsBits_data() { addTargetRows(usualTargets().first(2)); }

    void randomFloatingConstantsHaveGccsBits() {
        const Sandbox sandbox;
        compareWithGcc(sandbox, {"-w", sandbox.write("a.c", programWithRandomConstants())});
    }
};

REGISTER_TEST(SelfccCallingTest)

} // namespace gccai::test

#include "calling_test.moc"

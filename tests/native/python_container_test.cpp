#include "core/files/file_io.h"
#include "native/python/jobs/container.h"
#include "tests/support/random_text.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

Container randomContainer(RandomText& random) {
    const QStringList pieces{"a", "é", "𝛑", "/", "\"", "\n", "\r\n", "PY2CBIN", QString(QChar(0))};
    Container container{.generator = random.from(pieces, 4),
                        .code = random.damage(random.from(pieces, 200).toUtf8())};
    for (int count = random.below(4); count > 0; --count) {
        container.sources << random.from(pieces, 6);
    }
    return container;
}

QByteArray withNewChecksum(const QByteArray& bytes) {
    return bytes.chopped(32) + QByteArray::fromHex(sha256(bytes.chopped(32)).toLatin1());
}

/// Empty if the bytes are taken.
QString complaintAbout(const QByteArray& bytes) {
    const Outcome<ContainerReading> reading = unpackContainer(bytes, "a.py2cbin");
    return reading ? reading->damage : reading.problem().message;
}

} // namespace

class PythonContainerTest : public QObject {
    Q_OBJECT

private slots:
    void theLayoutIsThatOfTheManual() {
        const QByteArray manifest = "{\"holds\":\"C source, not machine code\","
                                    "\"generator\":\"g\",\"sources\":[\"a.py\"]}\n";
        const QByteArray bytes =
            packContainer({.generator = "g", .sources = {"a.py"}, .code = "int x;"});
        QCOMPARE(bytes.chopped(32), QByteArray("PY2CBIN") +
                                        QByteArray::fromHex("00 01000000 4a000000 06000000") +
                                        manifest + "int x;");
        QCOMPARE(bytes.right(32),
                 QCryptographicHash::hash(bytes.chopped(32), QCryptographicHash::Sha256));
    }

    void whatIsPackedComesBack() {
        RandomText random(1);
        for (int round = 0; round < 300; ++round) {
            const Container container = randomContainer(random);
            const ContainerReading reading =
                require(unpackContainer(packContainer(container), "a.py2cbin"));
            QCOMPARE(reading.damage, "");
            QVERIFY(reading.container == container);
        }
    }

    void everyTruncationIsNamed() {
        RandomText random(2);
        const QByteArray bytes = packContainer(randomContainer(random));
        for (qsizetype size = 0; size < bytes.size(); ++size) {
            VERIFY_CONTAINS(complaintAbout(bytes.left(size)), "a.py2cbin is truncated");
        }
    }

    void everyFlippedBitIsNoticed() {
        RandomText random(3);
        const QByteArray bytes = packContainer(randomContainer(random));
        for (qsizetype bit = 0; bit < 8 * bytes.size(); ++bit) {
            QByteArray flipped = bytes;
            flipped[bit / 8] = static_cast<char>(flipped[bit / 8] ^ (1 << bit % 8));
            VERIFY_CONTAINS(complaintAbout(flipped),
                            bit < 64 ? "is not a .py2cbin container" : "fails its checksum");
        }
        VERIFY_CONTAINS(complaintAbout(bytes + '\n'), "is damaged");
    }

    void aNewerVersionIsRefusedAsSuch() {
        QByteArray bytes = packContainer({.sources = {"a.py"}});
        bytes[8] = 2;
        VERIFY_CONTAINS(complaintAbout(bytes), "claims version 2");
        VERIFY_CONTAINS(complaintAbout(withNewChecksum(bytes)), "version 2, from a newer release");
    }

    void aFaultyWriterWithARightChecksumDoesNoHarm() {
        RandomText random(4);
        int refused = 0;
        for (int round = 0; round < 3000; ++round) {
            const QByteArray bytes =
                withNewChecksum(random.damage(packContainer(randomContainer(random))));
            const Outcome<ContainerReading> reading = unpackContainer(bytes, "a.py2cbin");
            refused += reading ? 0 : 1;
            QVERIFY(reading ? bytes.chopped(32).endsWith(reading->container.code)
                            : reading.problem().message.startsWith("a.py2cbin "));
        }
        QVERIFY(refused > 1000 && refused < 3000);
    }
};

REGISTER_TEST(PythonContainerTest)

} // namespace gccai::test

#include "python_container_test.moc"

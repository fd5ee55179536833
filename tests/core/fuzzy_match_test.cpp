#include "core/files/fuzzy_match.h"
#include "tests/support/random_text.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

QStringList ranked(const QString& query, const QStringList& texts, qsizetype most = 100) {
    QStringList found;
    for (const FuzzyMatch match : bestMatches(query, texts, most)) {
        found.append(texts[match.index]);
    }
    return found;
}

} // namespace

class FuzzyMatchTest : public QObject {
    Q_OBJECT

private slots:
    void aCloserFitComesFirstHoweverLong() {
        const QStringList best{"run the whole experiment again",
                               "set up and run it again now",
                               "runtime_of_the_program",
                               "theRunnerOfJobs",
                               "read_up_next",
                               "truncate",
                               "return"};
        QStringList texts{best.rbegin(), best.rend()};
        texts << "nur"
              << "ru";
        QCOMPARE(ranked("run", texts), best);
        QCOMPARE(ranked("run", texts, 2), best.first(2));
    }

    void ofEqualsTheShorterAndThenTheEarlierComesFirst() {
        QCOMPARE(ranked("sort", {"sort_all", "sort_b", "sort_a"}),
                 (QStringList{"sort_b", "sort_a", "sort_all"}));
    }

    void wordsComeInAnyOrderAndCase() {
        QCOMPARE(ranked(" LAB\trun ", {"Run Native", "Run the experiment Lab", "Lab Mode"}),
                 QStringList{"Run the experiment Lab"});
        QCOMPARE(ranked("GRÖ", {"gross", "größe"}), QStringList{"größe"});
        QCOMPARE(ranked("a.*", {"abc", "a.*b"}), QStringList{"a.*b"});
    }

    void anEmptyQueryKeepsTheOrder() {
        QCOMPARE(ranked("  ", {"long one", "b", "c"}, 2), (QStringList{"long one", "b"}));
    }

    void findsExactlyWhatAPatternFinds() {
        RandomText random(1);
        const QStringList letters{"a", "A", "b", "B", "_", "1", "é", "É"};
        for (int round = 0; round < 300; ++round) {
            QStringList texts;
            for (int count = 0; count < 20; ++count) {
                texts.append(random.from(letters, 9));
            }
            const QString query = random.from(letters, 4);
            const QRegularExpression pattern(query.split("").join(".*"),
                                             QRegularExpression::CaseInsensitiveOption);
            QStringList expected = texts.filter(pattern);
            QStringList found = ranked(query, texts);
            expected.sort();
            found.sort();
            QCOMPARE(found, expected);
        }
    }
};

REGISTER_TEST(FuzzyMatchTest)

} // namespace gccai::test

#include "fuzzy_match_test.moc"

#include "bootstrap/mismatch.h"

#include "bootstrap/elf_image.h"
#include "core/files/file_io.h"
#include "core/files/wording.h"
#include "core/git/text_diff.h"

#include <QRegularExpression>
#include <QSet>

namespace gccai {
namespace {

constexpr std::size_t mostDifferences = 200;
constexpr int linesBefore = 6;
constexpr int mostLines = 300;
constexpr int linesInReport = 16;
constexpr qsizetype bytesBefore = 32;
constexpr qsizetype bytesShown = 128;

qsizetype commonStart(const QByteArray& left, const QByteArray& right) {
    return std::ranges::mismatch(left, right).in1 - left.begin();
}

QByteArrayList textsOf(const Listing& listing, bool withBytes) {
    QByteArrayList texts;
    for (const ListingLine& line : listing) {
        texts << (withBytes ? line.bytes : line.text).toUtf8();
    }
    return texts;
}

/// Marks the lines that differ, and cuts both listings to those around the first. False if none
/// does.
bool focusOnChanges(Difference& difference, bool byBytes) {
    const std::vector<Hunk> hunks =
        diffItems(textsOf(difference.left, byBytes), textsOf(difference.right, byBytes));
    const auto mark = [](Listing& listing, int first, int count) {
        std::for_each_n(listing.begin() + first, count,
                        [](ListingLine& line) { line.differs = true; });
    };
    for (const Hunk& hunk : hunks) {
        mark(difference.left, hunk.oldFirst, hunk.oldCount);
        mark(difference.right, hunk.newFirst, hunk.newCount);
    }
    for (Listing* listing : {&difference.left, &difference.right}) {
        listing->erase(listing->begin(),
                       listing->begin() +
                           (hunks.empty() ? 0 : std::max(0, hunks.front().oldFirst - linesBefore)));
        listing->resize(std::min<std::size_t>(listing->size(), mostLines));
    }
    return !hunks.empty();
}

/// Runs of four or more printable characters.
QByteArrayList stringsIn(const ElfImage& image) {
    static const QRegularExpression printable("[ -~]{4,}");
    QByteArrayList strings;
    for (const ImageSection& section : image.sections) {
        const QString text = section.isCode || section.name == ".symtab"
                                 ? QString()
                                 : QString::fromLatin1(section.bytes);
        for (const QRegularExpressionMatch& match : printable.globalMatch(text)) {
            strings << match.captured().toLatin1();
        }
    }
    return strings;
}

QByteArrayList without(QByteArrayList strings, const QByteArrayList& others) {
    const QSet<QByteArray> known(others.begin(), others.end());
    strings.removeIf([&known](const QByteArray& string) { return known.contains(string); });
    return strings;
}

class Comparer {
public:
    Comparer(const QByteArray& left, const QByteArray& right) : left_(left), right_(right) {}

    Mismatch compare() {
        compareSymbols();
        compareSections();
        findCause();
        result_.differences.resize(std::min(result_.differences.size(), mostDifferences));
        return result_;
    }

    int moved = 0; ///< Functions that differ only in where they, or what they refer to, lie.

private:
    static Listing listingOf(const ElfImage& image, const ImageSymbol& symbol) {
        return symbol.isCode ? disassemble(image, symbol)
                             : hexDump(symbol.bytes.left(16 * mostLines), symbol.address);
    }

    void addUnmatched(const ElfImage& image, const ImageSymbol& symbol, bool isLeft) {
        Difference difference{symbol.section, symbol.name,
                              QString("only in the %1").arg(isLeft ? "first" : "second")};
        (isLeft ? difference.left : difference.right) = listingOf(image, symbol);
        focusOnChanges(difference, false);
        result_.differences.insert(result_.differences.begin() + unmatched_.size(), difference);
        unmatched_ << symbol.name;
    }

    void compareSymbols() {
        QMap<QString, const ImageSymbol*> others;
        for (const ImageSymbol& symbol : right_.symbols) {
            others[symbol.name] = &symbol;
        }
        for (const ImageSymbol& symbol : left_.symbols) {
            const ImageSymbol* other = others.take(symbol.name);
            if (other == nullptr) {
                addUnmatched(left_, symbol, true);
            } else if (symbol.isCode && symbol.bytes != other->bytes) {
                Difference difference{symbol.section, symbol.name, "its instructions differ",
                                      disassemble(left_, symbol), disassemble(right_, *other)};
                if (focusOnChanges(difference, !left_.isX86)) {
                    result_.differences.push_back(difference);
                    ++changedFunctions_;
                } else {
                    ++moved;
                }
            }
        }
        for (const ImageSymbol* symbol : others) {
            addUnmatched(right_, *symbol, false);
        }
    }

    void compareSections() {
        for (const ImageSection& section : left_.sections) {
            const auto other =
                std::ranges::find(right_.sections, section.name, &ImageSection::name);
            if (other == right_.sections.end()) {
                result_.differences.push_back(
                    {section.name, {}, "the section is only in the first"});
            } else if (section.bytes != other->bytes &&
                       (!section.isCode || result_.differences.empty())) {
                addSectionDifference(section, *other);
            }
        }
        for (const ImageSection& section : right_.sections) {
            if (std::ranges::find(left_.sections, section.name, &ImageSection::name) ==
                left_.sections.end()) {
                result_.differences.push_back(
                    {section.name, {}, "the section is only in the second"});
            }
        }
    }

    void addSectionDifference(const ImageSection& left, const ImageSection& right) {
        const qsizetype first = commonStart(left.bytes, right.bytes);
        const qsizetype start = std::max<qsizetype>(0, first / 16 * 16 - bytesBefore);
        const ImageSymbol* symbol =
            left.address == 0 ? nullptr : left_.symbolAt(left.address + first);
        Difference difference{left.name, symbol == nullptr ? QString() : symbol->name,
                              QString("its bytes differ from offset %1 on").arg(first),
                              hexDump(left.bytes.mid(start, bytesShown), left.address + start),
                              hexDump(right.bytes.mid(start, bytesShown), right.address + start)};
        focusOnChanges(difference, true);
        result_.differences.push_back(difference);
    }

    bool blameStrings(const QByteArrayList& left, const QByteArrayList& right, const char* pattern,
                      Mismatch::Cause cause, const QString& noun) {
        const QRegularExpression expression(pattern);
        const auto matches = [&expression](const QByteArray& string) {
            return QString::fromLatin1(string).contains(expression);
        };
        const auto one = std::ranges::find_if(left, matches);
        const auto other = std::ranges::find_if(right, matches);
        if (one == left.end() || other == right.end()) {
            return false;
        }
        // Enough of each to show where they part.
        const qsizetype start = std::max<qsizetype>(0, commonStart(*one, *other) - 50);
        result_.cause = cause;
        result_.explanation =
            QString("%1 is built in: the first has %2, and the second %3.")
                .arg(noun, quotedBytes(one->mid(start), 90), quotedBytes(other->mid(start), 90));
        return true;
    }

    [[nodiscard]] bool isReordered(QByteArrayList leftStrings, QByteArrayList rightStrings) const {
        const bool sameSymbolOrder = std::ranges::equal(left_.symbols, right_.symbols, {},
                                                        &ImageSymbol::name, &ImageSymbol::name);
        const bool sameStringOrder = leftStrings == rightStrings;
        std::ranges::sort(leftStrings);
        std::ranges::sort(rightStrings);
        return changedFunctions_ == 0 &&
               (!sameSymbolOrder || (!sameStringOrder && leftStrings == rightStrings));
    }

    void findCause() {
        using Cause = Mismatch::Cause;
        const QByteArrayList leftStrings = stringsIn(left_);
        const QByteArrayList rightStrings = stringsIn(right_);
        const QByteArrayList onlyLeft = without(leftStrings, rightStrings);
        const QByteArrayList onlyRight = without(rightStrings, leftStrings);
        if (blameStrings(onlyLeft, onlyRight,
                         R"(\d\d:\d\d:\d\d|\d{4}-\d\d-\d\d|[A-Z][a-z]{2} [ \d]\d \d{4})",
                         Cause::Date, "A date or a time") ||
            blameStrings(onlyLeft, onlyRight, R"(\w/[\w.]|/\w\w|^\w{4,}\.[cos]$)", Cause::Path,
                         "A path")) {
            return;
        }
        if (!unmatched_.isEmpty()) {
            result_.cause = Cause::ExtraCode;
            result_.explanation =
                QString("Only one of them has %1%2. If both come from one source, a compiler put "
                        "it there.")
                    .arg(unmatched_.mid(0, 4).join(", "), unmatched_.size() > 4 ? " and more" : "");
        } else if (isReordered(leftStrings, rightStrings)) {
            result_.cause = Cause::Ordering;
            result_.explanation =
                "They have the same things in another order. Look for an order that depends on "
                "addresses, a hash table, a folder's listing or an unstable sort.";
        } else {
            result_.cause = Cause::Unknown;
            result_.explanation = "No date, path or change of order explains it.";
        }
    }

    ElfImage left_;
    ElfImage right_;
    Mismatch result_;
    QStringList unmatched_;
    int changedFunctions_ = 0;
};

} // namespace

QString Mismatch::report() const {
    QStringList lines{summary, explanation};
    for (std::size_t index = 0; index < std::min<std::size_t>(differences.size(), 10); ++index) {
        const Difference& difference = differences[index];
        lines << QString("  %1 %2: %3")
                     .arg(difference.section, difference.symbol, difference.summary)
                     .replace(" :", ":");
    }
    const auto isChange = [](const Difference& each) {
        return !each.left.empty() && !each.right.empty();
    };
    if (const auto shown = std::ranges::find_if(differences, isChange);
        shown != differences.end()) {
        for (const Listing* listing : {&shown->left, &shown->right}) {
            lines << QString("%1 in the %2:")
                         .arg(shown->symbol.isEmpty() ? shown->section : shown->symbol,
                              listing == &shown->left ? "first" : "second");
            for (std::size_t index = 0;
                 index < std::min<std::size_t>(listing->size(), linesInReport); ++index) {
                lines << "  " + (*listing)[index].spelled();
            }
        }
    }
    return lines.join('\n').trimmed();
}

Outcome<Mismatch> compareBinaries(const QString& leftPath, const QString& rightPath) {
    const Outcome<QByteArray> left = readFile(leftPath);
    const Outcome<QByteArray> right = left ? readFile(rightPath) : left;
    if (!right) {
        return right.problem();
    }
    if (*left == *right) {
        return Mismatch{.summary = "They are identical: " + counted(left->size(), "byte") + '.'};
    }
    Comparer comparer(*left, *right);
    Mismatch mismatch = comparer.compare();
    mismatch.summary = QString("They have %1 and %2, and first differ at offset %3.")
                           .arg(counted(left->size(), "byte"), counted(right->size(), "byte"),
                                QString::number(commonStart(*left, *right)));
    if (!left->startsWith("\177ELF") || !right->startsWith("\177ELF")) {
        mismatch.summary += " They are not both ELF files, so only their bytes are compared.";
    }
    if (comparer.moved > 0) {
        mismatch.summary +=
            QString(" In %1 only addresses differ.").arg(counted(comparer.moved, "function"));
    }
    return mismatch;
}

Outcome<Mismatch> compareStages(const Chain& chain, StageIndex left, StageIndex right) {
    return compareBinaries(chain.pathOf(chain.at(left).path), chain.pathOf(chain.at(right).path));
}

} // namespace gccai

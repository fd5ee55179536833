#include "core/snapshot/renaming.h"

#include "core/snapshot/alignment.h"
#include "core/snapshot/mixing.h"

#include <QSet>

namespace gccai {
namespace {

using NamePair = std::pair<NumberedName, NumberedName>;
using Spellings = QHash<NumberedName, QByteArrayView>;

// What a block holds says more about it than who jumps to it. A loop stays the same loop, however
// much is hoisted out of it.
constexpr int mentionVote = 2;
constexpr int contentVote = 6;
constexpr int loopVote = 60;
constexpr int sameNameVote = 1;

Spellings spellingsIn(const Snapshot& code) {
    Spellings spellings;
    for (const SharedRow& row : code.rows) {
        for (const NameUse& use : row->names) {
            spellings.insert(use.name, QByteArrayView(row->text).sliced(use.offset, use.length));
        }
    }
    return spellings;
}

class Election {
public:
    Election(const Snapshot& before, const Snapshot& after, Numbering numbering)
        : before_(before), after_(after), numbering_(numbering), earlier_(spellingsIn(before)),
          later_(spellingsIn(after)) {}

    /// The strongest first.
    std::vector<NamePair> hold() {
        for (const auto& [old, young] : alignSequences(keysOf(before_), keysOf(after_))) {
            vote(old, young);
        }
        std::vector<std::pair<int, NamePair>> ranked;
        for (const auto [names, votes] : votes_.asKeyValueRange()) {
            ranked.emplace_back(votes + (names.first == names.second ? sameNameVote : 0), names);
        }
        std::ranges::sort(ranked, std::greater());
        std::vector<NamePair> pairs(ranked.size());
        std::ranges::transform(ranked, pairs.begin(), &std::pair<int, NamePair>::second);
        return pairs;
    }

    [[nodiscard]] QByteArray laterSpelling(NumberedName name) const {
        return later_.value(name).toByteArray();
    }

private:
    [[nodiscard]] bool isSettled(const NameUse& use) const {
        return numbering_ == Numbering::Shared && !use.isBlock && earlier_.contains(use.name) &&
               later_.contains(use.name);
    }

    /// Between two forms, only source lines are left to go by.
    [[nodiscard]] std::vector<std::size_t> keysOf(const Snapshot& code) const {
        std::vector<std::size_t> keys;
        for (const SharedRow& row : code.rows) {
            const bool isTranslated = before_.form != after_.form && row->kind != RowKind::Header;
            std::size_t key = isTranslated ? 0 : row->shape;
            if (isTranslated || numbering_ == Numbering::Independent) {
                key = mixed(key, row->line);
            }
            for (const NameUse& use : row->names) {
                key = !isTranslated && isSettled(use) ? mixed(key, use.name) : key;
            }
            keys.push_back(key);
        }
        return keys;
    }

    void vote(int old, int young) {
        const Row& earlier = *before_.rows[old];
        const Row& later = *after_.rows[young];
        for (std::size_t index = 0; earlier.shape == later.shape && index < earlier.names.size();
             ++index) {
            if (!isSettled(earlier.names[index]) && !isSettled(later.names[index])) {
                votes_[{earlier.names[index].name, later.names[index].name}] += mentionVote;
            }
        }
        if (earlier.isOperation() || earlier.kind == RowKind::Phi) {
            const SnapshotBlock& from = before_.blocks[before_.blockOfRow(old)];
            const SnapshotBlock& to = after_.blocks[after_.blockOfRow(young)];
            votes_[{nameOfBlock(from.index), nameOfBlock(to.index)}] +=
                from.headsLoop && to.headsLoop ? loopVote : contentVote;
        }
    }

    const Snapshot& before_;
    const Snapshot& after_;
    Numbering numbering_;
    Spellings earlier_;
    Spellings later_;
    QHash<NamePair, int> votes_;
};

} // namespace

Renaming::Renaming(const Snapshot& before, const Snapshot& after, Numbering numbering) {
    Election election(before, after, numbering);
    QSet<NumberedName> given;
    QSet<NumberedName> taken;
    for (const auto& [earlier, later] : election.hold()) {
        if (!given.contains(earlier) && !taken.contains(later)) {
            given.insert(earlier);
            taken.insert(later);
            if (earlier != later) {
                targets_.insert(earlier, {later, election.laterSpelling(later)});
            }
        }
    }
    for (const NumberedName name : taken - given) {
        targets_.insert(name, {.name = mixed(name, 0)});
    }
}

NumberedName Renaming::operator()(NumberedName name) const {
    const auto target = targets_.find(name);
    return target != targets_.end() ? target->name : name;
}

std::size_t Renaming::keyOf(const Row& earlier) const {
    std::size_t key = earlier.shape;
    for (const NameUse& use : earlier.names) {
        key = mixed(key, (*this)(use.name));
    }
    return key;
}

QByteArray Renaming::respell(const Row& earlier) const {
    QByteArray text = earlier.text;
    for (const NameUse& use : earlier.names) {
        const auto target = targets_.find(use.name);
        const qsizetype place = use.offset + text.size() - earlier.text.size();
        if (target != targets_.end() && target->spelling.isEmpty()) {
            text.insert(place + use.length, "′");
        } else if (target != targets_.end()) {
            text.replace(place, use.length, target->spelling);
        }
    }
    return text;
}

} // namespace gccai

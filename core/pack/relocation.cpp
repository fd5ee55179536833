#include "core/pack/relocation.h"

#include "core/files/json.h"
#include "core/files/shell_words.h"
#include "core/pack/manifest.h"

namespace gccai::pack {
namespace {

constexpr qint64 longestRecord = 64 * mebibyte;

/// No real text grows by this much, and one that was made to is left as it is from there on.
constexpr qint64 mostGrowth = mebibyte;

bool separatesPaths(QChar letter) {
    return letter.isSpace() || QStringView(u"\"'`‘’=,:;@()<>[]|&").contains(letter);
}

/// At the start of a word, or after an option that is joined to its value.
bool mayStartPath(const QString& text, qsizetype place) {
    qsizetype start = place;
    while (start > 0 && text[start - 1].isLetter()) {
        --start;
    }
    if (start < place && (start == 0 || text[--start] != '-')) {
        return false;
    }
    return start == 0 || separatesPaths(text[start - 1]);
}

bool endsPath(QStringView rest) {
    const QStringView afterStop = rest.startsWith('.') ? rest.mid(1) : rest;
    return afterStop.isEmpty() || separatesPaths(afterStop.front());
}

/// A set of flags is a shell line, and is also its variant's name.
bool holdsShellLine(const std::string& key, const QString& value) {
    const bool namesVariant =
        key == "name" || key == "variant" || key == "winner" || key == "way" || key == "flag_sets";
    return key.ends_with("command") || key.ends_with("_cmd") ||
           (namesVariant && value.startsWith('-'));
}

QString quotedWithin(QString path, QChar openQuote) {
    if (openQuote == '"') {
        return path.replace('$', "\\$").replace('`', "\\`");
    }
    return openQuote == '\'' ? path.replace('\'', "'\\''") : joinWords({path});
}

} // namespace

Relocation::Relocation(std::vector<Move> moves) : moves_(moves) {
    for (Move& move : moves) {
        if (move.from.contains(' ')) {
            move.from.replace(' ', "\\ ");
            moves_.push_back(move);
        }
    }
    std::ranges::stable_sort(moves_, std::greater(),
                             [](const Move& move) { return move.from.size(); });
}

const Relocation::Move* Relocation::moveAt(const QString& text, qsizetype place) const {
    if (text[place] != '/' || !mayStartPath(text, place)) {
        return nullptr;
    }
    const QStringView path = QStringView(text).mid(place);
    const auto found = std::ranges::find_if(moves_, [path](const Move& move) {
        const QStringView rest = path.mid(move.from.size());
        return path.startsWith(move.from) &&
               (endsPath(rest) || (move.takesContents && rest.startsWith('/')));
    });
    return found == moves_.end() ? nullptr : &*found;
}

QString Relocation::inText(const QString& text) const {
    QString result;
    qsizetype copied = 0;
    for (qsizetype place = text.indexOf('/'); place >= 0 && result.size() < copied + mostGrowth;
         place = text.indexOf('/', std::max(place + 1, copied))) {
        if (const Move* move = moveAt(text, place)) {
            result += text.mid(copied, place - copied) + move->to;
            copied = place + move->from.size();
        }
    }
    return result + text.mid(copied);
}

QString Relocation::inShellLine(const QString& line) const {
    QString result;
    QChar openQuote;
    qsizetype place = 0;
    while (place < line.size() && result.size() < place + mostGrowth) {
        if (const Move* move = moveAt(line, place)) {
            result += quotedWithin(move->to, openQuote);
            place += move->from.size();
            continue;
        }
        const QChar letter = line[place];
        if (letter == openQuote) {
            openQuote = QChar();
        } else if (openQuote.isNull() && (letter == '\'' || letter == '"')) {
            openQuote = letter;
        }
        const qsizetype taken = letter == '\\' && openQuote != '\'' ? 2 : 1;
        result += QStringView(line).mid(place, taken);
        place += taken;
    }
    return result + line.mid(place);
}

bool Relocation::relocate(Json& json, const std::string& key) const {
    if (key == "compiler" || key == "compilers") {
        return false; // It was not packed, wherever it lay.
    }
    bool hasMoved = false;
    if (json.is_string() && json.get_ref<std::string&>().find('/') != std::string::npos) {
        const auto before = json.get<QString>();
        const QString after = holdsShellLine(key, before) ? inShellLine(before) : inText(before);
        json = after;
        hasMoved = after != before;
    } else if (json.is_array()) {
        for (Json& element : json) {
            hasMoved = relocate(element, key) || hasMoved;
        }
    } else if (json.is_object()) {
        Json::object_t members;
        for (auto& [name, value] : json.get_ref<Json::object_t&>()) {
            const std::string moved =
                name.starts_with('/') ? inText(QString::fromStdString(name)).toStdString() : name;
            hasMoved = relocate(value, name) || moved != name || hasMoved;
            members.emplace_back(moved, std::move(value));
        }
        json = std::move(members);
    }
    return hasMoved;
}

Outcome<QByteArray> Relocation::inJsonLines(const QByteArray& lines) const {
    QByteArray result;
    for (qsizetype start = 0; start < lines.size();) {
        const qsizetype newline = lines.indexOf('\n', start);
        const qsizetype end = newline < 0 ? lines.size() : newline + 1;
        if (end - start > longestRecord || result.size() > mostPackedBytes) {
            return failure(QString("it has a line of more than %1 MiB, or more than %2 MiB in all")
                               .arg(longestRecord / mebibyte)
                               .arg(mostPackedBytes / mebibyte));
        }
        const QByteArrayView line(lines.data() + start, end - start);
        if (Outcome<Json> record = parseJson(line); record && relocate(*record, {})) {
            result += toJsonLine(*record);
        } else {
            result.append(line);
        }
        start = end;
    }
    return result;
}

} // namespace gccai::pack

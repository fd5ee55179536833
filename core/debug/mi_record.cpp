#include "core/debug/mi_record.h"

#include "core/files/wording.h"

namespace gccai {
namespace {

constexpr int miNestingLimit = 64;

class MiParser {
public:
    explicit MiParser(QByteArrayView text) : rest_(text) {}

    // record = mark class ("," result)*
    std::optional<MiRecord> record() {
        MiRecord parsed{.kind = takeUntil(",").toByteArray(), .fields = Json::object()};
        while (accept(',')) {
            if (!result(parsed.fields, 0)) {
                return std::nullopt;
            }
        }
        return rest_.isEmpty() ? std::optional(parsed) : std::nullopt;
    }

private:
    bool accept(char byte) {
        const bool isNext = rest_.startsWith(byte);
        rest_ = rest_.sliced(isNext ? 1 : 0);
        return isNext;
    }

    QByteArrayView takeUntil(std::string_view stops) {
        const auto* stop = std::ranges::find_first_of(rest_, stops);
        const QByteArrayView taken(rest_.begin(), stop);
        rest_ = rest_.sliced(taken.size());
        return taken;
    }

    // result = (name "=")? value
    bool result(Json& holder, int depth) {
        const QString name = QString::fromUtf8(takeUntil("=\"{["));
        accept('=');
        std::optional<Json> parsed = value(depth + 1);
        if (parsed && holder.is_array()) {
            holder.push_back(std::move(*parsed));
        } else if (parsed) {
            holder[name.toStdString()] = std::move(*parsed);
        }
        return parsed.has_value();
    }

    // value = string | "{" results "}" | "[" results "]"
    std::optional<Json> value(int depth) {
        if (accept('"')) {
            return string();
        }
        const bool isList = accept('[');
        if (depth > miNestingLimit || (!isList && !accept('{'))) {
            return std::nullopt;
        }
        Json holder = isList ? Json::array() : Json::object();
        while (!accept(isList ? ']' : '}')) {
            if (!result(holder, depth)) {
                return std::nullopt;
            }
            accept(',');
        }
        return holder;
    }

    std::optional<Json> string() {
        qsizetype end = 0;
        while (end < rest_.size() && rest_[end] != '"') {
            end += rest_[end] == '\\' ? 2 : 1;
        }
        if (end >= rest_.size()) {
            return std::nullopt;
        }
        const QString text = QString::fromUtf8(unescapedBytes(rest_.first(end)));
        rest_ = rest_.sliced(end + 1);
        return Json(text);
    }

    QByteArrayView rest_;
};

} // namespace

std::optional<MiRecord> parseMiRecord(const QByteArray& line) {
    const QByteArray text = line.trimmed();
    return text.startsWith('^') || text.startsWith('*') ? MiParser(text).record() : std::nullopt;
}

} // namespace gccai

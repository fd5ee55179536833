#include "native/python/freeze/version.h"

#include <QRegularExpression>

#include <limits>

namespace gccai::freeze {
namespace {

int compareReleases(const Version& left, const Version& right, qsizetype length) {
    if (left.epoch != right.epoch) {
        return left.epoch < right.epoch ? -1 : 1;
    }
    for (qsizetype index = 0; index < length; ++index) {
        if (left.release.value(index) != right.release.value(index)) {
            return left.release.value(index) < right.release.value(index) ? -1 : 1;
        }
    }
    return 0;
}

int compareReleases(const Version& left, const Version& right) {
    return compareReleases(left, right, std::max(left.release.size(), right.release.size()));
}

/// Within one release: 1.dev0, 1a1.dev0, 1a1, 1a1.post1, 1, 1.post1.dev0, 1.post1.
auto stageOf(const Version& version) {
    constexpr int beforeAlpha = -1;
    constexpr int afterCandidate = 3;
    const int phase = version.development && !version.post ? beforeAlpha : afterCandidate;
    return std::tuple(version.preRelease.value_or(std::pair(phase, qint64{0})),
                      version.post.value_or(-1),
                      version.development.value_or(std::numeric_limits<qint64>::max()));
}

bool meetsRelation(const Version& version, const QString& relation, const Version& bound) {
    const int order = compareVersions(version, bound);
    const bool isSameRelease = compareReleases(version, bound) == 0;
    if (relation == "==" || relation == "!=") {
        const bool isEqual = order == 0 && (bound.local.isEmpty() || bound.local == version.local);
        return isEqual == (relation == "==");
    }
    if (relation == "~=") {
        return order >= 0 && compareReleases(version, bound, bound.release.size() - 1) == 0;
    }
    // "<2" does not take 2.0rc1, and ">2" does not take 2.post1.
    if (relation == "<") {
        return order < 0 && !(isSameRelease && bound.isFinal() && !version.isFinal());
    }
    if (relation == ">") {
        return order > 0 && !(isSameRelease && !bound.post && version.post);
    }
    return relation == "<=" ? order <= 0 : order >= 0;
}

std::optional<bool> meetsCondition(const QString& text, const QString& condition) {
    static const QRegularExpression form("^(===|[=!~<>]=|[<>])\\s*(\\S+?)(\\.\\*)?$");
    const QRegularExpressionMatch match = form.match(condition);
    const QString relation = match.captured(1);
    if (relation == "===") {
        return text.compare(match.captured(2), Qt::CaseInsensitive) == 0;
    }
    const std::optional<Version> bound = Version::parse(match.captured(2));
    const std::optional<Version> version = Version::parse(text);
    if (!bound || !version) {
        return bound ? std::optional(false) : std::nullopt;
    }
    if (match.capturedLength(3) > 0 && (relation == "==" || relation == "!=")) {
        return (compareReleases(*version, *bound, bound->release.size()) == 0) ==
               (relation == "==");
    }
    return meetsRelation(*version, relation, *bound);
}

} // namespace

std::optional<Version> Version::parse(const QString& text) {
    static const QRegularExpression form(
        "^v?(?:(?<epoch>\\d+)!)?(?<release>\\d+(?:\\.\\d+)*)"
        "(?:[-_.]?(?<phase>alpha|a|beta|b|preview|pre|c|rc)[-_.]?(?<pre>\\d*))?"
        "(?<isPost>-(?<barePost>\\d+)|[-_.]?(?:post|rev|r)[-_.]?(?<post>\\d*))?"
        "(?<isDev>[-_.]?dev[-_.]?(?<dev>\\d*))?"
        "(?:\\+(?<local>[a-z0-9]+(?:[-_.][a-z0-9]+)*))?$");
    const QRegularExpressionMatch match = form.match(text.trimmed().toLower());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    Version version{.epoch = match.captured("epoch").toLongLong(),
                    .local = match.captured("local").replace('-', '.').replace('_', '.')};
    for (const QString& number : match.captured("release").split('.')) {
        version.release.append(number.toLongLong());
    }
    if (const QString phase = match.captured("phase"); !phase.isEmpty()) {
        const int rank = phase.startsWith('a') ? 0 : phase.startsWith('b') ? 1 : 2;
        version.preRelease = {rank, match.captured("pre").toLongLong()};
    }
    if (match.capturedLength("isPost") > 0) {
        version.post = (match.captured("barePost") + match.captured("post")).toLongLong();
    }
    if (match.capturedLength("isDev") > 0) {
        version.development = match.captured("dev").toLongLong();
    }
    return version;
}

int compareVersions(const Version& left, const Version& right) {
    if (const int order = compareReleases(left, right); order != 0) {
        return order;
    }
    return stageOf(left) < stageOf(right) ? -1 : stageOf(right) < stageOf(left) ? 1 : 0;
}

std::optional<bool> meetsConditions(const QString& version, const QString& conditions) {
    bool meetsAll = true;
    for (const QString& condition : conditions.split(',')) {
        const std::optional<bool> meets =
            condition.trimmed().isEmpty() ? true : meetsCondition(version, condition.trimmed());
        if (!meets) {
            return std::nullopt;
        }
        meetsAll = meetsAll && *meets;
    }
    return meetsAll;
}

} // namespace gccai::freeze

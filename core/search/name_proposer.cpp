#include "core/search/library_names.h"
#include "core/search/name_use.h"
#include "core/search/near_miss.h"
#include "core/search/proposers.h"
#include "core/syntax/keywords.h"

#include <QRegularExpression>

namespace gccai {
namespace {

/// A name that GCC does not know, and what it might have been.
class UnknownName {
public:
    UnknownName(Site& site, int token)
        : site_(site), code_(site.code), token_(token), name_(code_[token].bytes()) {
        const Span body = functionBodyAt(code_, token);
        const bool isLocal = !body.isEmpty() && !isCalled() && !isMember() && !isType();
        const Declaration* mistaken = isType() ? site.declared.of(token) : nullptr;
        for (int index = token; index <= (isLocal ? body.last : code_.size()); ++index) {
            if (code_[index].is(code_[token].text) &&
                code_[index - 1].isAny({".", "->"}) == isMember() &&
                (index == token || isMember() || site.declared.of(index) == mistaken)) {
                uses_.push_back(index);
            }
        }
    }

    void proposeAll() {
        proposeDeclaredNames();
        if (isMember()) {
            return proposeLibraryMembers();
        }
        proposeHeaders();
        proposeKnownWords();
        proposeSplits();
        if (isType()) {
            proposeTypeEdits();
        } else {
            proposeDeclarationOf(site_, uses_);
            proposeQuoting();
        }
    }

private:
    [[nodiscard]] bool isCalled() const { return code_[token_ + 1].is("("); }
    [[nodiscard]] bool isMember() const { return code_[token_ - 1].isAny({".", "->"}); }
    [[nodiscard]] bool isType() const {
        return site_.says({"type name", "name a type", "incomplete type", "undefined type",
                           "storage size"}) ||
               (code_[token_ + 1].isName() && !code_[token_ + 1].startsLine);
    }
    [[nodiscard]] bool isWritten() const {
        return std::ranges::any_of(
            uses_, [this](int use) { return accessAt(code_, use) != Access::Read; });
    }

    void rename(double cost, const QByteArray& meant, const ByteEdits& more = {}) {
        ByteEdits edits = more;
        for (const int use : uses_) {
            edits.push_back(site_.replace(use, meant));
        }
        site_.propose(cost, edits,
                      QString("replace %1 with %2").arg(inQuotes(name_), inQuotes(meant)));
    }

    [[nodiscard]] bool suits(const Declaration& declaration) const {
        if (isMember() || declaration.isType() || isType()) {
            return isMember()
                       ? declaration.kind == Declaration::Kind::Member
                       : (declaration.isType() || declaration.kind == Declaration::Kind::Macro) &&
                             (isType() || site_.isCxx() || code_[token_ - 1].is("("));
        }
        if (declaration.kind == Declaration::Kind::Macro ||
            declaration.kind == Declaration::Kind::Constant ||
            declaration.kind == Declaration::Kind::Member) {
            return !isWritten() || declaration.kind == Declaration::Kind::Member;
        }
        const bool isFunction = declaration.kind == Declaration::Kind::Function;
        return (isCalled() ? isFunction : !isFunction || code_[token_ + 1].isOneOf(",)")) &&
               subscriptsAt(code_, token_) <= declaration.indirections() + (site_.isCxx() ? 2 : 0);
    }

    /// Added when the two names look like two variables, and not like one that was misspelt.
    [[nodiscard]] double distinctness(const Declaration& declaration,
                                      const std::vector<int>& itsUses) const {
        static const QRegularExpression digits("[0-9]+$");
        const QString other = QString::fromUtf8(QByteArrayView(declaration.name));
        const bool areNumbered =
            QString::fromUtf8(name_).remove(digits) == QString(other).remove(digits);
        const bool livesApart =
            uses_.size() > 1 && accessAt(code_, token_) == Access::Write && !itsUses.empty();
        const bool sharesStatement = std::ranges::any_of(itsUses, [this](int use) {
            return code_[use].line == code_[token_].line &&
                   code_.enclosing(use) == code_.enclosing(token_);
        });
        return (areNumbered && !itsUses.empty() ? 0.6 : 0) + (livesApart ? 1.3 : 0) +
               (sharesStatement ? 0.15 : 0);
    }

    void proposeDeclaredNames() {
        const QByteArrayList counters = loopCountersAt(code_, token_);
        for (const Declaration& declaration : site_.declared.all()) {
            const bool isVisible = declaration.scope.holds(token_) || isMember() ||
                                   declaration.kind == Declaration::Kind::Function;
            const QByteArray meant = QByteArrayView(declaration.name).toByteArray();
            if (!isVisible || !suits(declaration) || meant == name_) {
                continue;
            }
            const std::optional<double> distance = unlikeness(name_, meant);
            const bool isLocal = declaration.isVariable() && declaration.scope.last < code_.size();
            if (!distance && !isLocal && site_.declared.all().size() > 200) {
                continue;
            }
            const std::vector<int> itsUses = site_.declared.usesOf(declaration);
            const bool isIdle = meant != "main" &&
                                declaration.kind != Declaration::Kind::Constant &&
                                std::ranges::none_of(itsUses, [this](int use) {
                                    return accessAt(code_, use) == Access::Read || isWritten();
                                });
            // It may well be defined elsewhere, and any other function would be a wild guess.
            if (isCalled() && !distance && !isIdle) {
                continue;
            }
            double cost = distance ? 0.7 + 2.4 * *distance : (counters.contains(meant) ? 3.2 : 4.0);
            cost =
                isIdle ? std::min(cost - 0.4, uses_.size() > 1 && isWritten() ? 1.4 : 2.2) : cost;
            const bool lacksSubscript = declaration.dimensions > subscriptsAt(code_, token_) &&
                                        !code_[token_ + 1].isOneOf(",)");
            cost += distinctness(declaration, itsUses) + (lacksSubscript ? 1.5 : 0);
            if (itsUses.empty() && uses_.size() > 1 && declaration.token != Source::none &&
                meant != "main") {
                site_.propose(cost - 0.1, {site_.replace(declaration.token, name_)});
            }
            rename(cost, meant);
        }
    }

    void proposeLibraryMembers() {
        static const QByteArrayList members =
            QByteArray("size length empty begin end push_back pop_back push pop top front back "
                       "insert erase clear find count substr first second c_str at resize")
                .split(' ');
        if (site_.isCxx()) {
            for (const auto& [distance, member] : nearMisses(name_, members, 2)) {
                rename(0.8 + 2.4 * distance, member);
            }
            rename(2.0, name_ == "length" ? "size" : "push_back");
        }
    }

    void proposeHeaders() {
        const bool needsStd = site_.isCxx() && isInNamespaceStd(name_) &&
                              !code_[token_ - 1].is("::") &&
                              !code_.bytes().contains("using namespace std");
        for (const QByteArray& header : headersDeclaring(name_, code_.dialect())) {
            const double cost = isWritten() && !site_.isCxx() && name_ != "errno" ? 3.0 : 0.7;
            if (!needsStd) {
                site_.propose(cost, site_.include(header));
                continue;
            }
            site_.propose(1.0, site_.include(header) +
                                   ByteEdits{site_.lineAtTop("using namespace std;")});
            rename(code_.bytes().contains("std::") ? 0.8 : 1.3, "std::" + name_,
                   site_.include(header));
        }
    }

    void proposeKnownWords() {
        for (const auto& [distance, word] :
             nearMisses(name_, everydayKeywords(code_.dialect()), 3)) {
            const bool isTypeWord =
                kindOfWord(word.constData(), code_.dialect()) != Token::Kind::Keyword;
            rename(0.7 + 2 * distance + (isType() || !isTypeWord ? 0 : 1.5) +
                       (isWritten() && !isType() ? 3 : 0),
                   word);
        }
        for (const auto& [distance, word] : nearMisses(name_, libraryNames(code_.dialect()), 4)) {
            const QByteArray header = headersDeclaring(word, code_.dialect()).value(0);
            const bool isUsed = code_.bytes().contains(word + (isCalled() ? "(" : ""));
            const bool isConstant = word == word.toUpper() || header == "stdbool.h";
            const bool isOutOfRole = !isCalled() && !isType() &&
                                     ((!isConstant && !isUsed) || (isWritten() && !site_.isCxx()));
            const double cost = 0.8 + 2.4 * distance + (isUsed ? 0 : 0.4) + (isOutOfRole ? 2.5 : 0);
            rename(cost, word,
                   header.isEmpty() || isUsed || site_.isCxx() ? ByteEdits()
                                                               : site_.include(header));
        }
    }

    /// `inti`, `return0`; and `ab` for `a*b`.
    void proposeSplits() {
        const auto isVisible = [this](const QByteArray& part) {
            return std::ranges::any_of(site_.declared.named(part.constData()),
                                       [this](const Declaration* each) {
                                           return each->isVariable() && each->scope.holds(token_);
                                       });
        };
        for (qsizetype cut = 1; cut < name_.size(); ++cut) {
            const QByteArray head = name_.left(cut);
            const QByteArray tail = name_.mid(cut);
            if (kindOfWord(head.constData(), code_.dialect()) != Token::Kind::Name) {
                site_.propose(uses_.size() == 1 ? 1.1 : 3.0,
                              {site_.replace(token_, head + ' ' + tail)});
            } else if (isVisible(head) && isVisible(tail) && !isWritten()) {
                for (const auto& [cost, joined] : {std::pair(1.9, QByteArray(head + '*' + tail)),
                                                   {2.0, head + ',' + tail},
                                                   {2.1, head + '[' + tail + ']'}}) {
                    site_.propose(cost, {site_.replace(token_, joined)});
                }
            }
        }
    }

    void proposeTypeEdits() {
        for (const Declaration* tag : site_.declared.named(code_[token_].text)) {
            if (tag->kind != Declaration::Kind::Tag) {
                continue;
            }
            ByteEdits edits;
            for (int index = token_; index < code_.size(); ++index) {
                if (code_[index].is(tag->name) &&
                    !code_[index - 1].is(code_[tag->token - 1].text)) {
                    edits.push_back(site_.before(index, code_[tag->token - 1].bytes() + ' '));
                }
            }
            site_.propose(0.8, edits);
        }
        if (code_[token_ - 1].is("struct")) {
            site_.propose(1.2, {site_.erase(token_ - 1)});
        }
        // `int f(int a, b)`: it is a parameter without its type.
        if (code_[token_ - 1].isOneOf("(,") && code_[token_ + 1].isOneOf(",)[")) {
            const int opener = code_.enclosing(token_);
            const QByteArray type =
                code_[opener + 1].isSpecifier() ? code_[opener + 1].bytes() : "int";
            site_.propose(0.9, {site_.before(token_, type + ' ')});
        } else {
            rename(3.5, name_.toLower() == "string" ? "const char*" : "int");
        }
    }

    void proposeQuoting() {
        const bool isCompared = code_[token_ - 1].isAny({"==", "!=", "case", ">=", "<="});
        if (name_.size() == 1 && !isWritten()) {
            const Declaration* other = site_.declared.of(operandEndingAt(code_, token_ - 2).first);
            const bool besideCharacter = code_[token_ - 1].is("case") ||
                                         (other != nullptr && plainTypeOf(code_, *other) == "char");
            site_.propose(besideCharacter ? 0.9 : (isCompared ? 2.8 : 3.9),
                          {site_.replace(token_, '\'' + name_ + '\'')});
        }
        const bool takesText =
            code_[token_ - 1].is("<<") || code_[code_.enclosing(token_) - 1].isAny(
                                              {"printf", "puts", "strcpy", "strcmp", "fopen"});
        if (takesText && uses_.size() == 1 && !isCalled()) {
            site_.propose(2.6, {site_.replace(token_, '"' + name_ + '"')});
        }
    }

    Site& site_;
    const Source& code_;
    int token_;
    QByteArray name_;
    std::vector<int> uses_;
};

/// For a misspelt tag, GCC names only the variable.
int tagOfIncompleteType(const Site& site) {
    for (int index = site.token; index >= site.statement().first; --index) {
        const Declaration* declaration = site.declared.of(index);
        if (declaration != nullptr &&
            site.code[declaration->type.last - 1].isAny({"struct", "union", "enum"})) {
            return declaration->type.last;
        }
    }
    return Source::none;
}

} // namespace

void proposeNameEdits(Site& site) {
    int token = Source::none;
    if (site.says({"no member named"})) {
        token = site.find(
            site.quoted().value(site.quoted().size() - (site.says({"did you mean"}) ? 2 : 1)));
    } else if (site.says({"undeclared", "not declared", "not been declared", "unknown type name",
                          "does not name a", "implicit declaration", "is not a member of",
                          "not a namespace", "used but not defined"})) {
        token = site.find(site.quoted().value(0));
    } else if (site.says(
                   {"incomplete type", "undefined type", "storage size", "incomplete element"})) {
        token = tagOfIncompleteType(site);
    }
    if (site.code[token].isName()) {
        UnknownName(site, token).proposeAll();
    }
}

} // namespace gccai

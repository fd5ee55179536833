#include "core/search/declaration_edits.h"
#include "core/search/library_names.h"
#include "core/search/name_use.h"
#include "core/search/proposers.h"

namespace gccai {
namespace {

/// The variables that the faulty statement mentions, each with its token.
std::vector<std::pair<int, const Declaration*>> variablesIn(const Site& site, Span span) {
    std::vector<std::pair<int, const Declaration*>> found;
    for (int index = span.first; index <= span.last; ++index) {
        const Declaration* declaration =
            site.code[index].isName() ? site.declared.of(index) : nullptr;
        if (declaration != nullptr && declaration->token != index && !declaration->type.isEmpty() &&
            declaration->kind != Declaration::Kind::Function && !declaration->isType()) {
            found.emplace_back(index, declaration);
        }
    }
    return found;
}

void mendAssignment(Site& site, int sign) {
    const Source& code = site.code;
    const Span statement = site.statement();
    const bool isStatement =
        code.enclosing(sign) == code.enclosing(statement.first) && code[statement.last].is(";");
    const bool isValue = !isStatement || code[statement.first].is("return") ||
                         code.text(statement.first, sign - 1).contains('=');
    site.propose(isValue ? 0.9 : 3.0, {site.replace(sign, "==")});
    if (isValue) {
        if (code[sign + 1].is("!")) {
            site.propose(0.7, {site.replace({sign, sign + 1}, "!=")});
        }
        return;
    }
    const QByteArray left = code.text(statement.first, sign - 1);
    const QByteArray right = code.text(sign + 1, statement.last - 1);
    if (site.says({"array"})) {
        return site.propose(1.5,
                            site.include("string.h") +
                                ByteEdits{site.replace({statement.first, statement.last - 1},
                                                       "strcpy(" + left + ", " + right + ')')},
                            "copy the string with ‘strcpy’");
    }
    site.propose(site.says({"read-only"}) ? 3.0 : 1.2,
                 {site.replace({statement.first, sign - 1}, right),
                  site.replace({sign + 1, statement.last - 1}, left)},
                 "swap the sides of the assignment");
}

/// Either the variables were meant to be integers, or their values have to be made so.
void makeIntegral(Site& site, const std::vector<Span>& operands) {
    ByteEdits casts;
    for (const Span operand : operands) {
        bool isFloating = false;
        for (int index = operand.first; index <= operand.last; ++index) {
            isFloating = isFloating || isMathFunction(site.code[index].bytes()) ||
                         (site.code[index].kind == Token::Kind::Number &&
                          site.code[index].bytes().contains('.'));
        }
        for (const auto& [token, declaration] : variablesIn(site, operand)) {
            if (site.declared.isFloating(*declaration)) {
                isFloating = true;
                const bool startsAsFraction =
                    site.code.text(declaration->token, declaration->last).contains('.');
                site.propose(startsAsFraction ? 2.4 : 1.5, retype(site, *declaration, "int"),
                             "make " + inQuotes(site.code[token].bytes()) + " an int");
                site.propose(2.4, {site.replace(declaration->type, "int")});
            }
        }
        const bool isWhole = operandStartingAt(site.code, operand.first).last == operand.last;
        if (isFloating) {
            casts = casts + (isWhole ? ByteEdits{site.before(operand.first, "(int)")}
                                     : ByteEdits{site.before(operand.first, "(int)("),
                                                 site.after(operand.last, ")")});
        }
    }
    site.propose(1.35, casts, "cast to int");
}

void mendBinary(Site& site, int sign) {
    const Source& code = site.code;
    const Span left = operandEndingAt(code, sign - 1);
    const Span right = operandStartingAt(code, sign + 1);
    if (code[sign].is("^")) {
        proposePower(site, 1.2, left, right);
    }
    if (code[sign].isAny({"%", "%=", "&", "|", "<<", ">>"})) {
        makeIntegral(site, {left, right});
    }
}

/// `a` where `a[i]` was meant.
void addSubscripts(Site& site) {
    const Source& code = site.code;
    for (const auto& [token, declaration] : variablesIn(site, site.statement())) {
        const int given = subscriptsAt(code, token);
        if (given >= declaration->indirections()) {
            continue;
        }
        int last = token;
        for (int count = 0; count < given; ++count) {
            last = code.after(last + 1) - 1;
        }
        double cost = code[last + 1].isOneOf(",)") && code[token - 1].isOneOf("(,") ? 2.6 : 1.4;
        cost = given < declaration->dimensions && code[last + 1].is(".") ? 0.7 : cost;
        for (const QByteArray& index :
             loopCountersAt(code, token).mid(0, 3) + QByteArrayList{"0"}) {
            const bool isTaken = code.text(token + 1, last).contains('[' + index + ']');
            site.propose(cost + (isTaken ? 1 : 0) + (index == "0" ? 1 : 0),
                         {site.after(last, '[' + index + ']')});
            cost += 0.2;
        }
        if (code[token - 1].is("*") && code[last + 1].is(".")) {
            site.propose(1.0, {site.erase(token - 1), site.replace(last + 1, "->")});
        }
    }
}

/// It is subscripted more often than it was declared to be.
void mendSubscripted(Site& site) {
    const Source& code = site.code;
    for (const auto& [token, declaration] : variablesIn(site, site.statement())) {
        if (subscriptsAt(code, token) <= declaration->indirections()) {
            continue;
        }
        int asArray = 0;
        const std::vector<int> uses = site.declared.usesOf(*declaration);
        for (const int use : uses) {
            asArray += subscriptsAt(code, use) > declaration->indirections() ? 1 : 0;
        }
        const bool isMostlyArray = 2 * asArray >= std::ssize(uses);
        const bool isParameter = declaration->kind == Declaration::Kind::Parameter;
        const QByteArray size =
            declaration->dimensions > 0 ? "100" : (isParameter ? "" : ampleSize);
        site.propose(isMostlyArray ? 1.2 : 3.0,
                     {site.after(declaration->declarator.last, '[' + size + ']')});
        const int last = operandStartingAt(code, token).last;
        site.propose(isMostlyArray ? 3.0 : 1.9, {site.erase({code.partner(last), last})});
        for (const Declaration* other : site.declared.visibleAt(token)) {
            if (other->isVariable() && other->indirections() == subscriptsAt(code, token)) {
                site.propose(isMostlyArray ? 3.0 : 1.8,
                             {site.replace(token, code[other->token].bytes())});
            }
        }
    }
}

/// It is used as a pointer and declared as a value, or the other way round.
void mendIndirection(Site& site) {
    const Source& code = site.code;
    for (const Declaration& declaration : site.declared.all()) {
        const std::vector<int> uses =
            declaration.isVariable() && declaration.scope.holds(site.token) &&
                    site.find(code[declaration.token].bytes()) != Source::none
                ? site.declared.usesOf(declaration)
                : std::vector<int>();
        const auto asPointer = std::ranges::count_if(uses, [&code](int use) {
            return code[use + 1].isAny({"->", "["}) ||
                   (code[use - 1].is("*") && !code[use - 2].endsOperand());
        });
        const auto asValue =
            std::ranges::count_if(uses, [&code](int use) { return code[use + 1].is("."); });
        if (declaration.indirections() == 0 && asPointer > asValue) {
            site.propose(asPointer > 1 ? 1.0 : 1.9, {site.before(declaration.token, "*")});
        } else if (declaration.pointers == 1 && asValue > 1 && asPointer == 0 &&
                   code[declaration.token - 1].is("*")) {
            site.propose(1.5, {site.erase(declaration.token - 1)});
        }
    }
}

} // namespace

void proposePower(Site& site, double cost, Span base, Span exponent) {
    const ByteEdits call{site.before(base.first, "pow("),
                         {site.code[base.last].end(), site.code[exponent.first].begin, ", "},
                         site.after(exponent.last, ")")};
    site.propose(cost, site.include("math.h") + call, "write the power with ‘pow’");
}

void proposeOperandEdits(Site& site) {
    const Source& code = site.code;
    const Span statement = site.statement();
    if (site.says({"lvalue required", "assignment to expression", "array assignment",
                   "in assignment of", "assignment used as truth", "assignment of read-only"})) {
        for (int index = statement.first; index <= statement.last; ++index) {
            if (code[index].is("=") && (index >= site.token || site.isCxx())) {
                mendAssignment(site, index);
                break;
            }
        }
    }
    if (site.says({"invalid operands"})) {
        mendBinary(site, site.token);
    }
    if (site.says({"subscript is not an integer", "non-integer type", "non-integral type",
                   "for array subscript", "quantity not an integer"})) {
        for (int index = statement.first; index <= statement.last; ++index) {
            if ((code[index].is("[") || code[index - 1].is("switch")) &&
                code.partner(index) > index) {
                makeIntegral(site, {{index + 1, code.partner(index) - 1}});
            }
        }
    }
    if (site.says({"subscripted value", "for array subscript"})) {
        mendSubscripted(site);
    }
    if (site.says({"invalid operands", "incompatible", "array type", "request for member",
                   "is a pointer", "lvalue required", "invalid conversion", "cannot convert",
                   "between pointer", "makes integer", "not an integer", "wrong type"})) {
        addSubscripts(site);
    }
    if (site.says({"invalid type argument", "invalid initializer", "incompatible", "is a pointer",
                   "non-pointer type", "conversion from", "invalid conversion"})) {
        mendIndirection(site);
    }
    if (site.says({"read-only"})) {
        for (const auto& [token, declaration] : variablesIn(site, statement)) {
            if (code[declaration->type.first].is("const")) {
                site.propose(1.6, {site.erase(declaration->type.first)});
            }
        }
    }
}

} // namespace gccai

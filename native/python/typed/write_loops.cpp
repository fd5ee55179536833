// Loops. A `for` needs no iterator over a range, a list or a tuple, and no tuples from `enumerate`
// or `zip` when it unpacks them at once.

#include "native/python/typed/call_plan.h"
#include "native/python/typed/function_writer.h"

namespace gccai::python {

struct FunctionWriter::Stream {
    enum class Kind { Range, Counter, List, Tuple, Iterator, Several };

    Kind kind = Kind::Iterator;
    QString source;
    QString index;
    QString stop;
    QString step;
    std::vector<Stream> parts;
    QString item; ///< Once it has advanced.
};

namespace {

bool isPlainCallOf(const Expression& expression, const Inference& inference,
                   const char* className) {
    if (expression.kind != Expression::Kind::Call || expression.parts.size() < 2 ||
        !hasOnlyPositional(expression)) {
        return false;
    }
    return inference.references.of(*expression.parts[0]).type ==
           Library::carried().classNamed(className);
}

bool isHuge(const Expression* bound) {
    return isConstantInteger(*bound) &&
           std::abs(constantInteger(*bound).value_or(INT64_MAX)) > INT64_MAX / 4;
}

} // namespace

FunctionWriter::Stream FunctionWriter::openRange(const Expression& call, bool mustLast) {
    Codes bounds = operands({call.parts.begin() + 1, call.parts.end()}, call.at.line);
    std::ranges::transform(bounds, bounds.begin(), [&](const Code& bound) {
        return bounds.size() > 1 ? settled(bound) : bound;
    });
    Stream stream = {.kind = Stream::Kind::Range};
    const auto count = [&](size_t index, const QString& function) {
        const std::optional<qint64> constant = constantInteger(*call.parts[index + 1]);
        if (constant && *constant == qint32(*constant) && (*constant != 0 || index < 2)) {
            return QString::number(*constant);
        }
        noteLine(call.at.line);
        const QStringList start =
            function == "py_range_stop" ? QStringList{stream.index} : QStringList();
        return temporary("int64_t", cCall(function, QStringList{boxed(bounds[index])} + start),
                         mustLast);
    };
    stream.index =
        temporary("int64_t", bounds.size() > 1 ? count(0, "py_range_argument") : "0", mustLast);
    // Only a loop that ends by `break` has a stop that it could not count to, such as
    // `sys.maxsize`.
    constexpr qint64 longestModestStep = 1024;
    const std::optional<qint64> step = bounds.size() < 3 ? 1 : constantInteger(*call.parts[3]);
    const bool isModest = step && std::abs(*step) <= longestModestStep;
    stream.stop =
        count(bounds.size() > 1 ? 1 : 0, isModest ? "py_range_stop" : "py_range_argument");
    stream.step = bounds.size() < 3 ? "1" : count(2, "py_range_step");
    return stream;
}

FunctionWriter::Stream FunctionWriter::openStream(const Expression& iterable,
                                                  const Expression* target, bool mustLast,
                                                  bool isOutermost) {
    const size_t count = iterable.parts.size() - 1;
    if (isPlainCallOf(iterable, inference_, "range") && count <= 3 &&
        std::ranges::none_of(iterable.parts, isHuge)) {
        return openRange(iterable, mustLast);
    }
    const auto unpacks = [&](size_t items) {
        return target->kind == Kind::Tuple && target->parts.size() == items &&
               std::ranges::count(target->parts, Kind::Starred, &Expression::kind) == 0;
    };
    if (isPlainCallOf(iterable, inference_, "enumerate") && unpacks(2)) {
        const std::optional<qint64> first = count == 1 ? 0 : constantInteger(*iterable.parts[2]);
        if (count <= 2 && first && *first == qint32(*first)) {
            const Stream inner = openStream(*iterable.parts[1], target->parts[1], mustLast);
            const Stream counter = {.kind = Stream::Kind::Counter,
                                    .index =
                                        temporary("int64_t", QString::number(*first), mustLast)};
            return {.kind = Stream::Kind::Several, .parts = {counter, inner}};
        }
    }
    // Its arguments are all evaluated before any is asked for an iterator, which only a class sees.
    const auto mayBeInstance = [&](const Expression* part) {
        return typeOf(part).isAny() ||
               std::ranges::count(typeOf(part).things, Thing::Kind::Instance, &Thing::kind) > 0;
    };
    if (isPlainCallOf(iterable, inference_, "zip") && unpacks(count) &&
        std::ranges::none_of(iterable.parts, mayBeInstance)) {
        Stream stream = {.kind = Stream::Kind::Several};
        for (size_t index = 0; index < count; ++index) {
            stream.parts.push_back(
                openStream(*iterable.parts[index + 1], target->parts[index], mustLast));
        }
        return stream;
    }
    const QString source =
        boxed(iterable.kind == Kind::Set && isOutermost ? frozenSet(iterable) : value(&iterable));
    if (isListOrTuple(typeOf(&iterable))) {
        Stream stream = {.kind = typeOf(&iterable).things[0]->isTuple() ? Stream::Kind::Tuple
                                                                        : Stream::Kind::List};
        stream.source = temporary("Value", source, mustLast);
        stream.index = temporary("int64_t", "0", mustLast);
        return stream;
    }
    noteLine(pythonLine_);
    const bool isIterator = iterable.kind == Kind::Name && iterable.name == ".0";
    return {.source =
                temporary("Value", isIterator ? source : cCall("py_iterate", {source}), mustLast)};
}

void FunctionWriter::advance(Stream& stream) {
    const auto breakIf = [&](const QString& test) { line(QString("if (%1) break;").arg(test)); };
    switch (stream.kind) {
    case Stream::Kind::Range: {
        const QString isPastTop = stream.index + " >= " + stream.stop;
        const QString isPastBottom = stream.index + " <= " + stream.stop;
        const int constant = stream.step.toInt(); // 0 if it is a temporary.
        breakIf(constant > 0 ? isPastTop
                : constant < 0
                    ? isPastBottom
                    : QString("%1 > 0 ? %2 : %3").arg(stream.step, isPastTop, isPastBottom));
        stream.item = temporary("Value", QString("SMALL(%1)").arg(stream.index));
        return line(QString("%1 += %2;").arg(stream.index, stream.step));
    }
    case Stream::Kind::Counter:
        stream.item = temporary("Value", QString("SMALL(%1++)").arg(stream.index));
        return;
    case Stream::Kind::List:
    case Stream::Kind::Tuple: {
        const QString sequence =
            QString("AS(%1, %2)")
                .arg(stream.kind == Stream::Kind::List ? "List" : "Tuple", stream.source);
        breakIf(QString("%1 >= %2->count").arg(stream.index, sequence));
        stream.item = temporary("Value", QString("%1->items[%2++]").arg(sequence, stream.index));
        return;
    }
    case Stream::Kind::Iterator:
        noteLine(pythonLine_);
        stream.item = temporary("Value", cCall("py_next", {stream.source}));
        return breakIf(stream.item + " == ABSENT");
    case Stream::Kind::Several:
        std::ranges::for_each(stream.parts, [&](Stream& part) { advance(part); });
    }
}

void FunctionWriter::assignItem(const Expression& target, const Stream& stream) {
    for (size_t index = 0; index < stream.parts.size(); ++index) {
        assignItem(*target.parts[index], stream.parts[index]);
    }
    if (stream.parts.empty()) {
        assign(target, {stream.item});
    }
}

void FunctionWriter::writeFor(const Statement& each) {
    const bool isResumed =
        isFramed_ && (isAroundYield_ || hasYield(each.body) || Layout::hasHandlers(each.body));
    const bool startsInlined = collector_ && each.value->name == ".0";
    const Scope* const scope = std::exchange(
        scope_, collector_ && &each == scope_->function->body[0] ? scope_->parent : scope_);
    Stream stream = openStream(startsInlined ? *collector_->source->parts[0] : *each.value,
                               each.target(), isResumed, true);
    scope_ = scope;
    if (startsInlined) {
        collector_->standIn = temporary("Frame", "(Frame){.caller = py_running}");
        line(QString("py_running = &%1;").arg(collector_->standIn));
    }
    // Nothing else has a generator that the loop makes itself, so CPython closes it with the loop.
    const Thing* callee =
        each.value->kind == Kind::Call ? typeOf(each.value->parts[0]).sole() : nullptr;
    callee = callee && callee->kind == Thing::Kind::Bound ? callee->items.sole() : callee;
    const bool closes = callee && callee->function && needsClosing(*callee->function) &&
                        stream.kind == Stream::Kind::Iterator;
    pythonLine_ = each.at.line;
    notedLine_ = 0;
    open("while (true)");
    advance(stream);
    assignItem(*each.target(), stream);
    finishLoop(each, closes ? stream.source : QString());
}

void FunctionWriter::writeWhile(const Statement& each) {
    notedLine_ = 0;
    open("while (true)");
    if (const Code test = condition(each.value); test.text != "true") {
        line(QString("if (!%1) break;").arg(test.text));
    }
    finishLoop(each, {});
}

void FunctionWriter::finishLoop(const Statement& each, const QString& generator) {
    guards_.push_back({.kind = Guard::Kind::Loop,
                       .handlerAround = handler_,
                       .label = each.otherwise.empty() ? QString() : newLabel("past_else"),
                       .temporary = generator});
    block(each.body);
    const Guard loop = guards_.back();
    guards_.pop_back();
    close();
    block(each.otherwise);
    if (loop.isLabelUsed) {
        place(loop.label);
    }
}

} // namespace gccai::python

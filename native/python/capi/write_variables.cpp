// Reading, assigning and deleting.

#include "native/python/capi/function_writer.h"

#include <QScopedValueRollback>

namespace gccai::python::capi {

bool FunctionWriter::isInClassNames(const Expression& name) const {
    return scope_->kind == Scope::Kind::Class && name.variable->scope == scope_;
}

const FrameLayout::Slot* FunctionWriter::plainSlotOf(const Expression& name) const {
    const bool isPlain = name.kind == Kind::Name && scope_->kind != Scope::Kind::Class &&
                         !layout_.reboundInExpressions.contains(name.variable);
    const FrameLayout::Slot* slot = isPlain ? layout_.find(name.variable) : nullptr;
    return slot && !slot->isCell() ? slot : nullptr;
}

// Whatever the body binds may be unbound after it.
void FunctionWriter::conditionally(const Action& body) {
    const size_t count = boundInOrder_.size();
    body();
    for (; boundInOrder_.size() > count; boundInOrder_.pop_back()) {
        bound_.remove(boundInOrder_.back());
    }
}

void FunctionWriter::checkBound(const FrameLayout::Slot& slot) {
    if (!bound_.contains(slot.variable)) {
        const bool isFree = scope_ != slot.variable->scope;
        attempt(
            field(slot) + " || " +
            cCall("py_unbound", {nameConstant(slot.variable->name), isFree ? "true" : "false"}));
    }
}

// A class's body looks among its own names first, even for one that it never assigns.
QString FunctionWriter::load(const Expression& name, Use use) {
    if (scope_->kind != Scope::Kind::Class || globalsOfClass_.contains(name.name)) {
        return loadOutsideClass(name, use);
    }
    const int slot = reserve();
    test(cCall("py_find_in_class", {"frame", nameConstant(name.name), address(slot)}));
    put("if (!truth) {");
    depth_ = slot;
    settle(slot, loadOutsideClass(name, Use::Share));
    put("}");
    return taken(slot);
}

QString FunctionWriter::loadOutsideClass(const Expression& name, Use use) {
    const FrameLayout::Slot* slot = isInClassNames(name) ? nullptr : layout_.find(name.variable);
    if (!slot) {
        return taken(produce(depth_, cCall("py_global", {"frame", nameConstant(name.name)})));
    }
    if (slot->isCell()) {
        const QString isFree = scope_ != name.variable->scope ? "true" : "false";
        return taken(
            produce(depth_, cCall("py_cell", {field(*slot), nameConstant(name.name), isFree})));
    }
    checkBound(*slot);
    const QString value =
        use == Use::Peek ? cCall("peek", {field(*slot)}) : cCall("share", {'&' + field(*slot)});
    return plainSlotOf(name) ? value : taken(settle(depth_, cCall("keep", {value})));
}

void FunctionWriter::assignName(const Expression& name, const QString& value) {
    const FrameLayout::Slot* slot = layout_.find(name.variable);
    if (isInClassNames(name)) {
        attempt(cCall("py_set_in_class", {"frame", nameConstant(name.name), value}));
    } else if (!slot) {
        attempt(cCall("py_set_global", {"frame", nameConstant(name.name), value}));
    } else if (slot->isCell()) {
        perform("py_set_cell", {field(*slot), value});
    } else {
        perform("store", {'&' + field(*slot), value});
        if (!name.variable->isDeleted && !bound_.contains(name.variable)) {
            bound_.insert(name.variable);
            boundInOrder_.push_back(name.variable);
        }
    }
}

void FunctionWriter::assign(const Expression& target, const QString& value) {
    const QScopedValueRollback depth(depth_);
    const QScopedValueRollback line(line_, target.at.line);
    if (target.kind == Kind::Name) {
        assignName(target, value);
    } else if (target.kind == Kind::Attribute) {
        const QString object = operand(*target.parts[0]);
        attempt(cCall("py_set_attribute", {object, nameConstant(target.name), value}));
    } else if (target.kind == Kind::Subscript) {
        attempt(cCall("py_set_item", operands(target.parts, Use::Peek) << value));
    } else {
        unpack(target.parts, value);
    }
}

void FunctionWriter::unpack(const Expressions& targets, const QString& value) {
    const int count = int(targets.size());
    const int before =
        int(std::ranges::find(targets, Kind::Starred, &Expression::kind) - targets.begin());
    const int first = reserve(count);
    attempt(
        cCall("py_unpack", {value, address(first), QString::number(before),
                            before == count ? "NO_STAR" : QString::number(count - before - 1)}));
    for (int index = 0; index < count; ++index) {
        assign(index == before ? *targets[index]->parts[0] : *targets[index], taken(first + index));
    }
}

void FunctionWriter::remove(const Expression& target) {
    const QScopedValueRollback depth(depth_);
    const QScopedValueRollback line(line_, target.at.line);
    if (target.kind == Kind::Attribute) {
        const QString object = operand(*target.parts[0]);
        attempt(cCall("py_delete_attribute", {object, nameConstant(target.name)}));
    } else if (target.kind == Kind::Subscript) {
        attempt(cCall("py_delete_item", operands(target.parts, Use::Peek)));
    } else if (target.kind == Kind::Starred) {
        refuse(target.at, "cannot delete starred");
    } else if (target.kind != Kind::Name) {
        for (const Expression* part : target.parts) {
            remove(*part);
        }
    } else if (isInClassNames(target)) {
        attempt(cCall("py_delete_in_class", {"frame", nameConstant(target.name)}));
    } else if (!layout_.find(target.variable)) {
        attempt(cCall("py_delete_global", {"frame", nameConstant(target.name)}));
    } else {
        perform("release", {loadOutsideClass(target, Use::Peek)}); // It raises if that is unbound.
        forget(target);
    }
}

void FunctionWriter::forget(const Expression& name) {
    const FrameLayout::Slot* slot = layout_.find(name.variable);
    if (isInClassNames(name) || !slot) {
        perform("py_forget", {isInClassNames(name) ? "frame->class_names" : "frame->globals",
                              nameConstant(name.name)});
    } else if (slot->isCell()) {
        perform("py_set_cell", {field(*slot), "0"});
    } else {
        perform("clear", {'&' + field(*slot)});
    }
}

} // namespace gccai::python::capi

// Qt locks a thread's queue of events to post to it and to take from it. That lock is inside the
// library, where ThreadSanitizer cannot see it, so every queued call would look like a race. Here
// a visible lock is taken at the same two points. It adds no order that Qt does not give.

#include <QCoreApplication>

#include <mutex>

namespace gccai::test {
namespace {

std::mutex queueLock;

class QueueReader : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*receiver*/, QEvent* /*event*/) override {
        const std::scoped_lock lock(queueLock);
        return false;
    }
};

void watchTheQueue() {
    qApp->installEventFilter(new QueueReader(qApp));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchTheQueue)

// The linker sends our calls of QMetaObject::invokeMethodImpl here.
#define INVOKE_METHOD                                                                              \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTy" \
    "peEPv"
using Invoke = bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*);
Invoke invokeInQt asm("__real_" INVOKE_METHOD);
Invoke invokeUnderLock asm("__wrap_" INVOKE_METHOD);

bool invokeUnderLock(QObject* receiver, QtPrivate::QSlotObjectBase* call, Qt::ConnectionType type,
                     void* result) {
    if (type != Qt::QueuedConnection) {
        return invokeInQt(receiver, call, type, result);
    }
    const std::scoped_lock lock(queueLock);
    return invokeInQt(receiver, call, type, result);
}

} // namespace gccai::test

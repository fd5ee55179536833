// Compiles if each of our prototypes passes the same kinds of value as that of Python.h.

#include <Python.h>
#include <frameobject.h>
#include <structmember.h>
#include <type_traits>
namespace ours {
#include "cpython.h"
template <class T>
struct Plain {
    using Type = std::conditional_t<std::is_enum_v<T>, int, T>;
};
template <class T>
struct Plain<T*> {
    using Type = void*;
};
template <>
struct Plain<StartStatus> {
    using Type = PyStatus;
};
template <class R, class... A>
auto shape(R (*)(A...)) -> typename Plain<R>::Type (*)(typename Plain<A>::Type...);
template <class R, class... A>
auto shape(R (*)(A..., ...)) -> typename Plain<R>::Type (*)(typename Plain<A>::Type..., ...);
#define FUNCTION(result, name, parameters)                                                         \
    static_assert(std::is_same_v<decltype(shape(name)), decltype(shape(&::name))>, #name);
#define OBJECT(name, symbol) static_assert(std::is_class_v<decltype(::symbol)>, #symbol);
#define EXCEPTION(name) static_assert(std::is_pointer_v<decltype(::name)>, #name);
#include "cpython_list.h"
static_assert(sizeof(TypeSlot) == sizeof(PyType_Slot) && sizeof(StartStatus) == sizeof(PyStatus));
static_assert(sizeof(TypeSpecification) == sizeof(PyType_Spec));
static_assert(sizeof(MethodEntry) == sizeof(PyMethodDef));
static_assert(sizeof(MemberEntry) == sizeof(PyMemberDef));
static_assert(sizeof(PropertyEntry) == sizeof(PyGetSetDef));
static_assert(sizeof(PyConfig) < 4096);
} // namespace ours

#pragma once

// For this folder's sources only: libgit2's objects, as handles that free themselves.

#include <QString>

#include <git2.h>
#include <memory>

namespace gccai {

template <typename Object>
using GitHandle = std::unique_ptr<Object, void (*)(Object*)>;

/// Calls `make(&object, arguments...)`. The handle is empty if that fails.
template <typename Object, typename Make, typename... Arguments>
GitHandle<Object> gitHandle(void (*free)(Object*), Make make, Arguments... arguments) {
    Object* object = nullptr;
    return {make(&object, arguments...) == 0 ? object : nullptr, free};
}

void startLibgit2();

/// Empty if `directory` is in no work tree.
GitHandle<git_repository> openRepository(const QString& directory);

} // namespace gccai

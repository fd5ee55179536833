#pragma once

#include <QtTest>

#include <functional>
#include <memory>

namespace gccai::test {

bool addTest(const QString& file, const std::function<std::unique_ptr<QObject>()>& create);

/// `gcc-ai-tests core/graph [Qt Test's arguments]`
int runNamedTest(int argc, char** argv);

} // namespace gccai::test

/// Names the test class after its file.
#define REGISTER_TEST(Class)                                                                       \
    const bool registered##Class = addTest(__FILE__, [] { return std::make_unique<Class>(); });

/// Fails with the Outcome's own message.
#define VERIFY_OK(outcome)                                                                         \
    do {                                                                                           \
        const auto& checked = (outcome);                                                           \
        QVERIFY2(checked, checked ? "" : qUtf8Printable(checked.problem().message));               \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString& whole = (text);                                                             \
        QVERIFY2(whole.contains(part), qUtf8Printable(whole));                                     \
    } while (false)

#define VERIFY_FAILS_WITH(outcome, part)                                                           \
    do {                                                                                           \
        const auto& checked = (outcome);                                                           \
        QVERIFY(!checked);                                                                         \
        VERIFY_CONTAINS(checked.problem().message, part);                                          \
    } while (false)

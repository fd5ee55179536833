#pragma once

#include "native/python/freeze/freeze_job.h"
#include "tests/support/sandbox.h"

namespace gccai::test {

inline constexpr auto systemPython = "/usr/bin/python3";

/// A file of tests/programs/freeze.
QString freezeFixture(const QString& name);

/// What linear.py prints, when it is given the one argument "a b".
inline constexpr auto linearOutput = "0.800 1.400\nTrue\n42\nTrue\ne3b0c442 4 True\n6\n['a b']\n";

/// Writes app.py, and asks for it in "dist", with the system's Python and without bytecode.
FreezeRequest requestFor(const Sandbox& sandbox, const QByteArray& source);

/// As that, but quick: the runtime has an empty library, and pretend_python.c as its interpreter.
FreezeRequest pretendRequestFor(const Sandbox& sandbox, const QByteArray& source,
                                const QString& target = "x86_64-linux-gnu");

Outcome<FreezeResult> freezeNow(const FreezeRequest& request);

/// As "alpha 1.0, beta 2.0".
QString distributionsOf(const Outcome<FreezeResult>& result);

/// `entries` are as make_archive.py describes them. Returns the path.
QString writeArchive(const Sandbox& sandbox, const QString& name, const Json& entries);

/// With the metadata that its name implies, `headers` in its METADATA, and a module of its name if
/// there are no `entries`.
QString writeWheel(const Sandbox& sandbox, const QString& name, const QString& headers = {},
                   Json entries = Json::array());

/// In bubblewrap, where there is only `bundle`, at /opt/moved, the C library and time zones.
ProcessResult runWithoutPython(const QString& bundle, const QString& launcher,
                               const QStringList& arguments = {});

/// What check_application.py prints.
QString checkApplication(const Sandbox& sandbox, const QString& application);

} // namespace gccai::test

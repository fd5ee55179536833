# Prints what interpreter.h needs to know, as JSON on the last line. Any Python can parse this.
import sys

if sys.path and sys.path[0] == "":
    del sys.path[0]  # The current folder must not shadow the modules below.

import json
import os
import platform
import sysconfig


def shared_library():
    setting = sysconfig.get_config_var
    # A static interpreter may have a shared library beside it, as Debian's and conda's do.
    name = "libpython%s.so" % setting("LDVERSION")
    folders = [os.path.join(sys.base_prefix, "lib"), setting("LIBDIR")]
    folders.append(os.path.join(setting("LIBDIR") or "", setting("MULTIARCH") or ""))
    for folder in filter(None, folders):
        for path in (os.path.join(folder, name + ".1.0"), os.path.join(folder, name)):
            if os.path.isfile(path):
                return path
    return ""


def markers():
    system = os.uname()
    return {
        "implementation_name": sys.implementation.name,
        "implementation_version": platform.python_version(),
        "os_name": os.name,
        "platform_machine": system.machine,
        "platform_python_implementation": platform.python_implementation(),
        "platform_release": system.release,
        "platform_system": system.sysname,
        "platform_version": system.version,
        "python_full_version": platform.python_version(),
        "python_version": "%d.%d" % sys.version_info[:2],
        "sys_platform": sys.platform,
    }


facts = dict(zip(("major", "minor", "micro"), sys.version_info))
facts["implementation"] = platform.python_implementation()
if sys.version_info >= (3, 8):
    facts.update(
        abi_flags=sys.abiflags,
        executable=sys.executable,
        base_executable=os.path.realpath(getattr(sys, "_base_executable", sys.executable)),
        prefix=sys.prefix,
        base_prefix=sys.base_prefix,
        standard_library=os.path.dirname(os.__file__),
        search_path=[os.path.abspath(folder) for folder in sys.path],
        shared_library=shared_library(),
        builtin_modules=sys.builtin_module_names,
        markers=markers(),
    )
print("\n" + json.dumps(facts))

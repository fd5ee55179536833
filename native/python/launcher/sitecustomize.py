# Python imports this as it starts, in the frozen program and in any child that uses sys.executable.
import os
import site
import sys


def _take_our_folder_off_the_library_path():
    # The loader has read it by now, and other programs must not get our libraries.
    others = os.environ.pop("LD_LIBRARY_PATH", "").partition(":")[2]
    if others:
        os.environ["LD_LIBRARY_PATH"] = others


def _enter_bundle():
    private_folder = os.path.dirname(sys.base_prefix)
    if sys._xoptions.pop("bundled_libraries", False):
        _take_our_folder_off_the_library_path()
    if sys.prefix != sys.base_prefix:
        return  # The program has made a virtual environment, and this is its interpreter.
    if os.name == "posix":
        sys.executable = sys._base_executable = os.path.join(sys.prefix, "bin", "python")

    # Linux distributions change where Python looks: for other names, and outside its prefix.
    if sys.flags.ignore_environment:
        sys.path[:] = [folder for folder in sys.path if folder.startswith(private_folder)]
    packages = os.path.join(os.path.dirname(__file__), "site-packages")
    if os.path.normcase(packages) not in map(os.path.normcase, sys.path):
        site.addsitedir(packages)
    sys.path.insert(0, os.path.join(private_folder, "program"))


_enter_bundle()

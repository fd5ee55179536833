import sys
import time


def check(settings):
    for key, value in settings.items():
        print("checking", key, flush=True)
        if value is None:
            print("this goes to standard error", file=sys.stderr)
            sys.exit(f"error: {key} is not set")


started = time.perf_counter()
time.sleep(0.001)
print(time.perf_counter() > started, time.time() > 1e9, type(time.monotonic()).__name__)
print(sys.maxsize, len(sys.argv), sys.stdout.write("héllo\n"))
print("a", "b", sep="", end="")
print(sep=None, end=None)
check({"name": "demo", "port": None, "user": "never reached"})
print("unreachable")

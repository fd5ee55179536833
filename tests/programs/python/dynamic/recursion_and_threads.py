"""The recursion limit, threads, signals and child processes."""
import concurrent.futures
import multiprocessing
import os
import signal
import sys
import threading


def depth(level):
    try:
        return depth(level + 1)
    except RecursionError:
        return level


def total(n):
    return n + total(n - 1) if n else 0


def square(n):
    return n * n


print(depth(0))
sys.setrecursionlimit(300_000)
print(total(250_000))

is_set = False


def sets_flag(*_):
    global is_set
    is_set = True


threading.Timer(0.01, sets_flag).start()
while not is_set:
    pass
print("the other thread ran")

is_set = False
signal.signal(signal.SIGALRM, sets_flag)
signal.setitimer(signal.ITIMER_REAL, 0.01)
while not is_set:
    pass
signal.signal(signal.SIGUSR1, lambda number, frame: print("handled in", frame.f_code.co_name))
os.kill(os.getpid(), signal.SIGUSR1)
print("after the signals")

with concurrent.futures.ThreadPoolExecutor(4) as pool:
    print(list(pool.map(total, range(0, 500, 100))), flush=True)
with multiprocessing.get_context("fork").Pool(2) as pool:
    print(pool.map(square, range(5)))


def spins():
    while True:
        total(10)


threading.Thread(target=spins, daemon=True).start()

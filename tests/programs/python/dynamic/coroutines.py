"""asyncio, asynchronous generators and groups of exceptions."""
import asyncio
import contextlib
import inspect
import types


async def ticks(count):
    try:
        for tick in range(count):
            await asyncio.sleep(0)
            yield tick
    finally:
        await asyncio.sleep(0)
        print("ticks ended")


@contextlib.asynccontextmanager
async def resource(name):
    print("open", name)
    try:
        yield name.upper()
    finally:
        print("close", name)


@types.coroutine
def pause():
    yield
    return "paused"


async def fails(error):
    await asyncio.sleep(0)
    raise error


async def sleeper():
    try:
        await asyncio.sleep(3600)
    except asyncio.CancelledError:
        print("cancelled")
        raise


async def use():
    async with resource("a") as first, resource("b"):
        return first, [tick async for tick in ticks(3) if await pause()]


async def main():
    print(await use(), await asyncio.gather(pause(), asyncio.to_thread(lambda: 7)))
    doubled = (2 * tick async for tick in ticks(2))
    print(await anext(doubled), await anext(doubled), await anext(doubled, "no more"))
    try:
        async with asyncio.TaskGroup() as group:
            group.create_task(sleeper())
            group.create_task(fails(KeyError("k")))
            group.create_task(fails(ValueError("v")))
    except* KeyError as errors:
        print("keys", errors.exceptions)
    except* ValueError as errors:
        print("values", errors.exceptions)
    async for tick in ticks(5):
        break  # The event loop is told of this one, and closes it.
    for _ in range(5):
        await asyncio.sleep(0)
    async for tick in ticks(5):
        break  # It has no time left for this one.


print(inspect.iscoroutinefunction(main), inspect.isasyncgenfunction(ticks))
asyncio.run(main())

try:
    try:
        raise ExceptionGroup("all", [KeyError(1), ExceptionGroup("some", [OSError(), TypeError()])])
    except* KeyError:
        raise
    except* OSError:
        raise RuntimeError("anew")
except ExceptionGroup as group:
    print(repr(group), group.split(lambda error: isinstance(error, KeyError)))

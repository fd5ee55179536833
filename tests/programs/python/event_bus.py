from typing import Any, Callable

Handler = Callable[..., Any]


class Bus:
    def __init__(self) -> None:
        self._handlers: dict[str, list[tuple[int, Handler]]] = {}

    def on(self, event: str, priority: int = 0) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self._handlers.setdefault(event, []).append((priority, handler))
            return handler
        return register

    def off(self, event: str, handler: Handler) -> None:
        self._handlers[event] = [pair for pair in self._handlers[event] if pair[1] != handler]

    def emit(self, event: str, /, *args: Any, **details: Any) -> list[Any]:
        ordered = sorted(self._handlers.get(event, []), key=lambda pair: -pair[0])
        return [handler(*args, **details) for _, handler in ordered]


class Audit:
    def __init__(self) -> None:
        self.log: list[str] = []

    def record(self, *args: Any, **details: Any) -> int:
        self.log.append(f"{args} {details}")
        return len(self.log)


bus, audit = Bus(), Audit()
bus.on("order", priority=5)(audit.record)


@bus.on("order")
@bus.on("quote")
def price(item: str, count: int = 1, **_: Any) -> str:
    return f"{count} x {item}"


print(bus.emit("order", "lamp", count=2, event="sale"), bus.emit("quote", "desk"))
bus.off("order", audit.record)
print(bus.emit("order", item="rug"), bus.emit("nothing"), audit.log)

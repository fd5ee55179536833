from .. import VERSION
from .tax import added


def render(basket):
    lines = ["Invoice v%d.%d" % VERSION]
    lines += [f"{name:6}{cost:8.2f}" for name, cost in basket.lines.items()]
    lines.append(f"{'total':6}{added(sum(basket.lines.values())):8.2f}")
    return "\n".join(lines)

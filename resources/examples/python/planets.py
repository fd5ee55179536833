"""
How long is a year on each planet? This lets the Sun's gravity pull each one round its orbit, in
small steps, and compares the time that took with Kepler's third law.

It needs nothing but the math module, so it compiles to a program that runs without Python.
"""

import math
from typing import Iterator

# With distances in astronomical units and times in years, this is all there is to the Sun.
GRAVITY: float = 4 * math.pi**2
STEP: float = 0.00001


class Planet:
    def __init__(self, name: str, distance: float, eccentricity: float) -> None:
        self.name = name
        self.distance = distance
        self.eccentricity = eccentricity

    def positions(self) -> Iterator[tuple[float, float]]:
        """Where it is after each step, starting from the point nearest the Sun."""
        x, y = self.distance * (1 - self.eccentricity), 0.0
        speed_x, speed_y = 0.0, math.sqrt(GRAVITY * (1 + self.eccentricity) / x)
        while True:
            radius = math.sqrt(x * x + y * y)
            pull = GRAVITY / (radius * radius * radius)
            speed_x -= pull * x * STEP
            speed_y -= pull * y * STEP
            x += speed_x * STEP
            y += speed_y * STEP
            yield x, y

    def year(self) -> float:
        """The orbit is symmetric, so half of it is enough."""
        steps = 0
        for _, y in self.positions():
            if y < 0:
                break
            steps += 1
        return 2 * steps * STEP


def main() -> None:
    planets = [
        Planet("Mercury", 0.3871, 0.2056),
        Planet("Venus", 0.7233, 0.0068),
        Planet("Earth", 1.0, 0.0167),
        Planet("Mars", 1.5237, 0.0934),
        Planet("Jupiter", 5.2029, 0.0484),
    ]
    print(f"{'Planet':<8}{'Years':>8}{'Kepler':>8}")
    for planet in planets:
        year = planet.year()
        kepler = math.sqrt(planet.distance**3)
        print(f"{planet.name:<8}{year:8.3f}{kepler:8.3f}  {'█' * math.ceil(year * 3)}")


if __name__ == "__main__":
    main()

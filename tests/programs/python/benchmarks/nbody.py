"""The Sun and the four giant planets, moved by the given number of steps."""
import sys
from math import pi, sqrt

SOLAR_MASS = 4 * pi * pi
DAYS_PER_YEAR = 365.24


class Body:
    def __init__(self, position, velocity, mass):
        self.x, self.y, self.z = position
        self.vx, self.vy, self.vz = [v * DAYS_PER_YEAR for v in velocity]
        self.mass = mass * SOLAR_MASS


def solar_system():
    return [
        Body((0.0, 0.0, 0.0), (0.0, 0.0, 0.0), 1.0),
        Body((4.84143144246472082945e+00, -1.16032004402742839362e+00, -1.03622044471123109494e-01),
             (1.66007664274403694959e-03, 7.69901118419740425025e-03, -6.90460016972063023554e-05),
             9.54791938424326609124e-04),
        Body((8.34336671824457987790e+00, 4.12479856412430479374e+00, -4.03523417114321381099e-01),
             (-2.76742510726862411081e-03, 4.99852801234917238946e-03, 2.30417297573763929463e-05),
             2.85885980666130812119e-04),
        Body((1.28943695621391310164e+01, -1.51111514016986312525e+01, -2.23307578892655734026e-01),
             (2.96460137564761618037e-03, 2.37847173959480950187e-03, -2.96589568540237556131e-05),
             4.36624404335156298062e-05),
        Body((1.53796971148509165498e+01, -2.59193146099879641146e+01, 1.79258772950371181757e-01),
             (2.68067772490389322511e-03, 1.62824170038242295431e-03, -9.51592254519715870971e-05),
             5.15138902046611451304e-05),
    ]


def cancel_momentum(bodies):
    sun = bodies[0]
    for body in bodies[1:]:
        sun.vx -= body.vx * body.mass / sun.mass
        sun.vy -= body.vy * body.mass / sun.mass
        sun.vz -= body.vz * body.mass / sun.mass


def energy(bodies):
    total = 0.0
    for i, a in enumerate(bodies):
        total += 0.5 * a.mass * (a.vx ** 2 + a.vy ** 2 + a.vz ** 2)
        for b in bodies[i + 1:]:
            total -= a.mass * b.mass / sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2)
    return total


def advance(bodies, dt, steps):
    pairs = [(a, b) for i, a in enumerate(bodies) for b in bodies[i + 1:]]
    for _ in range(steps):
        for a, b in pairs:
            dx = a.x - b.x
            dy = a.y - b.y
            dz = a.z - b.z
            squared = dx * dx + dy * dy + dz * dz
            pull = dt / (squared * sqrt(squared))
            a.vx -= dx * b.mass * pull
            a.vy -= dy * b.mass * pull
            a.vz -= dz * b.mass * pull
            b.vx += dx * a.mass * pull
            b.vy += dy * a.mass * pull
            b.vz += dz * a.mass * pull
        for body in bodies:
            body.x += dt * body.vx
            body.y += dt * body.vy
            body.z += dt * body.vz


def main():
    steps = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    bodies = solar_system()
    cancel_momentum(bodies)
    print("%.9f" % energy(bodies))
    advance(bodies, 0.01, steps)
    print("%.9f" % energy(bodies))


if __name__ == "__main__":
    main()

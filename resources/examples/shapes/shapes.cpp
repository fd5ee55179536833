// What C++ hides: virtual calls, destructors that run on the way out, and template instances.
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <vector>

struct Shape {
    virtual ~Shape() = default;
    virtual double area() const = 0;
};

struct Square : Shape {
    explicit Square(double length) : side(length) {
        if (length < 0) {
            throw std::invalid_argument("negative side");
        }
    }
    double area() const override { return side * side; }

    double side;
};

// The dotted edges are where an exception goes: to clean-up code, then to the handler.
double areaOrZero(double side) {
    try {
        const std::unique_ptr<Shape> shape = std::make_unique<Square>(side);
        return shape->area();
    } catch (const std::invalid_argument&) {
        return 0;
    }
}

// GCC compiles this once for each type that it is used with.
template <typename Number>
Number largest(const std::vector<Number>& numbers) {
    Number best = numbers.front();
    for (const Number number : numbers) {
        best = number > best ? number : best;
    }
    return best;
}

int main() {
    std::printf("%g %d\n", largest<double>({areaOrZero(3), areaOrZero(-1)}), largest<int>({2, 7}));
}

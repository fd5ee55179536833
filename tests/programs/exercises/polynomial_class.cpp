#include <cstdlib>
#include <iostream>
#include <vector>

using std::cout;
using std::endl;
using std::ostream;
using std::vector;

class Polynomial {
public:
    Polynomial(vector<int> c);
    int degree() const;
    double valueAt(double x) const;
    Polynomial derivative() const;
    Polynomial operator+(const Polynomial& other) const;
    Polynomial operator*(const Polynomial& other) const;
    friend ostream& operator<<(ostream& out, const Polynomial& p);

private:
    vector<int> coef; // coef[i] goes with x^i
};

int main() {
    Polynomial p({-4, 0, 3, 2});
    Polynomial q({5, -1, 0, -2});
    Polynomial sum = p + q;
    Polynomial product = p * q;

    cout << "p = " << p << endl;
    cout << "q = " << q << endl;
    cout << "p + q = " << sum << ", degree " << sum.degree() << endl;
    cout << "p * q = " << product << endl;

    for (double x = -1.0; x <= 1.5; x += 0.5)
        cout << "p(" << x << ") = " << p.valueAt(x) << endl;

    int order = 0;
    while (product.degree() > 2) {
        product = product.derivative();
        order++;
        cout << "derivative " << order << ": " << product << endl;
    }
    return 0;
}

Polynomial::Polynomial(vector<int> c) {
    while (c.size() > 1 && c.back() == 0)
        c.pop_back();
    this->coef = c;
}

int Polynomial::degree() const {
    return (int)coef.size() - 1;
}

double Polynomial::valueAt(double x) const {
    double result = 0.0;
    for (int i = degree(); i >= 0; i--)
        result = result * x + coef[i];
    return result;
}

Polynomial Polynomial::derivative() const {
    vector<int> d;
    for (int i = 1; i <= degree(); i++)
        d.push_back(i * coef.at(i));
    return Polynomial(d);
}

Polynomial Polynomial::operator+(const Polynomial& other) const {
    int top = degree() > other.degree() ? degree() : other.degree();
    vector<int> r(top + 1, 0);
    for (int i = 0; i <= top; i++) {
        if (i <= degree())
            r[i] += coef[i];
        if (i <= other.degree())
            r[i] += other.coef[i];
    }
    return Polynomial(r);
}

Polynomial Polynomial::operator*(const Polynomial& other) const {
    vector<int> r(degree() + other.degree() + 1, 0);
    for (int i = 0; i <= degree(); i++)
        for (int j = 0; j <= other.degree(); j++)
            r[i + j] += coef[i] * other.coef[j];
    return Polynomial(r);
}

ostream& operator<<(ostream& out, const Polynomial& p) {
    for (int i = p.degree(); i >= 0; i--) {
        int c = p.coef[i];
        if (c == 0)
            continue;
        if (i < p.degree())
            out << (c < 0 ? " - " : " + ");
        else if (c < 0)
            out << "-";
        if (abs(c) != 1 || i == 0)
            out << abs(c);
        if (i >= 1)
            out << "x";
        if (i >= 2)
            out << "^" << i;
    }
    return out;
}

static int square(int x) {
    return x * x;
}

int hypotenuse2(int a) {
    return square(a) + square(4);
}

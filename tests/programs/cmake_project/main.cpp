extern "C" int sum_in_c(const int* values, int count);

extern "C" __attribute__((noipa)) int sum_in_cxx(const int* values, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
        sum += 2 * values[i];
    }
    return sum;
}

int main() {
    const int values[] = {1, 2, 3, 4, 5, 6};
    return sum_in_c(values, 6) + sum_in_cxx(values, 6);
}

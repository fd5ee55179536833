float total(const float *a) {
    float sum = 0;
    for (int i = 0; i < 1024; i++)
        sum += a[i];
    return sum;
}

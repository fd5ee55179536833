#include <stdio.h>

int main(void) {
    float sum = 0, lost = 0;
    for (int i = 0; i < 1000000; i++) {
        float term = 0.1f - lost;
        float next = sum + term;
        lost = (next - sum) - term;
        sum = next;
    }
    printf("%.0f\n", sum);
    return 0;
}

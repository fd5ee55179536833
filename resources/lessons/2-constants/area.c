int area(void) {
    int width = 6;
    int height = width + 1;
    return width * height;
}

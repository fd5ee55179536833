int table[4];

int contains(int wanted) {
    for (int i = 0; i <= 4; i++)
        if (table[i] == wanted)
            return 1;
    return 0;
}

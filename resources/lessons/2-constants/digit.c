void complain(void);

unsigned last_digit(unsigned n) {
    unsigned digit = n % 10;
    if (digit > 9)
        complain();
    return digit;
}

print("evens starts")
attempts = 0
import odds


def is_even(n):
    return n == 0 or odds.is_odd(n - 1)


print("evens ends")

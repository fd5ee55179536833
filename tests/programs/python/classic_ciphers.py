ALPHABET = "abcdefghijklmnopqrstuvwxyz"


def caesar(text, shift):
    moved = ALPHABET[shift % 26:] + ALPHABET[:shift % 26]
    return text.translate(str.maketrans(ALPHABET + ALPHABET.upper(), moved + moved.upper()))


def vigenere(text, key, direction=1):
    out, used = "", 0
    for char in text:
        if char.isalpha():
            base = ord("A" if char.isupper() else "a")
            shift = ALPHABET.index(key[used % len(key)]) * direction
            char = chr((ord(char) - base + shift) % 26 + base)
            used += 1
        out += char
    return out


message = "Meet me at the station at seven, then take the east road."
secret = caesar(message, -7)
guess = max(range(26), key=lambda s: sum(caesar(secret, s).count(c) for c in "eta"))
print(secret, guess, caesar(secret, guess), sep="\n")
secret = vigenere(message, "lemon")
print(secret, vigenere(secret, "lemon", direction=-1) == message)

def compress(text):
    codes = {chr(i): i for i in range(256)}
    run, out = "", []
    for char in text:
        if run + char in codes:
            run += char
        else:
            out.append(codes[run])
            codes[run + char] = len(codes)
            run = char
    return out + [codes[run]] if run else out


def expand(numbers):
    words = list(map(chr, range(256)))
    previous, pieces = None, []
    for number in numbers:
        word = words[number] if number < len(words) else previous + previous[0]
        if previous is not None:
            words.append(previous + word[0])
        pieces.append(word)
        previous = word
    return "".join(pieces)


for text in ("", "aaaaaaa", "TOBEORNOTTOBEORTOBEORNOT", "déjà vu " * 200):
    packed = compress(text)
    print(len(text), len(packed), packed[-8:], expand(packed) == text)

"""The commonest words of the given UTF-8 text file."""
import sys

PUNCTUATION = ".,;:!?\"'()[]{}<>-_*"
SAMPLE = """The river rose in the night, and by morning the lower field was a lake.
"Will it reach the barn?" asked the boy. Nobody knew; the rain (they said) was not done.
By noon the water stood still, and by night it was a river again."""


def count_words(lines):
    counts = {}
    for line in lines:
        for word in line.lower().split():
            word = word.strip(PUNCTUATION)
            if word:
                counts[word] = counts.get(word, 0) + 1
    return counts


def main():
    if len(sys.argv) > 1:
        with open(sys.argv[1], encoding="utf-8") as file:
            counts = count_words(file)
    else:
        counts = count_words(SAMPLE.splitlines())
    print(sum(counts.values()), "words,", len(counts), "different")
    for word, count in sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:20]:
        print(f"{count:8} {word}")


if __name__ == "__main__":
    main()

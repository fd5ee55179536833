import sys

BALLOTS = {"ABC": 8, "BCA": 5, "CBA": 4, "DC": 2, "D": 1}


def count(standing):
    votes = dict.fromkeys(standing, 0)
    for ranking, voters in BALLOTS.items():
        for choice in ranking:
            if choice in votes:
                votes[choice] += voters
                break
    return votes


def main(argv):
    standing = sorted(set("".join(BALLOTS)))
    while standing:
        votes = count(standing)
        sys.stdout.write(", ".join("%s: %d" % pair for pair in votes.items()) + "\n")
        leader = max(votes, key=votes.get)
        if votes[leader] * 2 > sum(votes.values()):
            print(leader, "wins; arguments:", argv[1:])
            return 0
        standing.remove(min(votes, key=lambda name: votes[name]))
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv))

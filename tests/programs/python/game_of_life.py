WIDTH, HEIGHT = 12, 8


def neighbours(grid, x, y):
    return sum(grid[(y + dy) % HEIGHT][(x + dx) % WIDTH]
               for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy)


def step(grid):
    new = [[False] * WIDTH for _ in range(HEIGHT)]
    for y, row in enumerate(grid):
        for x, alive in enumerate(row):
            n = neighbours(grid, x, y)
            new[y][x] = n == 3 or (alive and n == 2)
    return new


def main():
    grid = [[0] * WIDTH for _ in range(HEIGHT)]
    for x, y in [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2), (8, 4), (9, 4), (10, 4)]:
        grid[y][x] = 1
    for generation in range(25):
        if generation % 8 == 0:
            print("generation", generation, "population", sum(map(sum, grid)))
            print("\n".join("".join(".#"[cell] for cell in row) for row in grid))
        grid = step(grid)


if __name__ == "__main__":
    main()

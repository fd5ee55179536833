"""Tills in a shop, simulated with a heap of events and a linear congruential generator."""

seed = 2024


def uniform():
    global seed
    seed = (seed * 6364136223846793005 + 1442695040888963407) % 2 ** 64
    return (seed >> 11) / 2 ** 53


def push(heap, item):
    heap.append(item)
    i = len(heap) - 1
    while i and heap[(parent := (i - 1) // 2)] > heap[i]:
        heap[parent], heap[i] = heap[i], heap[parent]
        i = parent


def pop(heap):
    heap[0], heap[-1] = heap[-1], heap[0]
    item, i = heap.pop(), 0
    while (child := 2 * i + 1) < len(heap):
        if child + 1 < len(heap) and heap[child + 1] < heap[child]:
            child += 1
        if heap[i] <= heap[child]:
            break
        heap[i], heap[child] = heap[child], heap[i]
        i = child
    return item


for tills in range(1, 5):
    free_at = [(0, till) for till in range(tills)]
    clock, waits = 0, []
    for customer in range(400):
        clock += uniform() * 2
        ready, till = pop(free_at)
        waits.append(max(0, ready - clock))
        push(free_at, (max(ready, clock) + 1 + uniform() * 3, till))
    print(tills, "tills: mean wait", sum(waits) / len(waits), "least", min(waits), waits.count(0))

def merge_sort(items):
    if len(items) <= 1:
        return items
    middle = len(items) // 2
    left, right = merge_sort(items[:middle]), merge_sort(items[middle:])
    merged = []
    while left and right:
        merged.append((left if left[0] <= right[0] else right).pop(0))
    return merged + left + right


def quick_sort(a, low=0, high=None):
    if high is None:
        high = len(a) - 1
    if low < high:
        i = low
        for j in range(low, high):
            if a[j] < a[high]:
                a[i], a[j] = a[j], a[i]
                i += 1
        a[i], a[high] = a[high], a[i]
        quick_sort(a, low, i - 1)
        quick_sort(a, i + 1, high)
    return a


def insertion_sort(a):
    for i in range(1, len(a)):
        item, j = a[i], i - 1
        while j >= 0 and a[j] > item:
            a[j + 1] = a[j]
            j -= 1
        a[j + 1] = item
    return a


numbers = [(i * 7919) % 263 - 100 for i in range(200)]
for data in (numbers, [n / 8 for n in numbers], list(map(str, numbers)), []):
    for method in (merge_sort, quick_sort, insertion_sort):
        result = method(data.copy())
        print(method.__name__.ljust(15), result == sorted(data), result[::50])

PATHS = ["/", "/about", "/api/items?page=2", "/api/items", "/missing.png"]

with open("access.log", "w", encoding="utf-8") as log:
    for i in range(120):
        path = PATHS[i * i % 7 % 5]
        status = 404 if path.endswith(".png") else 500 if i % 31 == 0 else 200
        log.write('%02d:%02d user%d "GET %s" %d %.3f\n'
                  % (9 + i // 60, i % 60, i % 4, path, status, (i * 37 % 100) / 250))
    log.write("truncated li")

times, failures, skipped = {}, [], 0
log = open("access.log", encoding="utf-8")
try:
    for line in log:
        try:
            before, request, after = line.split('"')
        except ValueError:
            skipped += 1
            continue
        status, seconds = after.split()
        times.setdefault(request.split()[1].split("?")[0], []).append(float(seconds))
        if int(status) >= 500:
            failures.append(tuple(before.split()))
finally:
    log.close()

for path, values in sorted(times.items()):
    values.sort()
    print(f"{path:14}{len(values):4} mean {sum(values) / len(values):.4f}",
          "p90", values[int(len(values) * 0.9)])
print(failures, skipped)

DATA = """\
region,product,units,price
North,Widget,120,2.50
South,Gadget,7,1199.99
North,Gadget,3,1249.00
East,Widget,1500,2.25
South,Sprocket,42,17.125
East,Sprocket,0,18
"""

header, *lines = DATA.strip().split("\n")
records = [dict(zip(header.split(","), line.split(","))) for line in lines]
totals = {}
for record in records:
    record["units"] = int(record["units"])
    record["revenue"] = record["units"] * float(record["price"])
    totals[record["region"]] = totals.get(record["region"], 0) + record["revenue"]

print(" Sales ".center(44, "="))
for record in sorted(records, key=lambda r: (r["region"], -r["revenue"])):
    print("{region:<8}{product:<12}{units:>8,}{revenue:>16,.2f}".format(**record))
print("-" * 44)
grand = sum(totals.values())
for region, total in sorted(totals.items(), key=lambda item: item[1], reverse=True):
    print(f"{region:8}{total / grand:7.1%} {'#' * round(25 * total / grand)}")
print("%-28s%16.2f" % ("Total", grand))

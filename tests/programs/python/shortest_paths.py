from typing import Dict, List, Optional, Tuple

Graph = Dict[str, List[Tuple[str, int]]]


def dijkstra(graph: Graph, start: str) -> Tuple[Dict[str, float], Dict[str, Optional[str]]]:
    distance: Dict[str, float] = {node: float("inf") for node in graph}
    previous: Dict[str, Optional[str]] = dict.fromkeys(graph)
    distance[start] = 0
    todo = list(graph)
    while todo:
        node = min(todo, key=distance.get)
        todo.remove(node)
        for other, cost in graph[node]:
            if distance[node] + cost < distance[other]:
                distance[other] = distance[node] + cost
                previous[other] = node
    return distance, previous


roads: Graph = {"island": []}
for line in "a b 7,a c 9,a f 14,b c 10,b d 15,c d 11,c f 2,d e 6,e f 9".split(","):
    u, v, w = line.split()
    roads.setdefault(u, []).append((v, int(w)))
    roads.setdefault(v, []).append((u, int(w)))

distance, previous = dijkstra(roads, "a")
for town in sorted(roads):
    path: List[str] = []
    step: Optional[str] = town
    while step is not None:
        path.insert(0, step)
        step = previous[step]
    print(f"{town:<7}{distance[town]:>4}  {' -> '.join(path)}")

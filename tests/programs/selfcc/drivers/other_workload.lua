-- Work for judging a build that was tuned on workload.lua: arrays, methods, trees and text.
local composite, primes = {}, 0
for i = 2, 600000 do
  if not composite[i] then
    primes = primes + 1
    for multiple = i * i, 600000, i do composite[multiple] = true end
  end
end
print(primes)

local Point = {}
Point.__index = Point
function Point:moved(dx, dy) return setmetatable({x = self.x + dx, y = self.y - dy}, Point) end
local point = setmetatable({x = 0, y = 0}, Point)
for i = 1, 300000 do point = point:moved(i % 7, 0.5) end
print(point.x, point.y)

local function tree(depth) return depth == 0 and {} or {tree(depth - 1), tree(depth - 1)} end
local function nodes(node) return node[1] and 1 + nodes(node[1]) + nodes(node[2]) or 1 end
print(nodes(tree(16)))

local counts, different = {}, 0
for word in ("the quick brown fox %d jumps "):rep(20000):gmatch("%S+") do
  counts[word:reverse()] = (counts[word:reverse()] or 0) + 1
end
for _ in pairs(counts) do different = different + 1 end
print(different)

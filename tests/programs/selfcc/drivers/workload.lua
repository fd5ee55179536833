-- Calls, tables, strings, closures, coroutines, errors and floats.
local function fib(n) return n < 2 and n or fib(n - 1) + fib(n - 2) end
print(fib(29))

local words = {}
for i = 1, 60000 do words[i] = ("%x:%s"):format(i * 7919 % 10007, i % 13) end
table.sort(words)
local text, count = table.concat(words, " "):gsub("a+", string.upper)
print(#text, count, text:sub(-40), text:find("fff:%d+"))

local squares = coroutine.wrap(function() for i = 1, 100000 do coroutine.yield(i * i) end end)
local sum = 0
for _ = 1, 100000 do sum = sum + squares() % 1000 end
print(sum, pcall(error, {}) == false, select(2, pcall(string.rep)))

local x = 0.0
for i = 1, 100000 do x = x + math.sqrt(i) * math.sin(i) / math.exp(i % 5) end
print(("%.9g"):format(x), 2 ^ 0.5, 7 // -2, -7.5 % 2, math.maxinteger + 1, tonumber("0x1.8p1"))
print(os.date("!%c", 1e9), string.pack("<i3d", -2, 0.1):byte(1, -1))

#include "tests/support/python_generator_grammar.h"

namespace gccai::test {

// A "function" takes the integers a and b, of which b is optional, and returns an integer. Since
// functions and classes are stored in variables, calls can go round in circles: each burns fuel.
const char* const pythonDefinitionRules = R"py(
definition: `function` `function` `closure` `class` `generator`

function:
| `name f`def `f``function_rest`
  `declare f function`print(`f`(`small`), `f`(cap(`int`), b=`small`))
  `block`
| `name f`def `f``function_rest`
  `write function` = `f`
  print(`f`(cap(`int`)))
| `name f`@logged(`key`)
  def `f``function_rest`
  `write function` = `f`
  print(`f`(b=`small`, a=`small`))
| `name f`def `f`(a, b=2, *rest, seen=[], **named):
      seen.append(a)
      print(trim(seen), rest, named)
      return b
  print(`f`(1, *`list`), `f`(`small`, seen=`read list`, other=`value`), `f`(**{'a': 3}))

function_rest:
| `let fallback int`(a, b=cap(`fallback`)):`enter`
      `body function_body`
| (a: int, b: int = `small`) -> int:`enter`
      `body function_body`

function_body:
| if not fuel():
      return a
  `new x int``new y int``x`, `y` = a, b
  `with_locals`
  return cap(`int`)

with_locals: `block`
| `let start float``new f float``f` = tame(`start`)
  `with_locals`
| `let start str``new s str``s`: str = `start`[:12]
  `block`
| `let start list``new items list``items` = trim(`start`)
  `block`
| `let start storable``new v any``v` = `start`
  `with_locals`

closure:
| `write function` = `lambda`
| `name made``made` = []
  `new i int`for `i` in range(3):
      `made`.append(`lambda`)
      `made`.append(lambda a, b=`i`: cap(a * b + `i`))
  print([call(`small`) for call in `made`])
  `write function` = `made`[`count`]
| `name make`def `make``factory_rest`
  `new f function``f` = `make`(`small`)
  print(`f`(1), `f`(2), `make`(`small`)(3))
  `write function` = `f`

lambda:
| lambda a, b=`small`: cap(a `arithmetic` b `arithmetic` `int`) if fuel() else b

factory_rest:
| (start):`enter`
      `new state int``state` = start
      def step(a, b=1):
          nonlocal `state`
          `state` = cap(`state` * b + a)
          return `state`
      def inner`function_rest`
      return lambda a, b=2: cap(step(a, b) - inner(a))

class:
| `name Kind`class `Kind`(Box):
      scale = `small`
      `method`
      `method`
  `write class` = `Kind`
  `let thing write box``thing` = `Kind`(`small`)
  print(`thing`, `thing`.apply(`small`), `thing`.describe())
| `name Left``name Right``name Both`class `Left`(Box):
      `method`
  class `Right`(Box):
      scale = `small`
      `method`
      `method`
  class `Both`(`Left`, `Right`):
      `method`
  `write class` = `Both`
  `let thing write box``thing` = `Both`.of(`str`)
  print(`thing`.apply(`small`), `thing`.describe(), `thing` + 1)

method:
| def apply(self, a):`enter`
      `body apply_body`
| def describe(self):
      return `str_literal` + '>' + super().describe()[:30]
| def __init__(self, value):
      super().__init__(value // `divisor`)
      self.extra = `float_literal`
| def __bool__(self):
      return self.value `compare` `small`
| def __eq__(self, other):
      return isinstance(other, Box) and self.value % 3 == other.value % 3
| def __lt__(self, other):
      return t(self.value) > other.value

apply_body:
| if not fuel():
      return a
  `new x int``x` = super().apply(a)
  `statement`
  self.value = cap(`int`)
  return cap(`x` + self.scale)

# Every generator is closed by hand: when a dropped one is cleaned up is CPython's own affair.
generator:
| `name produce``name g`def `produce``generator_rest`
  `g` = `produce`(`count`)
  try:
      `new x int`for `x` in `g`:
          `loop`
  finally:
      `g`.close()
| `name produce``name g`def `produce``generator_rest`
  `g` = `produce`(`count`)
  try:
      print(next(`g`), `g`.send(cap(`int`)))
      `statement`
      print(`g`.throw(Trouble(`small`)), list(`g`))
  except (StopIteration, Trouble) as error:
      report(error)
  finally:
      `g`.close()
| `name lazy``lazy` = `lazy_values`
  `mutation`
  `assignment`
  print(next(`lazy`, None), list(`lazy`))

lazy_values:
| `let items read list``new x int`(t(`int`) for `x` in `items`)
| map(`read function`, `read list`)

generator_rest:
| (count):`enter`
      `body generator_body`

generator_body:
| `new i int`for `i` in range(count):
      `statement`
      print('got', (yield cap(`int`)))
  return `int`
| try:
      yield cap(`int`)
      yield from trim(`list`[:3]) if count % 2 else echo(count)
      `statement`
  finally:
      print('generator ends', `read int`)
| `new total int``total` = count
  for _ in range(3):
      try:
          `total` += (yield `total`) or 1
      except Trouble as error:
          report(error)
          `assignment`
  print('delegate gave', (yield from echo(count)))
)py";

} // namespace gccai::test

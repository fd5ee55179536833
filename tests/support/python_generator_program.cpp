#include "tests/support/python_generator_grammar.h"

namespace gccai::test {

// The helpers that the other rules call, a variable of every type, and sections that each catch
// their own exceptions, so that one failure does not hide the rest of the program.
const char* const pythonProgramRules = R"py(
program:
| `helpers`
  `classes`
  `new i int``i` = `small`
  `new j int``j` = `int_literal`
  `new k int``k` = `int_literal`
  `new f float``f` = `float_literal`
  `new g float``g` = `float_literal`
  `new flag bool``flag` = `i` > 2
  `new s str``s` = `str_literal`
  `new text str``text` = `str_literal`
  `new xs list``xs` = [`small`, `int_literal`, `small`, `small`]
  `new ys list``ys` = [`small`]
  `new row tuple``row` = (`small`, `str_literal`, `float_literal`)
  `new d dict``d` = {`key`: `small`, `key`: `int_literal`}
  `new table dict``table` = {}
  `new seen set``seen` = {`small`, `small`, `small`}
  `new marks set``marks` = set()
  `new v any``v` = None
  `new w any``w` = `float_literal`
  `new Kind class``Kind` = Box
  `new box box``box` = Box(`small`)
  `new other box``other` = Box(`int_literal`)
  `new first function``first` = lambda a, b=1: cap(a - b)
  `new second function``second` = lambda a, b=3: cap(a * b)
  `sections`
  `sections`
  print(`i`, `j`, `k`, `f`, `g`, `flag`, repr(`s`), repr(`text`), `xs`, `ys`, `row`)
  print(`d`, `table`, sorted(`seen`), sorted(`marks`), `v`, `w`, `box`, `other`)
  `ending`

sections:
| `section`
  `section`
  `section`
  `section`
  `section`
  `section`

section:
| try:
      `block`
      `block`
      `show`
  except Exception as error:
      report(error)
| `name section`def `section``section_rest`
  try:
      print(`section`(`int_literal`, `small`))
  except Exception as error:
      report(error)

section_rest:
| (a, b):`enter`
      `body section_body`

section_body:
| `new x int``new y int``x`, `y` = a, b
  `new f float``f` = `float_literal`
  `new s str``s` = `str_literal`
  `with_locals`
  `block`
  `show`
  return `x`, `y`, `f`, `s`

ending: `show` `show` `show` `show` `show` `show` print(`risky`) sys.exit(`count`)
| raise Trouble(`value`)

helpers:
| import math
  import sys
  calls_left = 120
  def fuel():
      global calls_left
      calls_left -= 1
      return calls_left > 0
  def t(value):
      print('<', value, '>', sep='', end=' ')
      return value
  def cap(n):
      return n if -2 ** 70 < n < 2 ** 70 else n % 1000003
  def tame(x):
      return x if abs(x) < 1e25 else 0.75
  def trim(items):
      del items[7:]
      for place, item in enumerate(items):
          items[place] = cap(item)
      return items
  def trim_dict(table):
      for place, name in enumerate(list(table)):
          table[name] = cap(table[name])
          if place > 5 or len(name) > 20:
              del table[name]
      return table
  def check(n):
      assert n % 3, f'{n} is a multiple of three'
      if n < 0:
          raise Trouble(n)
      return n
  def report(error):
      print(type(error).__name__, error, repr(error.__cause__), repr(error.__context__))
  def echo(count):
      heard = None
      for n in range(count):
          heard = yield heard or n
      return heard
  def logged(label):
      def decorate(function):
          def wrapper(*args, **named):
              print(label, args, named)
              return function(*args, **named)
          return wrapper
      return decorate

classes:
| class Trouble(Exception):
      pass
  class Scope:
      def __init__(self, name, swallowed):
          self.name, self.swallowed = name, swallowed
      def __enter__(self):
          print('enter', self.name)
          return self.name
      def __exit__(self, kind, error, traceback):
          print('exit', self.name, repr(error))
          return isinstance(error, self.swallowed)
  class Box:
      scale = 2
      def __init__(self, value):
          self.value = cap(value)
          self.items = []
      @classmethod
      def of(cls, text):
          return cls(len(text))
      @property
      def double(self):
          return self.value * 2
      @double.setter
      def double(self, value):
          self.value = value // 2
      def apply(self, a):
          return cap(self.value + a * self.scale)
      def describe(self):
          return type(self).__name__
      def __add__(self, n):
          return type(self)(self.value + n)
      def __radd__(self, n):
          return Box(self.value - n)
      def __lt__(self, other):
          return self.value < other.value
      def __repr__(self):
          return f'{type(self).__name__}({self.value}, {self.items})'
)py";

} // namespace gccai::test

#include "tests/support/python_generator_grammar.h"

namespace gccai::test {

// Whatever is stored goes through cap, tame, trim or a slice, so that nothing grows without bound.
const char* const pythonStatementRules = R"py(
block:
| `statement`
| `statement`
  `statement`
| `statement`
  `show`

loop_block:
| `block`
| `statement`
  if `bool`:
      `jump`
  `show`

loop_exit: break continue
function_exit:
| return cap(`int`)
module_exit:
| raise Trouble(`value`)

show:
| print(`value`)
| print(`value`, `value`)
| print(`int`, `float`, `str`)
| print(`value`, `words`, sep=`str_literal`)
| print(*`list`, end=';\n')

statement: `show` `show` `assignment` `assignment` `mutation` `attempt`
+ `branch`
+ `repetition`
+ `repetition`
+ `guarded`
+ `definition`
+ `assignment`
  `mutation`
  `show`

assignment:
| `write int` = cap(`int`)
| `write int` = `int` % `divisor`
| `write int` = `write int` = cap(`int`)
| `let x write int``x` `int_update`= `int`
  print(`x`)
  `x` = cap(`x`)
| `write int` += `small`
| `write int` //= `divisor`
| `let x write int``name y``y` = `read int`
  `x`, `y` = `y`, cap(`x` + `y`)
| `let x write int`print(`x`, (`x` := cap(`int`)) + `x`, `x`)
| `write float` = tame(`float`)
| `let x write float``x` `arithmetic`= `number`
  `x` = tame(`x`)
| `write bool` = `bool`
| `write str` = `str`[:20]
| `let x write str``x` += `str`
  `x` = `x`[-16:]
| `write list` = `read list`
| `write list` = trim(`list`)
| `write int`, *`write list` = trim([`int`] + `list`)
| `write tuple` = (cap(`int`), `str`[:8], tame(`float`))
| `write int`, `write str`, `write float` = `read tuple`
| `write dict` = trim_dict(`dict`)
| `write set` = `read set`
| `write set` = set(trim(sorted(`set`)))
| `write box` = `box`
| `write any` = `storable`
| `let x write any``x` = `storable`
  print(type(`x`).__name__, `x`)
int_update: + - * & | ^
storable: None `bool` cap(`int`) tame(`float`) `str`[:9] trim(`list`) `box`
| `read tuple`
| `read dict`

mutation:
| `let items read list``items`.`list_change`
  print(trim(`items`), `read list`)
| `let items write list``items` += `list`
  print(trim(`items`), `read list`)
| `let items read list``items`[`index`:`index`] = `list`
  print(trim(`items`))
| del `read list`[`slice`]
| `let items read list`if `items`:
      `items`[t(-1)], `items`[t(0)] = `items`[0], `small`
      `items`[t(0)] -= `small`
| `let table read dict``table`[`str`[:3]] = `int`
  print(trim_dict(`table`))
| `let table read dict`print(`table`.setdefault(`key`, `small`), `table`.pop(`key`, None))
| `let table read dict``table`.update(`dict`)
  print(trim_dict(`table`), `read dict`)
| `read set`.`set_change`(`int` % 20)
| `let members write set``members` `bitwise`= {`small`, `small`}
  print(sorted(`members`), sorted(`read set`))
| `read box`.value = cap(`int`)
| t(`read box`).double += `small`
| `read box`.items = `read list`
| `read box`.extra = `number`
| `read class`.scale = `small`
list_change:
| append(`int`)
| insert(`index`, `int`)
| extend(`list`)
| reverse()
| sort(key=abs, reverse=`bool`)
set_change: add add discard

attempt:
| try:
      print(`risky`)
  except Exception as error:
      report(error)
| try:
      print(t(`value`), `risky`, t(`small`))
  except `error_type` as error:
      print('first handler', error)
  except Exception as error:
      report(error)
  else:
      print('no error')
| `name a``name b`try:
      `a`, `b` = `list`[`slice`]
      print(`a`, `b`)
  except ValueError as error:
      report(error)
error_type: ArithmeticError LookupError ValueError TypeError Trouble (KeyError,ValueError)

branch:
| if `bool`:
      `block`
| if `value`:
      `block`
  else:
      `block`
| if `bool`:
      `write any` = `storable`
  elif `bool`:
      `block`
  else:
      `block`
| `name late`if `bool`:
      `late` = `number`
  try:
      print(`late`)
      del `late`
  except NameError as error:
      report(error)

repetition:
| `let i write int`for `i` in range(`count`):
      `loop`
  print('after', `i`)
| `new i int`for `i` in range(`index`, 20, 9):
      `loop`
  else:
      print('no break')
  print('after', `i`)
| `let i write int`for `i` in range(`small` % 4, -2, -2):
      `loop`
  else:
      `block`
| `let items read list``new x int`for `x` in `items`:
      `mutation`
      print(`x`, `int`)
| `let items list``let text str``new x int``new letter str`
  for `x`, `letter` in zip(trim(list(`items`)), `text`[:3]):
      `loop`
| `let table read dict``let k write str``let v write int`
  for `k`, `v` in list(`table`.items())[:3]:
      `loop`
  print(`k`, `v`)
| `let x write any`for `x` in (`storable`, `storable`, `storable`):
      `loop`
| `name turn``turn` = 0
  while `turn` < 3 and (`bool` or `turn` < 1):
      `turn` += 1
      `loop`
  else:
      print('ran out at', `turn`)

guarded:
| try:
      `block`
      print(`risky`)
  except Exception as error:
      report(error)
      `block`
  finally:
      `show`
| try:
      if `bool`:
          `jump`
      `block`
  except Trouble as error:
      report(error)
  else:
      `show`
  finally:
      `statement`
| try:
      try:
          print(`risky`)
      except Exception as cause:
          `statement`
          `raise_again`
      finally:
          `show`
  except Exception as error:
      report(error)
| with Scope(`key`, Exception) as `write str`:
      `block`
      print(`risky`)
| with Scope('outer', Exception), Scope(`key`, `error_type`):
      `statement`
      if `bool`:
          `jump`
      print(`risky`)
raise_again: raise
| raise Trouble(`value`)
| raise ValueError(`str`) from cause
| raise KeyError(`int`) from None
)py";

} // namespace gccai::test

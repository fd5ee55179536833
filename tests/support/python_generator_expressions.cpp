#include "tests/support/python_generator_grammar.h"

namespace gccai::test {

// A rule for each type. Only "risky" is meant to raise. Lists and sets hold integers, dicts go from
// strings to integers, and a tuple is (int, str, float). The order of a set is never shown, and no
// float goes through the C library's pow, whose last digit differs between systems.
const char* const pythonExpressionRules = R"py(
count: 0 1 2 2 3 3 4
index: 0 1 2 3 7 -1 -1 -2 -3 -9
step: 1 2 3 -1 -1 -2
shift: 0 1 3 7 31 32 33 61 62 63 64
divisor: 2 3 4 7 8 10 256 -1 -2 -3 -8 1000000007 4294967296 -9223372036854775808
small: 0 1 2 3 5 7 10 12 42 100 255 (-1) (-2) (-7) (-13) (-128)
large: 2147483647 2147483648 (-2147483649) 4294967295 3037000500 9007199254740993
large: 4611686018427387903 4611686018427387904 (-4611686018427387905) 9223372036854775807
large: 9223372036854775808 (-9223372036854775808) 18446744073709551615 100000000000000000000
int_literal: `small` `small` `small` `large`
float_literal: 0.0 (-0.0) 0.1 0.5 1.0 1.5 2.5 (-2.5)
float_literal: 2.675 (-7.25) 3.14159 1e-07 1e16 123456.789
str_literal: '' 'a' 'b' 'ab' 'abc' 'Hello' 'a,b,,c' '12' '-7' '2.5'
str_literal: 'naïve' 'Straße' '日本' 'x😀y'
| ' two  Words '
| "it's\n"
key: 'a' 'b' 'ab' 'é' 'key'
compare: < <= == != > >=
arithmetic: + - *
bitwise: & | ^
int_spec: d 5 <6 ^7 +d 08 , _ x #x #o #b *>+9, .1f .2e
float_spec: .0f .2f 9.3f +.1f 010.2f ,.2f e .3e g .3g .4 .1% <12
str_spec: 6 >8 ^9 *<5 .2 ·^7.3

slice:
| `index`:
| :`index`
| `index`:`index`
| ::`step`
| `index`:`index`:`step`

int:
| `read int`
| `read int`
| `int_literal`
| t(`read int`)
+ (`int` `arithmetic` `int`)
+ (`int` `arithmetic` `int` `arithmetic` `int`)
+ (t(`int`) `arithmetic` t(`int`))
+ (`int` `bitwise` `int`)
+ (`int` `bitwise` `int` `arithmetic` `small`)
+ (`int` // `divisor`)
+ (`int` % `divisor`)
+ (`int` // (`int` or 3))
+ (`int` % (`int` or -5))
+ divmod(`int`, `divisor`)[`bool`]
+ (`int` << `shift`)
+ (`int` >> `shift`)
+ (`read int` ** `count`)
+ pow(`int`, `count`, `divisor`)
+ (-`int`)
+ (~`int`)
+ abs(`int`)
+ `extreme`(`int`, `int`)
+ `extreme`(`list`, default=`int`)
+ `to_whole`(tame(`float`))
+ round(`int`, -`count`)
+ (`int`).bit_length()
+ (`bool` + `int`)
+ (`int` if `bool` else `int`)
+ (`int` `logic` `int`)
+ len(`sized`)
+ sum(`list`)
+ `let items list``new x int`sum(`int` for `x` in `items`[:4] if `bool`)
+ (`list` or [`small`])[-1]
+ `list`.count(`small`)
+ `str`.find(`str`)
+ `str`.count(`key`)
+ ord((`str` + 'z')[0])
+ `tuple`[0]
+ `dict`.get(`key`, `int`)
+ `read function`(cap(`int`))
+ `read function`(b=cap(`int`), a=cap(`int`))
+ `read function`(*[`read int`, `small`])
+ `read box`.value
+ `read box`.double
+ `box`.apply(cap(`int`))
extreme: min max
to_whole: int round math.floor math.ceil
logic: and or
sized: `str` `list` `dict` `set`

float:
| `read float`
| `read float`
| `float_literal`
+ (`float` `arithmetic` `float`)
+ (`float` * `float` + `float`)
+ (t(`float`) `arithmetic` t(`int`))
+ (`int` `arithmetic` `float`)
+ (`int` / (`int` or 7))
+ (`float` / (`float` or 0.3))
+ (`float` // `divisor`)
+ (`float` % (`float` or -1.5))
+ (-`float`)
+ float(`int`)
+ round(`float`, `index`)
+ math.sqrt(abs(`float`))
+ `extreme`(`float`, `float`)
+ (`float` if `bool` else `float`)
+ `tuple`[2]

number: `int` `float` `bool`

bool:
| `read bool`
| (`read int` `compare` `small`)
| (`read int` % 2 == 0)
| True
| False
+ (`int` `compare` `int`)
+ (`number` `compare` `number`)
+ (t(`int`) `compare` t(`number`) `compare` t(`int`))
+ (`str` `compare` `str`)
+ (`list` `compare` `list`)
+ (`tuple` `compare` `tuple`)
+ (`set` `compare` `set`)
+ (`box` < `box`)
+ (`value` == `value`)
+ (`read list` is `read list`)
+ (`read any` is None)
+ (not `value`)
+ (t(`bool`) `logic` t(`bool`) `logic` `bool`)
+ (`bool` `bitwise` `bool`)
+ (`int` in `list`)
+ (`int` not in `set`)
+ (`str` in `str`)
+ (`key` in `dict`)
+ `str`.`str_test`()
+ `str`.startswith(`key`)
+ isinstance(`value`, `type_name`)
+ isinstance(`box`, `read class`)
+ `let items list``new x int``quantifier`(t(`bool`) for `x` in `items`[:4])
str_test: isdigit isalpha islower isspace isalnum
type_name: int float str bool list (int,float)
quantifier: any all

str:
| `read str`
| `str_literal`
+ (`str` + `str`)
+ (t(`str`) + t(`str`))
+ (`str` * `count`)
+ `str`[`slice`]
+ `str`.`str_change`()
+ `str`.replace(`key`, `str_literal`)
+ `str`.`str_pad`(`index` + 4)
+ `str`.partition(`key`)[`count` % 3]
+ `str_literal`.join(`words`)
+ str(`value`)
+ repr(`value`)
+ hex(`int`)
+ chr(`int` % 500 + 32)
+ format(`float`, '`float_spec`')
+ f'{`read int`:`int_spec`}|{`read str`:`str_spec`}'
+ f'{`read float`:`float_spec`} {`read any`!r} {`read bool`=}'
+ '{1:`int_spec`}{0:`str_spec`}'.format(`str`, `int`)
+ ('%5d %s %.2f' % `tuple`)
+ ('%-4x|%r|%g' % (`int`, `value`, `float`))
+ (`str` `logic` `str`)
+ `tuple`[1]
+ `box`.describe()
str_change: upper lower title strip lstrip capitalize swapcase
str_pad: center ljust rjust zfill

words:
| `str`.split()
| `str`.split(`key`)
| sorted(`str`)
| list(`dict`)
| list(map(str, `list`))
| sorted([`str`, `str`, `str`], key=len, reverse=`bool`)

list:
| `read list`
| `read list`
| [`small`, `int_literal`, `small`]
+ [`int`, `int`]
+ [*`list`, t(`int`), *`list`]
+ (`list` + `list`)
+ (`list` * `count`)
+ `list`[`slice`]
+ sorted(`list`, reverse=`bool`)
+ sorted(`list`, key=lambda item: item % `divisor`)
+ sorted(`set`)
+ list(reversed(`list`))
+ list(range(`index`, `index`, `step`))
+ list(`dict`.values())
+ list(filter(None, `list`))
+ list(map(`read function`, `read list`[:3]))
+ (`list` if `bool` else `list`)
+ `let items list``new x int`[`int` for `x` in `items`[:5] if `bool`]
+ `new x int``new y int`[`int` for `x` in range(`count`) for `y` in range(`x`)]
+ `let items list``new x int``new y int`[`int` for `x`, `y` in enumerate(`items`[:4])]
+ `read box`.items

tuple:
| `read tuple`
| (`int_literal`, `str_literal`, `float_literal`)
+ (`int`, `str`, `float`)
+ (t(`int`), *`tuple`[1:])
+ (`tuple`[:2] + (`float`,))
+ `extreme`(`tuple`, `tuple`)

dict:
| `read dict`
| `read dict`
| {`key`: `small`, `key`: `int_literal`}
+ {t(`key`): t(`int`), `str`: `int`}
+ {**`dict`, `key`: `int`}
+ (`dict` | `dict`)
+ dict(zip(`words`, `list`))
+ `let text str``new letter str`{`letter`: `int` for `letter` in `text`[:4]}

set:
| `read set`
| {`small`, `small`, `int_literal`}
+ set(`list`)
+ (`set` `bitwise` `set`)
+ (`set` - `set`)
+ `let items list``new x int`{`int` % 16 for `x` in `items`[:5]}

box:
| `read box`
+ `read class`(cap(`int`))
+ (`box` + `int`)
+ (`int` + `box`)
+ `read class`.of(`str`)

value: `int` `int` `int` `float` `float` `bool` `str` `str` `list` `tuple` `dict` `box` None
| `read any`
| `read any`
| sorted(`set`)
| (`number` `logic` `str`)
| `extreme`(`number`, `number`)
| (`number` if `bool` else `number`)

risky:
| `int` `division` (`int` % 2)
| `float` `division` (`int` % 2)
| `list`[`index`]
| `str`[`index`]
| `tuple`[t(`index`)]
| `dict`[`key`]
| `read dict`.pop(`key`)
| `read list`.pop(`index`)
| `list`.index(`small`)
| `str`.index(`key`)
| int(`str`)
| float(`str`)
| max(`list`[`slice`])
| 1 << `int` % 5 - 2
| math.sqrt(`float`)
| `read any` + `read any`
| `read any` - `number`
| `read any` * `count`
| `read any` < `value`
| -`read any`
| len(`read any`)
| `read any`.value
| `read box`.extra
| check(`int`)
division: / // %
)py";

} // namespace gccai::test

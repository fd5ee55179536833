import evens
import odds

print(evens.is_even(10), odds.is_odd(10), odds.saw_function)

for attempt in range(2):
    try:
        import fragile
    except ZeroDivisionError as error:
        print("attempt", attempt, error, evens.attempts)

try:
    from evens import absent
except ImportError as error:
    print(type(error).__name__)

try:
    print(evens.absent)
except AttributeError as error:
    print(error)

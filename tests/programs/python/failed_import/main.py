"""A module that raises starts afresh at the next import."""

for attempt in range(2):
    try:
        import fragile  # noqa: F401
    except ValueError as error:
        print(attempt, error)

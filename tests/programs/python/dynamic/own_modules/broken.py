print("broken starts")
from broken import later
later = 1

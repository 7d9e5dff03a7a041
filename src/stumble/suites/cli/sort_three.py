import sys

print(*sorted(int(arg) for arg in sys.argv[1:]))

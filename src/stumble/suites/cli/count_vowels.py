import sys

print(sum(letter in "aeiou" for letter in sys.argv[1].lower()))

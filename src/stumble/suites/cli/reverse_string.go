package main

import (
	"fmt"
	"os"
	"slices"
)

func main() {
	text := []rune(os.Args[1])
	slices.Reverse(text)
	fmt.Println(string(text))
}

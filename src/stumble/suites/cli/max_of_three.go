package main

import (
	"fmt"
	"os"
	"slices"
	"strconv"
)

func main() {
	var numbers []int
	for _, arg := range os.Args[1:] {
		n, _ := strconv.Atoi(arg)
		numbers = append(numbers, n)
	}
	fmt.Println(slices.Max(numbers))
}

package main

import (
	"fmt"
	"os"
	"strconv"
)

func main() {
	n, _ := strconv.Atoi(os.Args[1])
	product := 1
	for i := 2; i <= n; i++ {
		product *= i
	}
	fmt.Println(product)
}

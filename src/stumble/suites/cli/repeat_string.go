package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

func main() {
	count, _ := strconv.Atoi(os.Args[2])
	fmt.Println(strings.Repeat(os.Args[1], count))
}

console.log(Number(process.argv[2]) % 2 === 0 ? "even" : "odd");

console.log(process.argv[2].repeat(Number(process.argv[3])));

console.log(Number(process.argv[2]) + Number(process.argv[3]));

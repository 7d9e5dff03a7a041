console.log(Math.max(...process.argv.slice(2).map(Number)));

console.log("%s", process.argv[2] ?? "(nothing)");

console.log([...process.argv[2].toLowerCase()].filter((letter) => "aeiou".includes(letter)).length);

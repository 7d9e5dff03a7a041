from stumble.cli import main

main()

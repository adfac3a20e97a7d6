from peril.cli import main

main()

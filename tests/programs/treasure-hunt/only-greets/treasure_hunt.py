print("Welcome to treasure hunt!")
print("Treasure coordinates randomly generated...")

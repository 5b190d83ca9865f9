from hunt.board import Board

print("Welcome to treasure hunt!")
board = Board.new()
print("Treasure coordinates randomly generated...")
while board.distance() and board.inside():
    print("Manhattan distance to chest:", board.distance())
    board.move(input("Enter direction (U, D, L, R): "))
print("Treasure found!" if board.inside() else "You reached the end of the cave... you lost!")

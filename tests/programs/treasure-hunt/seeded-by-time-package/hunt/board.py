import random
import time
from dataclasses import dataclass


@dataclass
class Board:
    chest_x: int
    chest_y: int
    x: int = 0
    y: int = 0

    @classmethod
    def new(cls):
        rng = random.Random(int(time.time()))
        return cls(rng.randint(-4, 4), rng.randint(-4, 4))

    def distance(self):
        return abs(self.chest_x - self.x) + abs(self.chest_y - self.y)

    def inside(self):
        return abs(self.x) <= 5 and abs(self.y) <= 5

    def move(self, key):
        self.x += (key == "R") - (key == "L")
        self.y += (key == "U") - (key == "D")

"""Makes a class of short programs that owe nothing to each other: each student takes every small decision alone.

The first way to do a thing is the commonest, so in a large class some programs are the same by chance.
"""

import random
import re

_WAYS = {
    "program": [
        "<top>\n<play>",
        "<top>\n\ndef main():\n<<play>>\n\nmain()",
        "<top>\n\ndef <game>():\n<<play>>\n\nif __name__ == '__main__':\n    <game>()",
    ],
    "top": ["import random", "# <remark>\nimport random", "import random\nimport sys"],
    "remark": ["guessing game", "Lab 3", "number guessing game", "high low"],
    "play": ["<draw>\n<start>\n<loop>", "<hello>\n<draw>\n<start>\n<loop>", "<start>\n<draw>\n<hello>\n<loop>"],
    "hello": ["print('I am thinking of a number from 1 to 100.')", "print('Welcome!')\nprint('Guess my number.')"],
    "draw": [
        "<secret> = random.randint(1, 100)",
        "<secret> = random.randrange(1, 101)",
        "<secret> = random.randrange(100) + 1",
        "<most> = 100\n<secret> = random.randint(1, <most>)",
        "<secret> = int(random.random() * 100) + 1",
        "<secret> = random.choice(range(1, 101))",
    ],
    "start": ["<tries> = 0", "<tries> = 1", "<tries> = 0\n<guess> = 0", "<guess> = None\n<tries> = 0"],
    "loop": [
        "while True:\n<<turn>>\n<<all_three>>",
        "<ask>\nwhile <guess> != <secret>:\n<<hints>>\n<<turn>>\n<win>",
        "while True:\n<<turn>>\n    if <guess> == <secret>:\n        break\n<<hints>>\n<win>",
        "<done> = False\nwhile not <done>:\n<<turn>>\n    if <guess> == <secret>:\n        <done> = True\n"
        "    else:\n<<<hints>>>\n<win>",
        "for <tries> in range(1, 1000):\n<<ask>>\n<<all_three>>",
    ],
    "turn": ["<ask>\n<count>", "<count>\n<ask>", "<ask>\n<check>\n<count>"],
    "count": ["<tries> += 1", "<tries> = <tries> + 1"],
    "check": [
        "if <guess> < 1 or <guess> > 100:\n    print('Out of range.')",
        "if not 1 <= <guess> <= 100:\n    print('From 1 to 100, please.')",
        "if <guess> > 100 or <guess> < 1:\n    print('Invalid guess')",
    ],
    "ask": [
        "<guess> = int(input('Guess: '))",
        "<guess> = input('Guess: ')\n<guess> = int(<guess>)",
        "print('Guess: ', end='')\n<guess> = int(input())",
        "<guess> = int(input('Guess: ').strip())",
        "try:\n    <guess> = int(input('Guess: '))\nexcept ValueError:\n    <guess> = 0",
    ],
    "all_three": [
        "if <low>:\n    print('Too low!')\nelif <high>:\n    print('Too high!')\nelse:\n<<win>>\n    break",
        "if <guess> == <secret>:\n<<win>>\n    break\nelif <high>:\n    print('Too high!')\n"
        "else:\n    print('Too low!')",
        "<hints>\nif <guess> == <secret>:\n<<win>>\n    break",
    ],
    "hints": [
        "if <low>:\n    print('Too low!')\nelif <high>:\n    print('Too high!')",
        "if <high>:\n    print('Too high!')\nif <low>:\n    print('Too low!')",
        "if <guess> != <secret>:\n    print('Too low!' if <low> else 'Too high!')",
    ],
    "low": ["<guess> < <secret>", "<secret> > <guess>"],
    "high": ["<guess> > <secret>", "<secret> < <guess>"],
    "win": [
        "print(f'Right! That took {<tries>} guesses.')",
        "print('Right! That took', <tries>, 'guesses.')",
        "print('Right! That took ' + str(<tries>) + ' guesses.')",
        "print('Right!')\nprint('That took {} guesses.'.format(<tries>))",
    ],
    "game": ["play", "game", "play_game", "run"],
    "secret": ["secret", "number", "target", "answer", "secret_number", "num", "n", "random_number"],
    "guess": ["guess", "user_guess", "g", "x", "attempt", "choice"],
    "tries": ["tries", "count", "guesses", "attempts", "counter", "num_guesses"],
    "most": ["MAX", "highest", "limit"],
    "done": ["done", "found", "won", "correct"],
}
_PLACE = re.compile(r"(<+)(\w+)>+")


def honest_programs(count, seed=0):
    chance = random.Random(seed)
    return [_written("program", _habits(chance)) + "\n" for _ in range(count)]


def _habits(chance):
    return {name: chance.choices(ways, [1 / (1 + at) for at in range(len(ways))])[0] for name, ways in _WAYS.items()}


def _written(name, habits):
    """Each further `<` around a name indents it once more."""

    def filled(place):
        return re.sub("(?m)^", "    " * (len(place[1]) - 1), _written(place[2], habits))

    return _PLACE.sub(filled, habits[name])

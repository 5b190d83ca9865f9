name: level-guess
title: Level Guess
solution: game.py

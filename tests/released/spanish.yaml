# The game speaks Spanish.
extends: treasure-hunt
name: tesoro
title: La búsqueda del tesoro
replace:
  Welcome to treasure hunt!: ¡Bienvenido a la búsqueda del tesoro!
  Treasure coordinates randomly generated...: Coordenadas del tesoro generadas al azar...
  Manhattan distance to chest: Distancia Manhattan al cofre
  Enter direction: Elige una dirección
  Treasure found!: ¡Tesoro encontrado!
  You reached the end of the cave... you lost!: Llegaste al final de la cueva... ¡perdiste!

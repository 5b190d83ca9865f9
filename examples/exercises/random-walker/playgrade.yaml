name: random-walker
title: Random Walker
solution: RandomWalker.java
args: [0..5]

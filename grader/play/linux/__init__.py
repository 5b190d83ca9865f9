"""Confinement by the Linux kernel. It needs no root, no library and no helper program."""

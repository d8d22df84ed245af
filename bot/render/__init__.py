"""Pillow tools for any game's pictures. All of them are safe to call from several threads.

Pictures are read at about 550 pixels wide on a desktop and 360 on a phone. On one that is 1100 wide,
words need a size of 24 or more, and whatever a player must find at a glance needs 40.
"""

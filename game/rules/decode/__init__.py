"""The rules of Decode: given a fractal, find the three twists that draw it."""

"""Layout, colours, shapes and text: what puts pixels on a surface."""

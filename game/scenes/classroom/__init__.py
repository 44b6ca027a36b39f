"""For teachers: puzzle codes and worksheets."""

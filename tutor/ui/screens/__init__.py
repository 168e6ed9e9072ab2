"""One module or package for each screen. The window imports them when they are first needed."""

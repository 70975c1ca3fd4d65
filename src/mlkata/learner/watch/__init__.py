"""`kata watch`: one thread looks at files and keys and draws, and another grades."""

"""One module for each command. A command only wires parts together."""

"""Python that runs in the reader's browser, on Pyodide."""

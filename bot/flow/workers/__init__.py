"""Heavy work, shared out among processes. A thread would share the interpreter, and slow rolls."""

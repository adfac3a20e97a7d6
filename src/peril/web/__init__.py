"""The GM's screen and the players' phones. It holds no rules: each page calls the library."""

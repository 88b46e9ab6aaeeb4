title: "Longest Rise"
time_limit: 1  # seconds
memory_limit: 256  # MB

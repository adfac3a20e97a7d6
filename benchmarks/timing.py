import time


def best_of(work, repeats=3):
    """The shortest time that the work took, in seconds, and its result."""
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - began)
    return min(times), result

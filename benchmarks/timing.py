import time


def best_of(work, repeats=3):
    """The shortest time that the work took, in seconds, and its result."""
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - began)
    return min(times), result


def best_of_stages(prepare, work, repeats=9):
    """The shortest times for the work, without and with its fresh preparation, and its result."""
    alone, together = [], []
    for _ in range(repeats):
        began = time.perf_counter()
        prepared = prepare()
        ready = time.perf_counter()
        result = work(prepared)
        ended = time.perf_counter()
        alone.append(ended - ready)
        together.append(ended - began)
    return min(alone), min(together), result

"""The fork server of Python programs: python -c THIS program.py ARGUMENTS.

It compiles the program and imports the standard modules that it names, then forks a copy for each
order. Where that is safe, a copy takes the next orders itself (see Reuse). The messages are those of
process/linux/protocol.h. It runs on CPython 3.7 and later, and on PyPy 3.

Imported as sitecustomize, it makes exact copies instead (see serve_exact_copies).
"""

import sys

LOADED_AT_START = set(sys.modules)

import atexit
import gc
import os
import resource
import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

CHANNEL, PROCESS_IDS = 3, 4
ORDER, REPORT, PROCESS = struct.Struct("9q"), struct.Struct("4q"), struct.Struct("i")
READY, NOT_STARTED, COPY_ENDED, COPY_LEFT_PROCESSES = 0, 1, 3, 4

# Importing these reads no input, prints nothing and fixes no random state for the copies.
PRELOADED = """array bisect cmath collections contextlib copy dataclasses datetime decimal enum
fractions functools heapq itertools json math numpy operator pprint queue random re statistics
string threading traceback typing __future__""".split()

# A copy runs more than one case only if the program uses no loaded module but these.
STATELESS = set("""__future__ array bisect cmath collections copy fractions functools heapq io
itertools math operator re string typing""".split())
# Of these two, it may use only so much.
HARMLESS = {
    "sys": set("""__doc__ __name__ argv exit float_info getrecursionlimit maxsize setrecursionlimit
               stderr stdin stdout __stdin__ __stdout__ flags path platform prefix version
               version_info""".split()),
    "os": set("__doc__ __name__ _exit fstat open read write sys".split()),
}
# These reach what the program does not name.
REFLECTION = """__builtins__ __dict__ __globals__ __import__ __subclasses__ breakpoint delattr eval
exec getattr globals setattr vars""".split()
# What a copy has used counts towards its last case, so it must stay too little to matter.
MOST_REUSED_SECONDS = 0.02
MOST_REUSED_KILOBYTES = 2048
CAN_CHANGE = 1 << 9  # The flag of a class that is not built in.

FLUSH_FAILED = 120  # The interpreter's own exit code when it cannot flush a standard stream.

IS_CPYTHON = sys.implementation.name == "cpython"


def preload(source: bytes) -> None:
    lines = b" ".join(line for line in source.splitlines() if b"import" in line)
    words = lines.translate(bytes.maketrans(b".,;:()'\"", b" " * 8)).split()
    for name in PRELOADED:
        if name.encode() in words:
            try:
                __import__(name)
            except ImportError:
                pass


def receive(size: int) -> bytes:
    data = b""
    while len(data) < size:
        more = os.read(CHANNEL, size - len(data))
        if not more:
            os._exit(0)
        data += more
    return data


def await_copy(copy: int) -> bytes:
    os.write(PROCESS_IDS, PROCESS.pack(copy))
    _, status, usage = os.wait4(copy, 0)
    try:
        os.waitpid(-1, os.WNOHANG)
        event = COPY_LEFT_PROCESSES
    except ChildProcessError:
        event = COPY_ENDED
    microseconds = int((usage.ru_utime + usage.ru_stime) * 1e6)
    return REPORT.pack(event, status, microseconds, usage.ru_maxrss)


def take_order() -> "tuple[int, list[int]]":
    """Sets the arguments. Returns the seconds allowed, and the pipes that replace the streams."""
    size, words, cpu_seconds = ORDER.unpack(receive(ORDER.size))[:3]
    strings = receive(size).split(b"\0")[:-1]
    if words:
        sys.argv[-words:] = map(os.fsdecode, strings[:words])
    return cpu_seconds, list(map(os.open, strings[words:], (os.O_RDONLY, os.O_WRONLY)))


def obey_order(cpu_seconds: int, pipes: "list[int]") -> None:
    for stream, pipe in enumerate(pipes):
        os.dup2(pipe, stream)
        os.close(pipe)
    try:
        resource.setrlimit(resource.RLIMIT_CPU, (cpu_seconds, resource.RLIM_INFINITY))
    except ValueError:
        pass


def serve() -> bool:
    """Returns in each copy: true if its streams are pipes."""
    os.write(CHANNEL, REPORT.pack(READY, 0, 0, 0))
    while True:
        cpu_seconds, pipes = take_order()
        copy = os.fork()
        if copy == 0:
            break
        for pipe in pipes:
            os.close(pipe)
        os.write(CHANNEL, await_copy(copy))
    os.setpgid(0, 0)
    obey_order(cpu_seconds, pipes)
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()
    return bool(pipes)


def names_in(code: "CodeType") -> "set[str]":
    inner = (names_in(value) for value in code.co_consts if isinstance(value, type(code)))
    return {part for name in code.co_names for part in name.split(".")}.union(*inner)


def leaves_no_trace(names: "set[str]") -> bool:
    """True if a program that uses only these names changes nothing that Reuse would miss."""
    if not IS_CPYTHON or getattr(sys.stdout, "write_through") or not names.isdisjoint(REFLECTION):
        return False
    return all(
        module in STATELESS
        or (module in HARMLESS and names & vars(sys.modules[module]).keys() <= HARMLESS[module])
        for module in names & sys.modules.keys()
    )


def namespaces_reached_by(names: "set[str]") -> "list[dict[str, object]]":
    """Those of the modules, and of the classes, functions and tables that the names lead to."""
    found = {}
    owners: "list[object]" = [sys.modules[name] for name in (names | {"builtins"}) & sys.modules.keys()]
    while owners:
        owner = owners.pop()
        is_fixed = isinstance(owner, type) and not owner.__flags__ & CAN_CHANGE
        namespace = owner if isinstance(owner, dict) else getattr(owner, "__dict__", None)
        is_stream = owner is sys.stdin or owner is sys.stdout or owner is sys.stderr
        if namespace is not None and not is_fixed and not is_stream and id(owner) not in found:
            found[id(owner)] = namespace
            owners += [namespace[name] for name in names & namespace.keys()]
    return list(found.values())


class Reuse:
    """Lets one copy run case after case. A fork, and the page faults that follow it, take twenty
    times as long as a small case does."""

    def __init__(self, names: "set[str]") -> None:
        self.namespaces = namespaces_reached_by(names)
        self.descriptors = [os.dup(stream) for stream in range(3)]
        self.streams = [(stream.encoding, stream.errors) for stream in (sys.stdin, sys.stderr)]
        self.recursion_limit = sys.getrecursionlimit()
        self.first_peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        self.seconds = 0.0
        self.before = self.state()

    def state(self) -> object:
        return len(sys.modules), sys.argv[:], [dict(names) for names in self.namespaces]

    def next_case(self) -> bool:
        """Reports the case that has ended, and takes the next. False if this copy must end instead,
        and then the server reports."""
        usage = resource.getrusage(resource.RUSAGE_SELF)
        seconds = usage.ru_utime + usage.ru_stime
        if (seconds > MOST_REUSED_SECONDS or self.state() != self.before
                or usage.ru_maxrss > self.first_peak + MOST_REUSED_KILOBYTES):
            return False
        microseconds = int((seconds - self.seconds) * 1e6)
        os.write(CHANNEL, REPORT.pack(COPY_ENDED, 0, microseconds, usage.ru_maxrss))
        cpu_seconds, pipes = take_order()
        os.write(PROCESS_IDS, PROCESS.pack(os.getpid()))
        for stream, saved in enumerate(self.descriptors):
            os.dup2(saved, stream)  # open(0) closes it.
        obey_order(cpu_seconds, pipes)
        self.open_streams()
        sys.setrecursionlimit(self.recursion_limit)
        self.seconds = seconds
        self.before = None if pipes else self.state()
        return True

    def open_streams(self) -> None:
        """As the interpreter does. The old ones may be closed, or hold the last case's input."""
        for number, name in enumerate(("stdin", "stdout", "stderr")):
            encoding, errors = self.streams[name == "stderr"]
            stream = open(number, "r" if name == "stdin" else "w", 1 if name == "stderr" else -1,
                          encoding, errors, newline="\n", closefd=False)
            vars(sys).update({name: stream, f"__{name}__": stream})


def exit_code_of(error: BaseException) -> int:
    """Reports an uncaught exception as the interpreter would."""
    if not isinstance(error, SystemExit):
        trace = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        return 1
    if error.code is None:
        return 0
    if isinstance(error.code, int):
        fits_long = -sys.maxsize - 1 <= error.code <= sys.maxsize
        return error.code & 0xFF if fits_long else 0xFF
    print(error.code, file=sys.stderr)
    return 1


def flush_streams() -> bool:
    try:
        for stream in (sys.stdout, sys.stderr):
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
    except Exception:
        return False
    return True


def end_program(exit_code: int) -> int:
    """Does what the interpreter does at its exit, but does not free the interpreter, which takes
    longer than most cases. The program's own objects are freed, and that flushes its open files."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flushed = flush_streams()
    if gc.isenabled():
        # This reorders the objects, so that the next collection frees a buffer before its file.
        gc.collect()
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__
    sys.modules["__main__"] = sys.modules["builtins"]  # Any module but the program's.
    gc.collect()
    return exit_code if flush_streams() and flushed else FLUSH_FAILED


def spare_depth() -> int:
    """How many more calls fit under the recursion limit."""
    try:
        return spare_depth() + 1
    except RecursionError:
        return 0


def hide_frames(count: int) -> None:
    """Keeps this file's frames, which lie under the program's, out of the recursion limit."""
    get, put = sys.getrecursionlimit, sys.setrecursionlimit
    put(get() + count)
    vars(sys).update(
        getrecursionlimit=lambda: get() - count,
        setrecursionlimit=lambda limit: put(limit + count if 0 < limit < 2**31 - count else limit),
    )


def renew_main_module(path: str, builtins: object) -> None:
    sys.modules["__main__"] = type(sys)("__main__")
    vars(sys.modules["__main__"]).update(
        __file__=path, __cached__=None, __annotations__={}, __builtins__=builtins
    )


def main(depth_of_a_program: int) -> None:
    del sys.argv[0]
    path = sys.argv[0]
    with open(path, "rb") as file:
        source = file.read()
    code = compile(source, path, "exec", dont_inherit=True)
    preload(source)
    sys.path[0] = os.path.dirname(os.path.realpath(path))
    if IS_CPYTHON:
        hide_frames(depth_of_a_program - eval("spare_depth()"))
        gc.collect()
        gc.freeze()
    server = sys.modules["__main__"]
    renew_main_module(path, server.__builtins__)
    names = names_in(code)
    is_reusable = leaves_no_trace(names)

    is_piped = serve()
    reuse = Reuse(names) if is_reusable and not is_piped else None
    if reuse is None:
        os.closerange(CHANNEL, PROCESS_IDS + 1)
    while True:
        exit_code = 0
        try:
            # CPython soon gives a plain call a shortcut, which leaves the program one more frame.
            exec(*(code, vars(sys.modules["__main__"])))
        except BaseException as error:
            exit_code = exit_code_of(error)
        if not IS_CPYTHON:
            sys.exit(exit_code)
        exit_code = end_program(exit_code)
        if exit_code != 0 or reuse is None or not reuse.next_case():
            os._exit(exit_code)
        renew_main_module(path, server.__builtins__)


def forget_modules_except(names: "set[str]") -> None:
    for name in sys.modules.keys() - names:
        del sys.modules[name]


def serve_exact_copies() -> None:
    """Forks while the interpreter is starting. Each copy returns, and the interpreter itself then
    reads the program, runs it and ends, as in a new process. Only the start-up is saved."""
    own_folder, _, others = os.environ.pop("PYTHONPATH").partition(os.pathsep)
    if others:
        os.environ["PYTHONPATH"] = others
    sys.path.remove(own_folder)
    forget_modules_except(LOADED_AT_START)
    this = sys.modules.pop(__name__)
    try:
        __import__(__name__)  # The system's own, which this file has hidden.
    except ImportError:
        sys.modules[__name__] = this
    loaded = set(sys.modules)
    serve()
    forget_modules_except(loaded)  # Waiting for a copy imports one.
    os.closerange(CHANNEL, PROCESS_IDS + 1)


if __name__ == "sitecustomize":
    serve_exact_copies()
else:
    main(spare_depth() if IS_CPYTHON else 0)

"""Points a class's calls for randomness, time, the console and exiting at the host's own."""

import struct
from collections.abc import Mapping

from grader.languages.java import classfile as jvm
from grader.languages.java.classfile import ClassFile, Code, Member, op, u2

HOST = "playgrade/host/"

# Types that cannot be subclassed are replaced wherever they are named.
_RENAMED = {
    b"java/util/concurrent/ThreadLocalRandom": b"playgrade/host/Dice$Local",
    b"java/util/SplittableRandom": b"playgrade/host/Dice$Splittable",
    b"java/security/SecureRandom": b"playgrade/host/Dice$Secure",
    b"java/util/Timer": b"playgrade/host/Timer",  # and TimerTask
}
_ZONE, _LOCALE = "Ljava/util/TimeZone;", "Ljava/util/Locale;"
# A constructor, by its class alone or with its parameters, and the subclass of ours that is built instead.
_SUBCLASSED = {
    "java/util/Random": "Dice",
    "java/util/concurrent/ScheduledThreadPoolExecutor": "Scheduler",
    "java/util/Date()V": "Time$Now",
    **{f"java/util/GregorianCalendar({given})V": "Time$Today" for given in ("", _ZONE, _LOCALE, _ZONE + _LOCALE)},
    "java/io/FileOutputStream(Ljava/io/FileDescriptor;)V": "Terminal$RawScreen",
    "java/io/FileInputStream(Ljava/io/FileDescriptor;)V": "Terminal$RawKeyboard",
    "java/io/FileWriter(Ljava/io/FileDescriptor;)V": "Terminal$RawWriter",
    "java/io/FileReader(Ljava/io/FileDescriptor;)V": "Terminal$RawReader",
}
# A method, by name alone or with its parameters, and the class of ours (or class.name) that takes its place.
_STATIC = {
    "java/lang/Math.random": "Dice",
    "java/lang/StrictMath.random": "Dice",
    "java/util/Collections.shuffle(Ljava/util/List;)": "Dice",
    "java/util/UUID.randomUUID": "Dice",
    "java/util/random/RandomGenerator.getDefault": "Dice",
    "java/util/random/RandomGenerator.of": "Dice",
    "java/lang/String.format(Ljava/lang/String;[Ljava/lang/Object;)": "Formats",
    "java/lang/System.exit": "Hooks",
    "java/lang/System.console": "Terminal",
    "java/lang/System.nanoTime": "Time",
    "java/lang/System.currentTimeMillis": "Time",
    "java/util/Calendar.getInstance": "Time",
    "java/util/GregorianCalendar.getInstance": "Time",
    "java/time/InstantSource.system": "Time.systemUTC",
    **{
        f"java/time/Clock.{name}": "Time"
        for name in ("system", "systemUTC", "systemDefaultZone", "tickMillis", "tickSeconds", "tickMinutes")
    },
    "java/lang/Thread.sleep": "Waits",
    "java/lang/Thread.yield": "Waits.giveWay",
    "java/lang/Thread.onSpinWait": "Waits.giveWay",
    "java/util/concurrent/locks/LockSupport.parkNanos(J)": "Waits",
    "java/util/concurrent/locks/LockSupport.parkUntil(J)": "Waits",
    "java/util/concurrent/Executors.newScheduledThreadPool": "Scheduler",
    "java/util/concurrent/Executors.newSingleThreadScheduledExecutor": "Scheduler",
    "java/util/Set.of([Ljava/lang/Object;)": "Ordered.setOf",
    "java/util/Set.copyOf": "Ordered.setCopy",
    "java/util/Map.ofEntries": "Ordered",
    "java/util/Map.copyOf": "Ordered.mapCopy",
    "java/util/stream/Collectors.toUnmodifiableSet": "Ordered",
    "java/util/stream/Collectors.toUnmodifiableMap": "Ordered",
}
# Likewise, and ours takes the receiver as its first parameter.
_VIRTUAL = {
    "java/lang/String.formatted": "Formats.format",
    "java/lang/Runtime.exit": "Hooks",
    "java/lang/Runtime.halt": "Hooks",
    "java/lang/Runtime.addShutdownHook": "Hooks",
    "java/lang/Runtime.removeShutdownHook": "Hooks",
    "java/util/random/RandomGeneratorFactory.create()": "Dice",
    "java/lang/Object.wait(J)": "Waits",
    "java/lang/Object.wait(JI)": "Waits",
    "java/lang/Object.notify": "Waits",
    "java/lang/Object.notifyAll": "Waits",
    "java/lang/Thread.join": "Waits",
    "java/lang/Thread.getName": "Settings.nameOf",
    "java/util/concurrent/TimeUnit.sleep": "Waits",
    "java/lang/Runtime.exec(Ljava/lang/String;)": "Shell",
    "java/lang/Runtime.exec([Ljava/lang/String;)": "Shell",
    "java/lang/ProcessBuilder.start": "Shell",
    **{
        f"java/io/Console.{name}": "Terminal"
        for name in (
            "readLine",
            "readPassword",
            "format",
            "printf",
            "reader",
            "writer",
            "flush",
            "charset",
            "isTerminal",
        )
    },
}
# A method with an overload for each number of arguments, and ours that takes them as an array.
_PACKED = {"java/util/Set.of": "setOf", "java/util/Map.of": "mapOf"}
# Types that Java 11 lacks, and so the host cannot name.
_NEWER_TYPES = {
    "java/util/random/RandomGeneratorFactory": "java/lang/Object",
    "java/util/random/RandomGenerator": f"{HOST}Dice",
    "java/time/InstantSource": "java/time/Clock",
}
_OBJECTS_OWN = ("wait(J)V", "wait(JI)V", "notify()V", "notifyAll()V")
_CLOCK = "Ljava/time/Clock;"


def redirect(file: ClassFile, classes: Mapping[str, ClassFile]) -> None:
    """`classes` holds all of the submission's, by name."""
    pool = file.pool
    pool.rename(_RENAMED)
    made_static: set[int] = set()
    subclassed: dict[int, int] = {}
    for index, owner, name, descriptor in pool.calls():
        if name == "<init>":
            if ours := _SUBCLASSED.get(owner) or _SUBCLASSED.get(owner + descriptor):
                pool.constants[index] = pool.constants[pool.method(HOST + ours, name, descriptor)]
                subclassed[index] = pool.type(HOST + ours)
            continue
        owner = declaring_class(owner, name, descriptor, classes)
        keys = (f"{owner}.{name}", f"{owner}.{name}{descriptor[: descriptor.index(')') + 1]}")
        if ours := _STATIC.get(keys[0]) or _STATIC.get(keys[1]):
            stand_in = _ours(file, ours, name, descriptor)
        elif ours := _VIRTUAL.get(keys[0]) or _VIRTUAL.get(keys[1]):
            stand_in = _ours(file, ours, name, f"(L{owner};{descriptor[1:]}")
            made_static.add(index)
        elif keys[0] in _PACKED:
            stand_in = _packing(file, _PACKED[keys[0]], descriptor)
        elif name == "now" and owner.startswith("java/time/") and _CLOCK not in descriptor:
            stand_in = _by_our_clock(file, owner, descriptor)
        else:
            continue
        pool.constants[index] = pool.constants[stand_in]
    if made_static or subclassed:
        _patch_call_sites(file, made_static, subclassed)


def _ours(file: ClassFile, ours: str, name: str, descriptor: str) -> int:
    our_class, _, our_name = ours.partition(".")
    for newer, older in _NEWER_TYPES.items():
        descriptor = descriptor.replace(newer, older)
    return file.pool.method(HOST + our_class, our_name or name, descriptor)


def _by_our_clock(file: ClassFile, owner: str, descriptor: str) -> int:
    """Every `now()` and `now(zone)` has a twin that takes a clock."""
    zone, result = jvm.signature(descriptor)
    clock = file.pool.method(f"{HOST}Time", "system" if zone else "systemDefaultZone", f"({''.join(zone)}){_CLOCK}")
    twin = file.pool.method(owner, "now", f"({_CLOCK}){result}")
    return bridge(
        file, zone, result, b"".join(jvm.loads(zone)) + op(jvm.INVOKESTATIC, clock) + op(jvm.INVOKESTATIC, twin)
    )


def bridge(file: ClassFile, parameters: list[str], result: str, ops: bytes) -> int:
    """Adds a static method that has no jumps, and gives the constant that refers to it."""
    pool = file.pool
    name, descriptor = f"bridge$playgrade${len(file.methods)}", f"({''.join(parameters)}){result}"
    slots = sum(map(jvm.width, parameters))
    code = Code(slots + 4, slots, bytearray(ops + jvm.return_op(result)), handlers=b"", attributes=[])
    access = jvm.ACC_PRIVATE | jvm.ACC_STATIC | jvm.ACC_SYNTHETIC
    file.methods.append(Member(access, pool.utf8(name), pool.utf8(descriptor), [], code))
    tag = jvm.INTERFACE_METHOD if file.access & jvm.ACC_INTERFACE else jvm.METHOD
    return pool.method(file.name, name, descriptor, tag)


def _packing(file: ClassFile, ours: str, descriptor: str) -> int:
    parameters, result = jvm.signature(descriptor)
    call = op(jvm.INVOKESTATIC, file.pool.method(f"{HOST}Ordered", ours, f"([{jvm.OBJECT}){result}"))
    return bridge(file, parameters, result, jvm.array_of(file.pool, jvm.loads(parameters)) + call)


def declaring_class(owner: str, name: str, descriptor: str, classes: Mapping[str, ClassFile]) -> str:
    """A bare `sleep(1000)` in a subclass of Thread names that subclass as its owner."""
    if name + descriptor in _OBJECTS_OWN:
        return "java/lang/Object"
    while (own := classes.get(owner)) and not own.declares(name, descriptor):
        owner = own.pool.text(own.parent)
    return owner


def _patch_call_sites(file: ClassFile, made_static: set[int], subclassed: Mapping[int, int]) -> None:
    pool = file.pool
    for index, (tag, data) in enumerate(pool.constants):
        if tag == jvm.METHOD_HANDLE and int.from_bytes(data[1:], "big") in made_static:
            pool.constants[index] = (tag, bytes([jvm.REF_STATIC]) + data[1:])
    for code in (method.code for method in file.methods if method.code):
        unconstructed: list[int] = []
        for position in code.instructions():
            opcode = code.ops[position]
            if opcode == jvm.NEW:
                unconstructed.append(position)
            if opcode not in (jvm.INVOKEVIRTUAL, jvm.INVOKESPECIAL, jvm.INVOKEINTERFACE):
                continue
            (target,) = struct.unpack_from(">H", code.ops, position + 1)
            if target in made_static:
                code.ops[position] = jvm.INVOKESTATIC
                if opcode == jvm.INVOKEINTERFACE:
                    code.ops[position + 3 : position + 5] = bytes(2)  # a zero is a `nop`
            elif opcode == jvm.INVOKESPECIAL and pool.member(target)[1] == "<init>":
                # javac nests each `new` with its constructor's call; a call left over is super(...).
                new = unconstructed.pop() if unconstructed else None
                if target in subclassed and new is None:
                    file.parent = subclassed[target]
                elif target in subclassed and new is not None:
                    code.ops[new + 1 : new + 3] = u2(subclassed[target])

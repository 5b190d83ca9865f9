"""Generators and the time. A constant seed is kept, so that both runs draw the same numbers."""

from tests.differential.java_probes.support import acts, program, values

_COMMON = ("nextInt()", "nextInt(9)", "nextInt(1 << 30)", "nextLong()", "nextDouble()", "nextBoolean()")
_STREAMS = (
    *("ints(3).sum()", "ints(3, -4, 5).sum()", "ints(0, 9).limit(3).sum()", "ints().limit(2).sum()"),
    *("longs(3).sum()", "longs(3, 0, 9).sum()", "longs(0, 9).limit(3).sum()"),
    *("doubles(2).sum()", "doubles(2, 1, 3).sum()", "doubles(1, 3).limit(2).sum()"),
)
_NEWER = (
    *("nextInt(-4, 5)", "nextInt(0, 8)", "nextLong(9)", "nextLong(-4, 5)", "nextDouble(2)", "nextDouble(-1, 1)"),
    *("nextFloat()", "nextFloat(2)", "nextFloat(1, 3)", "nextGaussian()", "nextGaussian(5, 2)", "nextExponential()"),
)
_FORBIDDEN = (
    *("nextInt(0)", "nextInt(-4)", "ints(-1)", "ints(5, 5)", "ints(-1, 0, 9)", "ints(2, 9, 0)", "longs(-1)"),
    *("longs(9, 0)", "longs(-1, 0, 9)", "doubles(-1)", "doubles(1, 1)", "doubles(1, 0, Double.NaN)"),
)
_FORBIDDEN_NEWER = (
    *("nextInt(4, -4)", "nextInt(1, 1)", "nextLong(0)", "nextLong(5, 5)", "nextDouble(0)", "nextDouble(-1)"),
    *("nextDouble(Double.NaN)", "nextDouble(2, 1)", "nextDouble(0, 1 / 0.0)", "nextFloat(0)", "nextFloat(3, 1)"),
    "nextGaussian(0, -1)",
)
_SEEDED = {"Random": "new Random(42)", "SplittableRandom": "new SplittableRandom(42)"}
_UNSEEDED = {
    "Random": "new Random()",
    "SplittableRandom": "new SplittableRandom()",
    "ThreadLocalRandom": "ThreadLocalRandom.current()",
    "SecureRandom": "new java.security.SecureRandom()",
}
_SECURE, _GENERATOR = "java.security.SecureRandom", "java.util.random.RandomGenerator"
_NOW = "long now = System.currentTimeMillis();"
_UTC, _TOKYO = "java.time.ZoneOffset.UTC", 'java.time.ZoneId.of("Asia/Tokyo")'


def _calls(generator, calls):
    return values(*(f"dice.{call}" for call in calls), first=f"var dice = {generator};")


def _agree(*readings):
    """Each reading is in milliseconds."""
    return values(*(f"Math.abs({reading} - now) < 20_000" for reading in readings), first=_NOW)


PROBES = {
    **{f"a seeded {name}": _calls(made, _COMMON + _STREAMS) for name, made in _SEEDED.items()},
    **{f"a seeded {name} (Java 17)": _calls(made, _NEWER) for name, made in _SEEDED.items()},
    **{f"{name} misused": _calls(made, _FORBIDDEN) for name, made in _UNSEEDED.items()},
    **{f"{name} misused (Java 17)": _calls(made, _FORBIDDEN_NEWER) for name, made in _UNSEEDED.items()},
    "seeded bytes": "byte[] b = new byte[5]; new Random(7).nextBytes(b); say(Arrays.toString(b));",
    "seeded again": "Random r = new Random(); r.setSeed(3); say(r.nextInt(99)); r.setSeed(3); say(r.nextInt(99));",
    "a seeded shuffle": "List<Integer> l = Arrays.asList(1, 2, 3, 4); Collections.shuffle(l, new Random(1)); say(l);",
    "a seeded split": "SplittableRandom r = new SplittableRandom(1); say(r.split().nextInt()); say(r.nextInt());",
    "a seeded big number": "say(new java.math.BigInteger(70, new Random(1)));",
    "a seeded subclass": "say(new Random(5) { int roll() { return nextInt(6) + next(3); } }.roll());",
    "shuffle misused": acts("Collections.shuffle(List.of(1, 2))", "Collections.shuffle(new ArrayList<>())"),
    "ThreadLocalRandom is seeded": acts("ThreadLocalRandom.current().setSeed(1)"),
    "there is one ThreadLocalRandom": values("ThreadLocalRandom.current() == ThreadLocalRandom.current()"),
    "the widest ranges": values(
        "ThreadLocalRandom.current().nextLong(Long.MIN_VALUE, Long.MAX_VALUE) != Long.MIN_VALUE",
        "ThreadLocalRandom.current().nextInt(Integer.MIN_VALUE, Integer.MAX_VALUE) != Integer.MIN_VALUE",
    ),
    "a random UUID": values("UUID.randomUUID().version()", "UUID.randomUUID().variant()"),
    "SecureRandom by name": values(
        f'{_SECURE}.getInstance("SHA1PRNG").getAlgorithm()',
        f'{_SECURE}.getInstance("SHA1PRNG", "SUN").nextInt(1)',
        f'{_SECURE}.getInstance("nope")',
        f'{_SECURE}.getInstance("SHA1PRNG", "nope")',
        f"new {_SECURE}().getAlgorithm().isEmpty()",
        f"new {_SECURE}().generateSeed(3).length",
        f"{_SECURE}.getInstanceStrong().nextInt(1)",
    ),
    "generators by name (Java 17)": values(
        f'{_GENERATOR}.of("nope")',
        f'{_GENERATOR}.of("L64X128MixRandom").nextInt(1)',
        f"{_GENERATOR}.getDefault().nextInt(1)",
        f'{_GENERATOR}Factory.of("Random").create().nextInt(1)',
    ),
    "a generator that is null": program("ThreadLocalRandom dice = null; dice.nextInt(3);"),
    "the same instant gives the same numbers": "long now = System.currentTimeMillis();"
    "say(new Random(now).nextLong() == new Random(now).nextLong());",
    "java.time agrees with the clock": _agree(
        "java.time.Instant.now().toEpochMilli()",
        f"java.time.LocalDateTime.now().toInstant({_UTC}).toEpochMilli()",
        f"java.time.LocalDateTime.now({_TOKYO}).atZone({_TOKYO}).toInstant().toEpochMilli()",
        "java.time.ZonedDateTime.now().toInstant().toEpochMilli()",
        "java.time.OffsetDateTime.now().toInstant().toEpochMilli()",
        "java.time.Clock.systemUTC().millis()",
        "java.time.Clock.systemDefaultZone().millis()",
        f"java.time.Clock.tickSeconds({_UTC}).millis()",
        f"java.time.Instant.now(java.time.Clock.system({_TOKYO})).toEpochMilli()",
    ),
    "dates agree with the clock": values(
        "Math.abs(java.time.LocalDate.now().toEpochDay() - now / 86_400_000) <= 1",
        "java.time.Year.now().getValue() == new Date(now).getYear() + 1900",
        "java.time.YearMonth.now().getMonthValue() == new Date(now).getMonth() + 1",
        first=_NOW,
    ),
    "calendars agree with the clock": _agree(
        "new Date().getTime()",
        "new GregorianCalendar().getTimeInMillis()",
        "new GregorianCalendar(Locale.US).getTimeInMillis()",
        "GregorianCalendar.getInstance().getTimeInMillis()",
        "Calendar.getInstance(Locale.US).getTimeInMillis()",
        'Calendar.getInstance(TimeZone.getTimeZone("GMT+2")).getTimeInMillis()',
    ),
    "an instant source (Java 17)": _agree("java.time.InstantSource.system().millis()"),
    "clocks misused": values(
        "java.time.LocalDate.now((java.time.ZoneId) null)",
        "java.time.Clock.system(null)",
        "java.time.Clock.systemUTC()",
        "new GregorianCalendar(2020, 1, 2).getTime()",
    ),
    "the zone is heeded": 'TimeZone.setDefault(TimeZone.getTimeZone("GMT+9")); long now = System.currentTimeMillis();'
    f"say(Math.round((java.time.LocalDateTime.now().toEpochSecond({_UTC}) - now / 1000) / 3600.0));",
    "time goes forward": "long last = System.nanoTime(); boolean forward = true; for (int i = 0; i < 2000; i++) {"
    "long now = System.nanoTime(); forward &= now >= last; last = now; } say(forward);",
    "a sleep takes its time": "long start = System.currentTimeMillis(); Thread.sleep(60);"
    "say(System.currentTimeMillis() - start >= 60);",
}

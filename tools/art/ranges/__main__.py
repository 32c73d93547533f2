from tools.art.ranges import air, hall, instruments, land, polar, posters, space, undersea

for builder in (polar, space, air, undersea, land, instruments, hall, posters):
    builder.build()

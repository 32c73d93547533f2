from tools.art.ranges import air, arcade, instruments, land, polar, space, undersea

for builder in (polar, space, air, undersea, land, instruments, arcade):
    builder.build()

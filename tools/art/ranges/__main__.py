from tools.art.ranges import air, arcade, instruments, land, space, space_polar, undersea

for builder in (space_polar, space, air, undersea, land, instruments, arcade):
    builder.build()

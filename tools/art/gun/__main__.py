from tools.art.gun import backdrop, hardware, planets

for builder in (backdrop, planets, hardware):
    builder.build()

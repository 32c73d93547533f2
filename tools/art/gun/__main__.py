from tools.art.gun import backdrop, hardware, marks, planets

for builder in (backdrop, planets, hardware, marks):
    builder.build()

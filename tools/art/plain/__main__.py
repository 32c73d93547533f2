from tools.art.plain import alphabok, marathon, shell, tom_swift

for builder in (shell, tom_swift, marathon, alphabok):
    builder.build()

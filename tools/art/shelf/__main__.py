from tools.art.shelf import alphabok, backdrops, den, evening, marathon, tom_swift, toys

den.build()
evening.build()
tom_swift.build()
marathon.build()
alphabok.build()
toys.build_gun()
toys.build_icon()
backdrops.build_table()
backdrops.build_book()

from tools.art.marathon import cards, people, pieces, poster, rulebook, spaces

for builder in (poster, people, pieces, spaces, cards, rulebook):
    builder.build()

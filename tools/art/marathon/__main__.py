from tools.art.marathon import cards, people, pieces, poster, rulebook, spaces, stages

for builder in (poster, people, pieces, spaces, cards, rulebook, stages):
    builder.build()

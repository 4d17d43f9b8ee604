creatures:
  # Fantasy has a station only where a dungeon is asked to be one.
  unlisted_habitats: [station]

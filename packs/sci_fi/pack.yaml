format: 1
id: sci_fi
description: Ships, stations, colonies and megacities, and the genres nearest to them.
extends: common
leave_out:
  words: [storm front, wind will shift]
  keys:
    - characters.wounds
    - places.sorts
    - places.trades
    - places.wants
    - places.lines.plain_stem
    - places.lines.crowded_name
    - places.lines.head
    - places.lines.grim
    - places.lines.marked
    - places.lines.approach
    - places.lines.world
    - places.lines.world_name
    - places.lines.world_start
    - factions.sorts
    - factions.lines.aim
    - events.stories
    - events.lines.because
    - dungeons.keys.materials
    - dungeons.keys.emblems
    - dungeons.lines.key_look
    - dungeons.lines.stem
  ids:
    - characters.elf
    - characters.dwarf
    - characters.orc
    - characters.halfling
    - characters.dragonborn
    - characters.tiefling
    - characters.gnome
    - characters.half_elf
    - characters.half_orc
    - dungeons.family_vault
    - dungeons.hollow
    - dungeons.workings
    - dungeons.keep
    - dungeons.drains
    - dungeons.manor
    - dungeons.darts
    - dungeons.boards
    - dungeons.jaws
  facts:
    - style.crypt
    - style.mine
    - style.fortress
    - style.sewer
    - style.house
    - origin.family_vault
    - origin.hollow
    - origin.workings
    - origin.keep
    - origin.drains
    - origin.manor

format: 1
id: horror
description: Gothic, folk and cosmic horror, in an age of lamps, trains and revolvers.
extends: common
leave_out:
  tags: [names_lore]
  ids:
    - names.real_name_origin_any
    - names.namesake_origin_any
    - names.plain_origin_any
    - items.armor_ring
    - items.quest_item_essence
    - characters.elf
    - characters.dwarf
    - characters.orc
    - characters.halfling
    - characters.dragonborn
    - characters.tiefling
    - characters.gnome
    - characters.half_elf
    - characters.half_orc
  keys:
    - names.categories.*.forms
    - names.categories.deity.plain_endings
    - names.categories.beast.plain_endings
    - names.categories.monster.plain_endings
    - items.stories
    - items.subtypes.powder.nouns
    - items.subtypes.powder.features
    - items.subtypes.bomb.features
    - items.subtypes.dagger.features
    - items.lines.craft_use
    - items.lines.decoration
    - items.subtypes.axe.features
    - items.subtypes.helmet.features
    - items.subtypes.boots.features
    - items.subtypes.gloves.features
    - items.subtypes.cloak.features
    - items.subtypes.ring.features
    - items.subtypes.charm.features
    - items.subtypes.brooch.features
    - items.subtypes.locket.features
    - items.subtypes.poison.features
    - items.subtypes.salve.features
    - items.subtypes.key.features
    - items.subtypes.map.features
    - items.subtypes.document.features
    - items.subtypes.tome.features
    - items.subtypes.artifact.features
    - items.subtypes.relic.features
    - items.stats.mana.before
    - items.stats.mana.after
    - items.lines.feature
    - items.lines.handling
    - items.lines.use
    - items.lines.charm_sign
    - items.lines.afterward
    - items.lines.hook
    - characters.jobs
    - characters.stories
    - characters.wounds
    - characters.wants
    - characters.ties
    - characters.speech_by_class
    - characters.callings.*.weapons
    - characters.callings.*.armors
    - characters.callings.*.slots
    - characters.callings.*.school
    - characters.abilities.by_role.mage
    - characters.abilities.by_role.hybrid
    - characters.abilities.by_role.paladin
    - characters.abilities.by_role.monk
    - characters.lines.gear_detail
    - characters.lines.usual_past
    - speech.lines.accent
    - speech.styles.*.topics.greeting
    - speech.styles.*.topics.past
    - speech.styles.*.topics.advice
    - speech.styles.*.topics.rumor
    - speech.styles.*.topics.lore
    - speech.styles.*.topics.idle
    - items.lines.held
    - characters.lines.foe_sibling
  words:
    [
      gotta,
      gonna,
      wanna,
      pal,
      okay,
      hustle,
      guys,
      convoy,
      wizard,
      adventurer,
      bandit,
      mercenary,
      throne,
      duel,
      duelist,
      own armor,
      with a weapon,
      and fighting,
    ]

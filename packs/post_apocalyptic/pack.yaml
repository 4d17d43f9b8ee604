format: 1
id: post_apocalyptic
description: Two or three generations after the collapse, among wells, convoys, shelters and salvage.
extends: common
leave_out:
  tags: [names_lore, law]
  ids:
    - names.real_name_origin_any
    - names.namesake_origin_any
    - names.plain_origin_any
    - characters.elf
    - characters.dwarf
    - characters.orc
    - characters.halfling
    - characters.dragonborn
    - characters.tiefling
    - characters.gnome
    - characters.half_elf
    - characters.half_orc
    - characters.features_magical_aura
  keys:
    - names.categories.*.forms
    - names.categories.*.plain_endings
    - names.any_thing.forms
    - names.striking_words
    - names.older_english
    - names.bynames.people
    - items.stories
    - items.families.*.decorations
    - items.workshop.decorations
    - items.lines.held
    - items.lines.feature
    - items.lines.handling
    - items.lines.use
    - items.lines.craft_use
    - items.lines.hook
    - items.lines.charm_sign
    - items.lines.ward_sign
    - items.lines.lent_sign
    - items.lines.added_sign
    - items.lines.curse_sign
    - items.lines.aftereffect
    - items.lines.afterward
    - items.lines.verdict
    - characters.lines.foe_sibling
    - characters.jobs
    - characters.wounds
    - characters.callings.*.weapons
    - characters.callings.*.armors
    - characters.callings.*.school
    - characters.gear.accessory.nouns
    - characters.abilities.by_role.mage
    - characters.abilities.by_role.hybrid
    - characters.lines.usual_past
    - characters.lines.standing
    - characters.lines.reform
    - characters.lines.gear_detail
    - characters.lines.side_secret

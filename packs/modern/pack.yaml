format: 1
id: modern
description: "The present day, with no magic: crime, noir, espionage, workplaces and neighbors."
extends: common
leave_out:
  tags: [names_lore]
  ids:
    - dungeons.keep
    - characters.half_a_formula
    - characters.teacher_in_the_skylight
    - characters.partner_for_a_day
    - characters.changed_locks
    - characters.invented_village
    - characters.closed_gate
    - characters.written_off_hostage
    - characters.last_lesson
    - characters.penal_colony
    - characters.cleared_town
    - characters.unpaid_regiment
    - characters.long_siege
    - characters.deniable_unit
    - characters.gang_runner
    - characters.declared_dead
    - characters.washerwomans_paper
    - characters.held_bridge
    - characters.school_on_the_map
    - characters.camp_informer
    - characters.stolen_command
    - characters.spared_scout
    - characters.gambled_estate
    - characters.family_mine
    - characters.drowned_sister
    - characters.landlords_fire
    - characters.lost_surveyor
    - characters.late_physician
    - characters.twin_in_the_coat
    - characters.salvaged_ship
    - characters.frayed_rope
    - characters.executed_brother
    - characters.floating_things
    - characters.ringing_birth
    - characters.promised_apprentice
    - characters.turn_a_profit
    - characters.get_an_invitation
    - characters.keep_the_room
    - characters.the_other_half
    - characters.boss_many_subjects
    - characters.boss_hand_over
    - characters.boss_all_shall_mourn
    - characters.boss_question_everyone
    - characters.boss_everyone_alike
    - characters.boss_nobody_sleeps
    - characters.safe_house
    - characters.quiet_word
    - characters.stop_running
    - characters.those_left_inside
    - characters.twin_by_post
    - characters.laundry_post
    - characters.sick_spouse
    - characters.share_it
    - characters.born_in_camp
    - characters.ferried_at_night
    - characters.one_good_day
    - cultures.arabic
    - cultures.chinese
    - cultures.indian
    - cultures.japanese
    - names.founder_origin_tavern
    - names.founder_origin_potion
    - names.thing_saying_item_potion
    - names.thing_saying_tavern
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
  keys:
    - dungeons.keys.materials
    - dungeons.keys.emblems
    - dungeons.lines.key_look
    - names.categories.cult.forms
    - names.categories.noble_house.forms
    - names.categories.ritual.forms
    - names.categories.monster.forms
    - names.categories.mount.forms
    - names.categories.ship.forms
    - names.categories.airship.forms
    - items.stories
    - items.subtypes.*.stories
    - items.naming.units_before
    - items.lines.feature
    - items.lines.handling
    - items.lines.use
    - items.lines.craft_use
    - items.lines.hook
    - items.lines.charm_sign
    - items.lines.curse_sign
    - items.lines.ward_sign
    - items.lines.lent_sign
    - items.lines.added_sign
    - characters.jobs
    - characters.races.human.hair
    - characters.races.human.eyes
    - characters.races.human.kin
    - characters.callings.warrior.weapons
    - characters.callings.warrior.armors
    - characters.callings.mage.weapons
    - characters.callings.mage.armors
    - characters.callings.healer.weapons
    - characters.callings.healer.armors
    - characters.callings.hybrid.weapons
    - characters.callings.hybrid.armors
    - characters.callings.paladin.weapons
    - characters.callings.paladin.armors
    - characters.callings.ranger.weapons
    - characters.callings.bard.weapons
    - characters.callings.monk.armors
    - characters.callings.warrior.slots
    - characters.callings.paladin.slots
    - characters.callings.*.school
    - characters.callings.mage.features
    - characters.gear.*.plural_nouns
    - characters.gear.accessory.nouns
    - characters.abilities.by_role.mage
    - characters.abilities.by_role.hybrid
    - characters.abilities.by_role.paladin
    - characters.abilities.by_role.bard
    - items.lines.held
    - characters.lines.gear_detail
    - characters.lines.usual_past
    - characters.lines.household
    - characters.lines.standing
    - characters.lines.introduction
    - characters.wounds
    - characters.lines.present
    - quests.jobs.guard
    - quests.jobs.enemy
    - quests.jobs.neutral
    - quests.words.thugs
    - names.older_english
    - characters.lines.foe_sibling
    - items.workshop.decorations
    - items.families.metal.decorations
    - items.families.composite.decorations
    - items.families.wood.decorations
    - items.families.leather.decorations
    - items.families.cloth.decorations
  facts:
    [
      style.fortress,
      origin.keep,
      role.mage,
      role.hybrid,
      role.paladin,
      role.bard,
      role.monk,
      role.ranger,
      goal.kill,
      topic.embroidery,
    ]
  words:
    [
      sword,
      arrow,
      spear,
      quiver,
      armorer,
      elf,
      elves,
      dwarf,
      orc,
      dragon,
      wizard,
      spell,
      magic,
      potion,
      adventurer,
      bandit,
      mercenary,
      caravan,
      guild,
      kingdom,
      throne,
      duel,
      duelist,
      siege,
      knight,
      tavern,
      inn,
      innkeeper,
      temple,
      gods,
      horse,
      mule,
      cart,
      wagon,
      carriage,
      castle,
      peasant,
      servant,
      lord,
      duke,
      duchess,
      cloak,
      lantern,
      candle,
      flogged,
      hanged,
      gallows,
      magistrate,
      garrison,
      blacksmith,
      smith,
      purse,
      parchment,
      shrine,
      sentry,
      ale,
      likeness,
      lodger,
      showman,
      apprentice,
      doorkeeper,
      traveler,
      voyage,
      campfire,
      banner,
      steed,
      saddle,
      quill,
      treasure hoard,
      stabbed,
      pike,
      ferryman,
      gatekeeper,
      coppers,
      coin,
      tankard,
      bowstring,
      helm,
      physician,
      rubbish,
      heralds,
      market day,
      lodgings,
      storehouse,
      relic,
      Means marching,
      bought a coat,
    ]

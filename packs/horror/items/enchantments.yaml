items:
  enchantments:
    - { id: abjuration_armor, name: Sewn Psalm, prefix: Psalm-Lined }
    - { id: abjuration_resistance, name: Salt Line, prefix: Salted }
    - { id: abjuration_constitution, name: Rude Health, prefix: Hale }
    - { id: abjuration_enemy_spell_power, name: Cold Iron, prefix: Witch-Marked }
    - { id: abjuration_wisdom, name: Second Thoughts, prefix: Sober }
    - { id: conjuration_stamina, name: Night Watch, prefix: Sleepless }
    - { id: conjuration_mana, name: Home Comfort, prefix: Consoling }
    - { id: conjuration_enemy_speed, name: Clinging Clay, prefix: Dragging }
    - { id: conjuration_healing, name: Cold Hands, prefix: Nurse's }
    - { id: conjuration_attack_bonus, name: Another Hand, prefix: Guided }
    - { id: divination_attack_bonus, name: Dead Reckoning, prefix: Unerring }
    - { id: divination_critical_chance, name: Anatomy, prefix: Anatomist's }
    - { id: divination_perception, name: Second Sight, prefix: Watchful }
    - { id: divination_luck, name: Borrowed Luck, prefix: Survivor's }
    - { id: divination_dexterity, name: Forewarning, prefix: Flinching }
    - { id: enchantment_charisma, name: Familiar Face, prefix: Familiar }
    - { id: enchantment_strength, name: Frenzy, prefix: Maniac's }
    - { id: enchantment_enemy_attack_bonus, name: Misgiving, prefix: Unnerving }
    - { id: enchantment_intelligence, name: Dictation, prefix: Prompting }
    - { id: enchantment_health, name: Numbness, prefix: Numbing }
    - { id: evocation_damage, name: Old Grudge, prefix: Spiteful }
    - { id: evocation_spell_power, name: Open Door, prefix: Medium's }
    - { id: evocation_enemy_armor, name: Moth and Rust, prefix: Moldering }
    - { id: evocation_armor, name: Unseen Nurse, prefix: Sheltering }
    - { id: evocation_speed, name: Something Behind, prefix: Hurrying }
    - { id: illusion_stealth, name: Being Overlooked, prefix: Unremarked }
    - { id: illusion_dexterity, name: Late Shadow, prefix: Slippery }
    - { id: illusion_enemy_perception, name: Failing Light, prefix: Dimming }
    - { id: illusion_charisma, name: Candlelight, prefix: Flattering }
    - { id: illusion_critical_chance, name: Blind Side, prefix: Sidelong }
    - { id: necromancy_health, name: Borrowed Time, prefix: Lingering }
    - { id: necromancy_enemy_strength, name: Decline, prefix: Wasting }
    - { id: necromancy_enemy_stamina, name: Night Weight, prefix: Smothering }
    - { id: necromancy_resistance, name: Embalming, prefix: Embalmed }
    - { id: necromancy_intelligence, name: Dead Counsel, prefix: Whispering }
    - { id: transmutation_strength, name: Death Grip, prefix: Clenching }
    - { id: transmutation_armor, name: Thick Skin, prefix: Callused }
    - { id: transmutation_speed, name: Hare's Blood, prefix: Skittish }
    - { id: transmutation_constitution, name: Cold Blood, prefix: Cold-Blooded }
    - { id: transmutation_enemy_armor, name: Dry Rot, prefix: Rotting }
    - { id: fire_strike, name: Fever, prefix: Feverish }
    - { id: fire_ward, name: Wet Ashes, prefix: Unburnt }
    - { id: fire_gift, name: Corpse Candle, prefix: Smoldering }
    - { id: water_strike, name: Drowning, prefix: Drowned }
    - { id: water_ward, name: Caul, prefix: Caul-Wrapped }
    - { id: water_gift, name: Ebb Tide, prefix: Dripping }
    - { id: earth_strike, name: Six Feet, prefix: Grave-Heavy }
    - { id: earth_ward, name: Shallow Grave, prefix: Unburied }
    - { id: earth_gift, name: Churchyard Clay, prefix: Exhumed }
    - { id: air_strike, name: Stolen Breath, prefix: Choking }
    - { id: air_ward, name: Shut Room, prefix: Airless }
    - { id: air_gift, name: Draft, prefix: Whistling }
    - { id: lightning_strike, name: Galvanism, prefix: Galvanic }
    - { id: lightning_ward, name: Thunderstone, prefix: Earthed }
    - { id: lightning_gift, name: Twitch, prefix: Twitching }
    - { id: ice_strike, name: Cold Spot, prefix: Chilling }
    - { id: ice_ward, name: Deathbed Warmth, prefix: Blood-Warm }
    - { id: ice_gift, name: Icehouse, prefix: Frosted }
    - { id: nature_strike, name: Blight, prefix: Blighting }
    - { id: nature_ward, name: Rowan, prefix: Rowan-Tied }
    - { id: nature_gift, name: Green Man, prefix: Sprouting }
    - { id: light_strike, name: Flash Powder, prefix: Glaring }
    - { id: light_ward, name: Drawn Blinds, prefix: Shaded }
    - { id: light_gift, name: Night Light, prefix: Glimmering }
    - { id: shadow_strike, name: Lights Out, prefix: Snuffing }
    - { id: shadow_ward, name: Vigil, prefix: Vigil }
    - { id: shadow_gift, name: Dark Corner, prefix: Dusky }
    - { id: arcane_strike, name: Ill Wishing, prefix: Ill-Wished }
    - { id: arcane_ward, name: Witch Bottle, prefix: Pinned }
    - { id: arcane_gift, name: Cunning, prefix: Cunning }
    - { id: divine_strike, name: Exorcism, prefix: Exorcist's }
    - { id: divine_ward, name: Unbelief, prefix: Unchurched }
    - { id: divine_gift, name: Last Rites, prefix: Anointed }
    - { id: void_strike, name: Outer Cold, prefix: Starless }
    - { id: void_ward, name: Closed Shutters, prefix: Shuttered }
    - { id: void_gift, name: Long Drop, prefix: Hollow }
    - { id: chaos_strike, name: Delirium, prefix: Raving }
    - { id: chaos_ward, name: Routine, prefix: Steadying }
    - { id: chaos_gift, name: Wrong Angles, prefix: Crooked }
    - { id: order_strike, name: Rigor, prefix: Stiffening }
    - { id: order_ward, name: Slipped Knot, prefix: Unbound }
    - { id: order_gift, name: Counting, prefix: Numbered }
  curses:
    - { id: curse_of_wasting, name: Slow Decline }
    - { id: curse_of_ill_luck, name: Run of Accidents }
    - { id: curse_of_lead, name: Heavy Tread }
    - { id: curse_of_waking, name: Three O'Clock Waking }
    - { id: curse_of_distrust, name: Bad Name }
    - { id: curse_of_forgetting, name: Lost Days }
    - { id: curse_of_frailty, name: Invalid's Arm }
    - { id: curse_of_trembling, name: The Shakes }
    - { id: curse_of_dimness, name: Gathering Dusk }
    - { id: curse_of_echoes, name: Footsteps Behind }
  harms:
    {
      fire: fever heat,
      water: drowning,
      earth: the weight of earth,
      air: suffocation,
      lightning: galvanic shock,
      ice: grave cold,
      nature: blight,
      light: glare,
      shadow: the dark,
      arcane: ill will,
      divine: holy dread,
      void: the outer cold,
      chaos: delirium,
      order: rigor,
    }

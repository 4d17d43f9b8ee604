# An enchantment is a modification or a quality, and a curse is a defect or a history.
items:
  enchantments:
    - { id: abjuration_armor, name: Added Padding, prefix: Padded, school: protection }
    - { id: abjuration_resistance, name: Weather Sealing, prefix: Sealed, school: protection }
    - { id: abjuration_constitution, name: Shock Mounting, prefix: Shockproof, school: protection }
    - { id: abjuration_enemy_spell_power, name: Signal Jammer, prefix: Jamming, school: protection }
    - { id: abjuration_wisdom, name: Plain Finish, prefix: No-Nonsense, school: protection }
    - { id: conjuration_stamina, name: All-Day Comfort, prefix: All-Day, school: attachment }
    - { id: conjuration_mana, name: Familiar Feel, prefix: Familiar, school: attachment }
    - { id: conjuration_enemy_speed, name: Low Blow, prefix: Hobbling, school: attachment }
    - { id: conjuration_healing, name: First Aid Pouch, prefix: Medic's, school: attachment }
    - { id: conjuration_attack_bonus, name: Custom Fit, prefix: Fitted, school: attachment }
    - { id: divination_attack_bonus, name: Fine Tuning, prefix: Tuned, school: precision }
    - id: divination_critical_chance
      name: Match Tolerances
      prefix: Match-Grade
      school: precision
    - { id: divination_perception, name: Clip-On Light, prefix: Spotter's, school: precision }
    - { id: divination_luck, name: Lucky Streak, prefix: Lucky, school: precision }
    - { id: divination_dexterity, name: Quick Release, prefix: Quick-Release, school: precision }
    - { id: enchantment_charisma, name: Designer Label, prefix: Designer, school: handling }
    - { id: enchantment_strength, name: Sure Grip, prefix: Sure-Grip, school: handling }
    - { id: enchantment_enemy_attack_bonus, name: Bad Reputation, prefix: Notorious, school: handling }
    - { id: enchantment_intelligence, name: Crib Notes, prefix: Annotated, school: handling }
    - { id: enchantment_health, name: Safety Retrofit, prefix: Safety, school: handling }
    - { id: evocation_damage, name: Extra Punch, prefix: Hard-Hitting, school: performance }
    - id: evocation_spell_power
      name: Professional Grade
      prefix: Professional
      school: performance
    - { id: evocation_enemy_armor, name: Hardened Parts, prefix: Piercing, school: performance }
    - { id: evocation_armor, name: Impact Guard, prefix: Guarded, school: performance }
    - { id: evocation_speed, name: Weight Reduction, prefix: Lightweight, school: performance }
    - { id: illusion_stealth, name: Sound Damping, prefix: Muffled, school: concealment }
    - { id: illusion_dexterity, name: Slim Profile, prefix: Slimline, school: concealment }
    - { id: illusion_enemy_perception, name: Strobe, prefix: Dazzling, school: concealment }
    - { id: illusion_charisma, name: Show Finish, prefix: Polished, school: concealment }
    - { id: illusion_critical_chance, name: Innocent Look, prefix: Disguised, school: concealment }
    - { id: necromancy_health, name: Trauma Padding, prefix: Survivor's, school: street_work }
    - { id: necromancy_enemy_strength, name: Nerve Strike, prefix: Numbing, school: street_work }
    - { id: necromancy_enemy_stamina, name: Body Shot, prefix: Winding, school: street_work }
    - { id: necromancy_resistance, name: Chemical Coating, prefix: Coated, school: street_work }
    - id: necromancy_intelligence
      name: Previous Owner's Notes
      prefix: Veteran's
      school: street_work
    - { id: transmutation_strength, name: Heavy-Duty Build, prefix: Heavy-Duty, school: rebuild }
    - { id: transmutation_armor, name: Reinforcement, prefix: Reinforced, school: rebuild }
    - { id: transmutation_speed, name: Stripped Down, prefix: Stripped, school: rebuild }
    - { id: transmutation_constitution, name: Rugged Build, prefix: Rugged, school: rebuild }
    - { id: transmutation_enemy_armor, name: Breaching Kit, prefix: Breaching, school: rebuild }
    - { id: fire_strike, name: Incendiary Load, prefix: Incendiary, school: performance }
    - { id: fire_ward, name: Fire Retardant, prefix: Fireproof, school: performance }
    - { id: fire_gift, name: Heating Element, prefix: Heated, school: performance }
    - { id: water_strike, name: Pressure Jet, prefix: Pressurized, school: attachment }
    - { id: water_ward, name: Waterproofing, prefix: Waterproof, school: attachment }
    - { id: water_gift, name: Saline Kit, prefix: Rinsing, school: attachment }
    - { id: earth_strike, name: Lead Weighting, prefix: Weighted, school: rebuild }
    - { id: earth_ward, name: Crush Cage, prefix: Crushproof, school: rebuild }
    - { id: earth_gift, name: Ballast, prefix: Ballasted, school: rebuild }
    - { id: air_strike, name: Gas Cartridge, prefix: Pneumatic, school: attachment }
    - { id: air_ward, name: Windproofing, prefix: Windproof, school: attachment }
    - { id: air_gift, name: Venting, prefix: Vented, school: attachment }
    - { id: lightning_strike, name: Stun Contacts, prefix: Electrified, school: performance }
    - { id: lightning_ward, name: Insulation, prefix: Insulated, school: performance }
    - { id: lightning_gift, name: Power Assist, prefix: Powered, school: performance }
    - { id: ice_strike, name: Freeze Spray, prefix: Freezing, school: performance }
    - { id: ice_ward, name: Thermal Lining, prefix: Thermal, school: performance }
    - { id: ice_gift, name: Cooling Pack, prefix: Cooled, school: performance }
    - { id: nature_strike, name: Pepper Load, prefix: Pepper, school: rebuild }
    - { id: nature_ward, name: Filter Layer, prefix: Filtered, school: rebuild }
    - { id: nature_gift, name: Antiseptic Coat, prefix: Antiseptic, school: rebuild }
    - { id: light_strike, name: Blinding Lamp, prefix: Blinding, school: performance }
    - { id: light_ward, name: Anti-Glare Coat, prefix: Anti-Glare, school: performance }
    - { id: light_gift, name: Work Light, prefix: Lighted, school: performance }
    - { id: shadow_strike, name: Smoke Charge, prefix: Smoking, school: concealment }
    - { id: shadow_ward, name: Night Optics, prefix: Night, school: concealment }
    - { id: shadow_gift, name: Matte Black, prefix: Blacked-Out, school: concealment }
    - { id: arcane_strike, name: Pulse Coil, prefix: Pulse, school: performance }
    - { id: arcane_ward, name: Signal Shielding, prefix: Shielded, school: performance }
    - { id: arcane_gift, name: Spare Battery, prefix: Long-Life, school: performance }
    - { id: divine_strike, name: Air Horn, prefix: Deafening, school: protection }
    - { id: divine_ward, name: Ear Protection, prefix: Soundproof, school: protection }
    - { id: divine_gift, name: Saint's Medal, prefix: Devout, school: protection }
    - { id: void_strike, name: Choking Agent, prefix: Choking, school: street_work }
    - { id: void_ward, name: Air Supply, prefix: Airtight, school: street_work }
    - { id: void_gift, name: Radio Silence, prefix: Untraceable, school: street_work }
    - { id: chaos_strike, name: Scatter Load, prefix: Scattering, school: handling }
    - { id: chaos_ward, name: Fragment Liner, prefix: Shatterproof, school: handling }
    - { id: chaos_gift, name: Mismatched Parts, prefix: Improvised, school: handling }
    - { id: order_strike, name: Laser Guide, prefix: Guided, school: protection }
    - { id: order_ward, name: Tamper Seal, prefix: Tamperproof, school: protection }
    - { id: order_gift, name: Calibration, prefix: Calibrated, school: protection }
  curses:
    - { id: curse_of_wasting, name: Toxic Finish, toll: come down with the same rash and cough }
    - { id: curse_of_ill_luck, name: Bad History, toll: "had a run of small, expensive accidents" }
    - { id: curse_of_lead, name: Dead Weight, toll: been slowed down when it mattered }
    - { id: curse_of_waking, name: Guilty Knowledge, toll: slept badly }
    - { id: curse_of_distrust, name: Known to Police, toll: been asked to step out of the car }
    - { id: curse_of_forgetting, name: Solvent Fumes, toll: complained of headaches and lost afternoons }
    - { id: curse_of_frailty, name: Bad Ergonomics, toll: ended up in a wrist brace }
    - { id: curse_of_trembling, name: Factory Defect, toll: fumbled something at a bad moment }
    - { id: curse_of_dimness, name: Constant Distraction, toll: missed something obvious }
    - id: curse_of_echoes
      name: Hidden Tracker
      toll: been found by people who should not have known where to look
  harms:
    fire: fire
    water: water
    earth: crushing force
    air: compressed air
    lightning: electric shock
    ice: cold
    nature: pepper spray
    light: blinding light
    shadow: smoke
    arcane: an electromagnetic pulse
    divine: deafening noise
    void: choking gas
    chaos: shrapnel
    order: precise force

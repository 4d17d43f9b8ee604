# An enchantment is something bolted on, and a curse is a fault or a poison.

items:
  drawn:
    enchanted: [weapon, armor, accessory]
    elements: [fire, lightning, nature, earth, light, air]
    origins: []
    properties: []
  enchantments:
    - { id: abjuration_armor, name: Bolt-On Plate, prefix: Plated, school: armoring }
    - { id: abjuration_resistance, name: Lead Lining, prefix: Leaded, school: sealing }
    - { id: abjuration_constitution, name: Shock Padding, prefix: Padded, school: armoring }
    - { id: abjuration_enemy_spell_power, name: Spark Jammer, prefix: Jamming, school: wiring }
    - { id: abjuration_wisdom, name: Owner's Notes, prefix: Annotated, school: fieldcraft }
    - { id: conjuration_stamina, name: Load Sling, prefix: Long-Haul, school: fieldcraft }
    - { id: conjuration_mana, name: Spare Cell, prefix: Wired, school: wiring }
    - { id: conjuration_enemy_speed, name: Barbed Wire, prefix: Barbed, school: smithing }
    - { id: conjuration_healing, name: Suture Kit, prefix: Medic's, school: medicine }
    - { id: conjuration_attack_bonus, name: Counterweight, prefix: Balanced, school: smithing }
    - { id: divination_attack_bonus, name: Trued Line, prefix: Trued, school: machining }
    - { id: divination_critical_chance, name: Fine Tuning, prefix: Tuned, school: machining }
    - { id: divination_perception, name: Corner Mirror, prefix: Lookout's, school: fieldcraft }
    - { id: divination_luck, name: Backup Parts, prefix: Reliable, school: machining }
    - { id: divination_dexterity, name: Tape Wrap, prefix: Taped, school: fieldcraft }
    - { id: enchantment_charisma, name: Convoy Colors, prefix: Convoy, school: paintwork }
    - { id: enchantment_strength, name: Lever Brace, prefix: Braced, school: smithing }
    - id: enchantment_enemy_attack_bonus
      name: Raider Paint
      prefix: War-Painted
      school: paintwork
    - id: enchantment_intelligence
      name: Reference Tables
      prefix: Engineer's
      school: machining
    - { id: enchantment_health, name: Tourniquet, prefix: Lifesaver, school: medicine }
    - { id: evocation_damage, name: Heavy Rebuild, prefix: Heavy-Duty, school: smithing }
    - { id: evocation_spell_power, name: Step-Up Coil, prefix: Boosted, school: wiring }
    - { id: evocation_enemy_armor, name: Carbide Tips, prefix: Carbide, school: machining }
    - { id: evocation_armor, name: Tire Facing, prefix: Treaded, school: armoring }
    - { id: evocation_speed, name: Quick Release, prefix: Quick-Release, school: machining }
    - { id: illusion_stealth, name: Rag Muffling, prefix: Muffled, school: fieldcraft }
    - { id: illusion_dexterity, name: Custom Fit, prefix: Fitted, school: fieldcraft }
    - { id: illusion_enemy_perception, name: Dazzle Mirror, prefix: Dazzle, school: paintwork }
    - { id: illusion_charisma, name: Show Finish, prefix: Showpiece, school: paintwork }
    - { id: illusion_critical_chance, name: Hunter's Finish, prefix: Hunter's, school: machining }
    - { id: necromancy_health, name: Aid Pouch, prefix: Survivor's, school: medicine }
    - { id: necromancy_enemy_strength, name: Bone Breaker, prefix: Crippling, school: smithing }
    - { id: necromancy_enemy_stamina, name: Pepper Duster, prefix: Choking, school: chemistry }
    - { id: necromancy_resistance, name: Wax Seal, prefix: Waxed, school: sealing }
    - { id: necromancy_intelligence, name: Crib Sheet, prefix: Scholar's, school: fieldcraft }
    - { id: transmutation_strength, name: Spring Assist, prefix: Sprung, school: smithing }
    - { id: transmutation_armor, name: Riveted Backing, prefix: Reinforced, school: armoring }
    - { id: transmutation_speed, name: Stripped Weight, prefix: Stripped, school: machining }
    - id: transmutation_constitution
      name: Weatherproofing
      prefix: All-Weather
      school: sealing
    - { id: transmutation_enemy_armor, name: Can Opener, prefix: Piercing, school: smithing }
    - { id: fire_strike, name: Burner Rig, prefix: Incendiary, school: chemistry }
    - { id: fire_ward, name: Fire Blanket, prefix: Fireproofed, school: sealing }
    - { id: fire_gift, name: Pocket Stove, prefix: Winter, school: fieldcraft }
    - { id: water_strike, name: Pressure Jet, prefix: Hydraulic, school: machining }
    - { id: water_ward, name: Tarred Seams, prefix: Tarred, school: sealing }
    - { id: water_gift, name: Wound Wash, prefix: Nurse's, school: medicine }
    - { id: earth_strike, name: Lead Loading, prefix: Loaded, school: smithing }
    - { id: earth_ward, name: Crush Ribs, prefix: Ribbed, school: armoring }
    - { id: earth_gift, name: Miner's Bracing, prefix: Miner's, school: armoring }
    - { id: air_strike, name: Air Ram, prefix: Pneumatic, school: machining }
    - { id: air_ward, name: Storm Flaps, prefix: Stormproof, school: sealing }
    - { id: air_gift, name: Vent Holes, prefix: Vented, school: machining }
    - { id: lightning_strike, name: Fence Charger, prefix: Electrified, school: wiring }
    - { id: lightning_ward, name: Ground Strap, prefix: Grounded, school: wiring }
    - { id: lightning_gift, name: Wake-Up Buzzer, prefix: Sentry's, school: wiring }
    - { id: ice_strike, name: Coolant Spray, prefix: Freezing, school: chemistry }
    - { id: ice_ward, name: Down Lining, prefix: Insulated, school: sealing }
    - { id: ice_gift, name: Cold Pack, prefix: Cooled, school: medicine }
    - { id: nature_strike, name: Poison Groove, prefix: Poisoned, school: chemistry }
    - { id: nature_ward, name: Charcoal Layer, prefix: Filtered, school: sealing }
    - { id: nature_gift, name: Herb Pouch, prefix: Forager's, school: medicine }
    - { id: light_strike, name: Flash Unit, prefix: Flash, school: wiring }
    - { id: light_ward, name: Glare Shield, prefix: Shaded, school: sealing }
    - { id: light_gift, name: Clip Lamp, prefix: Lamplit, school: wiring }
    - { id: shadow_strike, name: Smoke Pot, prefix: Smoking, school: chemistry }
    - { id: shadow_ward, name: Glow Paint, prefix: Luminous, school: paintwork }
    - { id: shadow_gift, name: Lampblack, prefix: Blackened, school: paintwork }
    - { id: arcane_strike, name: Magnetron, prefix: Microwave, school: wiring }
    - { id: arcane_ward, name: Copper Mesh, prefix: Shielded, school: wiring }
    - { id: arcane_gift, name: Hand Dynamo, prefix: Dynamo, school: wiring }
    - { id: divine_strike, name: Burning Lens, prefix: Sunfire, school: machining }
    - { id: divine_ward, name: Foil Lining, prefix: Foiled, school: sealing }
    - { id: divine_gift, name: Road Prayer, prefix: Pilgrim's, school: paintwork }
    - { id: void_strike, name: Hot Source, prefix: Irradiated, school: chemistry }
    - { id: void_ward, name: Boron Wax, prefix: Crater, school: sealing }
    - { id: void_gift, name: Scent Mask, prefix: Scentless, school: chemistry }
    - { id: chaos_strike, name: Scrap Burst, prefix: Shrapnel, school: chemistry }
    - { id: chaos_ward, name: Flak Layer, prefix: Flak, school: armoring }
    - { id: chaos_gift, name: Odd Spares, prefix: Tinker's, school: machining }
    - { id: order_strike, name: Bolt Driver, prefix: Piston, school: machining }
    - { id: order_ward, name: Shear Pin, prefix: Breakaway, school: machining }
    - { id: order_gift, name: Spirit Level, prefix: Calibrated, school: machining }
  curses:
    - id: curse_of_wasting
      name: Hot Metal
      toll: lost hair, then teeth, then weight
    - id: curse_of_ill_luck
      name: Hidden Crack
      toll: been let down at the worst moment
    - { id: curse_of_lead, name: Dead Weight, toll: been the last to reach cover }
    - { id: curse_of_waking, name: Night Whine, toll: gone short of sleep }
    - { id: curse_of_distrust, name: Raider's Mark, toll: been turned away at gates }
    - { id: curse_of_forgetting, name: Lead Dust, toll: grown slow and forgetful }
    - { id: curse_of_frailty, name: Leaching Cadmium, toll: grown too weak to work a pump }
    - { id: curse_of_trembling, name: Mercury Seep, toll: developed the shakes }
    - id: curse_of_dimness
      name: Solvent Fumes
      toll: gone about with streaming eyes
    - { id: curse_of_echoes, name: Rattle, toll: been heard coming }
  harms:
    fire: fire
    water: water
    earth: crushing weight
    air: blast
    lightning: current
    ice: cold
    nature: poison
    light: glare
    shadow: smoke
    arcane: microwaves
    divine: sunburn
    void: radiation
    chaos: shrapnel
    order: driven steel

characters:
  callings:
    warrior:
      name: fighter
      art: close fighting
      weapons: [axe, mace, spear, sword, bow]
      armors: [medium, heavy, plate]
    mage:
      name: tinker
      art: electrics
      weapons: [crossbow, mace, staff]
      armors: [light, magical]
    rogue:
      name: scavenger
      art: salvage
      weapons: [dagger, crossbow, mace]
      armors: [leather, light]
    healer:
      name: medic
      art: field surgery
      weapons: [dagger, crossbow]
      armors: [light, robes]
    hybrid:
      name: mechanic
      art: engine repair
      weapons: [mace, spear, crossbow]
      armors: [leather, medium]
    civilian:
      name: civilian
      art: reading and figuring
      weapons: [dagger, staff]
      armors: [light]
    paladin:
      name: marshal
      art: road law
      weapons: [crossbow, spear, bow]
      armors: [medium, leather]
    ranger:
      name: scout
      art: tracking
      weapons: [bow, bow, sword]
      armors: [leather, light]
    bard:
      name: storyteller
      art: radio work
      weapons: [dagger, crossbow]
      armors: [light, leather]
    monk:
      name: pilgrim
      art: unarmed fighting
      weapons: [staff]
      armors: [robes]
  stand_ins:
    faith: the road chapel
    scholarly: the library
    military: the militia
    origin: the old camp
    far: the dead lands
  races: []
  gear:
    sword:
      nouns: [Machete, Brush Blade]
      toy: Cardboard Machete
    bow:
      nouns: [Hunting Rifle, Carbine, Bolt-Action Rifle]
      toy: Broomstick Rifle
    staff:
      nouns: [Walking Staff, Cattle Prod, Sounding Pole]
      toy: Walking Stick
    dagger:
      nouns: [Belt Knife, Skinning Knife]
      toy: Sharpened Spoon
    axe:
      nouns: [Fire Axe, Hatchet]
    mace:
      nouns: [Pipe Wrench, Crowbar, Tire Iron]
      toy: Plastic Bat
    crossbow:
      nouns: [Revolver, Pistol]
      two_handed: false
      toy: Slingshot
    spear:
      nouns: [Shotgun, Sawed-Off Shotgun]
      make: wood
      two_handed: true
      toy: Popgun
    light:
      nouns: [Work Jacket, Field Coat]
    medium:
      nouns: [Plate Vest, Riot Vest]
    heavy:
      nouns: [Road Armor]
    robes:
      nouns: [Poncho, Dust Coat]
    leather:
      nouns: [Duster, Riding Jacket]
    chainmail:
      nouns: [Washer Mail]
    plate:
      nouns: [Breaching Armor]
    magical:
      nouns: [Hot-Zone Suit, Welding Apron]
    helmet:
      nouns: [Hard Hat, Crash Helmet]
    accessory:
      nouns: [Wristwatch, Name Tag, Compass]
      toy: Tin Whistle
    shield:
      nouns: [Door Shield]
    cloak:
      nouns: [Rain Cape]
  materials:
    metal:
      basic: Rusty
      standard: Salvaged
      superior: Shop-Made
      masterwork: Tool-Steel
      legendary: Factory-New
      artifact: Vault-Kept
    wood:
      basic: Taped-Up
      standard: Rebuilt
      superior: Well-Oiled
      masterwork: Army-Issue
      legendary: Factory-New
      artifact: Vault-Kept
    leather:
      basic: Patched
      standard: Goatskin
      superior: Mule-Hide
      masterwork: Hogskin
      legendary: Factory-New
      artifact: Vault-Kept
    cloth:
      basic: Feed-Sack
      standard: Canvas
      superior: Waxed
      masterwork: Ripstop
      legendary: Factory-New
      artifact: Vault-Kept
    trinket:
      basic: Tin
      standard: Brass
      superior: Steel
      masterwork: Silver
      legendary: Factory-New
      artifact: Vault-Kept
  abilities:
    by_school: {}
    by_role:
      mage:
        - id: jar_of_something
          name: Jar of Something
          type: combat
          shape: hit
          stat: health
          description: Throws a jam jar whose label has been eaten off from the inside.
        - id: flashbulb
          name: Flashbulb
          type: combat
          shape: hinder_all
          stat: perception
          description: Shouts a warning to friends, then fires a rack of old camera flashes.
        - id: live_wire
          name: Live Wire
          type: combat
          shape: hinder
          stat: speed
          description: Tosses a bare lead into the right puddle.
        - id: overcharge
          name: Overcharge
          type: utility
          shape: boost
          stat: spell_power
          description: Bridges the fuse with a nail.
        - id: read_the_manual
          name: Read the Manual
          type: passive
          shape: always
          stat: intelligence
          description: Has read it, and remembers which page was wrong.
        - id: radio_bluff
          name: Radio Bluff
          type: social
          shape: hinder
          stat: attack_bonus
          description: Calls loudly for reinforcements on a set with no battery.
        - id: everything_in_the_shed
          name: Everything in the Shed
          type: ultimate
          shape: blast
          stat: health
          description: Lights one fuse that leads to all the others.
      hybrid:
        - id: knows_where_it_breaks
          name: Knows Where It Breaks
          type: combat
          shape: hinder
          stat: armor
          description: Goes straight for the one bolt that holds the rest on.
        - id: fuel_bottle
          name: Fuel Bottle
          type: combat
          shape: blast
          stat: health
          description: Spends a day's driving in one throw.
        - id: bolt_on_patch
          name: Bolt-On Patch
          type: utility
          shape: aid
          stat: armor
          description: Wires a piece of fender over a friend's weak spot.
        - id: percussive_repair
          name: Percussive Repair
          type: combat
          shape: hit
          stat: health
          description: Hits it exactly as hard as a stuck starter motor.
        - id: warmed_up
          name: Warmed Up
          type: passive
          shape: on_hit
          stat: damage
          description: Runs better after the first few strokes.
        - id: redline
          name: Redline
          type: ultimate
          shape: boost
          stat: damage
          description: Stops caring what will need fixing afterward.
      healer:
        - id: tourniquet
          name: Tourniquet
          type: utility
          shape: heal
          stat: health
          description: Twists it tight, and writes the time on the patient's forehead.
        - id: boiled_water_and_orders
          name: Boiled Water and Orders
          type: utility
          shape: heal_all
          stat: health
          description: Has everyone washed, bound and lying down before they can argue.
      paladin:
        - id: share_the_canteen
          name: Share the Canteen
          type: utility
          shape: heal
          stat: health
          description: Hands over the last of the water and claims to have had some.
        - id: circle_the_trucks
          name: Circle the Trucks
          type: social
          shape: rally
          stat: armor
          description: Gets everyone behind something solid.
      bard:
        - id: dead_air
          name: Dead Air
          type: social
          shape: hinder_all
          stat: attack_bonus
          description: Stops talking so suddenly that everyone looks round.
    by_background:
      sailor:
        - id: barge_legs
          name: Barge Legs
          type: passive
          shape: always
          stat: dexterity
          description: Keeps upright on anything that floats, rolls or is collapsing.

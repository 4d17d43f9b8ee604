# In any list here, an entry that stands twice is twice as likely. Gear goes by the part that it plays: a crossbow is a handgun.
characters:
  callings:
    warrior:
      name: bruiser
      weight: 2
      art: boxing
      weapons: [mace, mace, axe, spear]
      armors: [leather, medium, light]
      slots: [weapon, armor, boots]
    mage:
      name: specialist
      art: computer security
      weapons: [staff]
      armors: [light, robes]
    rogue:
      name: operator
      art: lock picking
    healer:
      name: medic
      art: first aid
      weapons: [staff, dagger]
      armors: [light]
    hybrid:
      name: agent
      art: evasive driving
      weapons: [crossbow, mace]
      armors: [leather, medium, magical]
    civilian:
      weight: 6
    paladin:
      name: protector
      art: self-defense
      weapons: [crossbow, staff, staff]
      armors: [medium, robes, light]
      slots: [weapon, armor, accessory]
    ranger:
      name: tracker
      weight: 1.5
      art: marksmanship
      weapons: [bow, spear, dagger]
    bard:
      name: talker
      art: public speaking
      weapons: [staff, dagger]
    monk:
      name: martial_artist
      weight: 1
      art: judo
      armors: [light]
  stand_ins:
    government: city hall
    criminal: the local mob
    guild: the union
    faith: the parish
    scholarly: the state college
    military: the police department
    origin: the old neighborhood
    far: the back country
  races:
    - id: human
      hair: [black, black, dark brown, dark brown, brown, light brown, dyed blond, dyed red, shaved]
      eyes: [brown, brown, brown, dark brown, dark brown, hazel]
  gear:
    sword:
      make: metal
      nouns: [Machete]
      toy: Foam Sword
    bow:
      make: wood
      nouns: [Hunting Rifle, Bolt-Action Rifle]
      toy: Water Blaster
    staff:
      make: wood
      nouns: [Stun Gun, Pepper Spray, Flashlight]
      two_handed: false
      toy: Toy Flashlight
    dagger:
      nouns: [Pocketknife, Box Cutter, Folding Knife]
      toy: Plastic Spork
    axe:
      nouns: [Crowbar, Hatchet]
      toy: Plastic Shovel
    mace:
      nouns: [Baton, Tire Iron, Pipe Wrench]
      toy: Foam Bat
    crossbow:
      nouns: [Pistol, Revolver]
      two_handed: false
      toy: Water Pistol
    spear:
      make: wood
      nouns: [Shotgun]
      two_handed: true
      toy: Pool Noodle
    light:
      nouns: [Hoodie, Windbreaker, Fleece Jacket]
      toy: School Jacket
    medium:
      make: wood
      nouns: [Ballistic Vest]
      toy: School Jacket
    heavy:
      make: wood
      nouns: [Riot Suit]
      toy: Snowsuit
    robes:
      nouns: [Overcoat, Blazer]
      toy: Raincoat
    leather:
      nouns: [Leather Jacket, Motorcycle Jacket]
      toy: School Jacket
    chainmail:
      make: wood
      nouns: [Stab Vest]
      toy: Life Jacket
    plate:
      make: wood
      nouns: [Plate Carrier]
      toy: Hockey Pads
    magical:
      nouns: [Armored Blazer]
      toy: Superhero Pajamas
    helmet:
      make: wood
      nouns: [Helmet, Hard Hat]
      toy: Bicycle Helmet
    boots:
      plural_nouns: [Work Boots, Sneakers]
      toy: Light-Up Sneakers
    gloves:
      plural_nouns: [Driving Gloves]
    accessory:
      nouns: [Wristwatch, Key Ring]
      toy: Friendship Bracelet
    shield:
      make: wood
      nouns: [Riot Shield]
      toy: Trash Can Lid
    cloak:
      nouns: [Raincoat, Parka]
      toy: Rain Poncho
  materials:
    metal:
      basic: Rusty
      standard: Steel
      superior: Tool Steel
      masterwork: Titanium
      legendary: Custom
      artifact: One-of-a-Kind
    wood:
      basic: Secondhand
      standard: Store-Bought
      superior: Police-Issue
      masterwork: Military-Grade
      legendary: Custom
      artifact: Prototype
    leather:
      basic: Scuffed
      standard: Broken-In
      superior: Reinforced
      masterwork: Handmade
      legendary: Bespoke
      artifact: One-of-a-Kind
    cloth:
      basic: Thrift-Store
      standard: Everyday
      superior: Lined
      masterwork: Tailored
      legendary: Bespoke
      artifact: One-of-a-Kind
    trinket:
      basic: Plastic
      standard: Steel
      superior: Silver
      masterwork: Gold
      legendary: Platinum
      artifact: Heirloom

characters:
  callings:
    warrior:
      {
        name: veteran,
        weight: 2,
        art: self-defense,
        weapons: [crossbow, bow, mace, axe],
        armors: [medium, heavy, leather],
        slots: [weapon, armor, boots],
      }
    mage:
      {
        name: occultist,
        weight: 2,
        art: the occult,
        weapons: [staff, dagger],
        armors: [robes, light],
        slots: [weapon, armor, accessory],
      }
    rogue:
      {
        name: rogue,
        weight: 1.5,
        art: housebreaking,
        weapons: [dagger, crossbow, mace],
        armors: [light, leather],
        slots: [weapon, armor, gloves],
      }
    healer:
      {
        name: medic,
        weight: 2,
        art: nursing,
        weapons: [dagger, staff],
        armors: [light, robes],
        slots: [weapon, armor, accessory],
      }
    hybrid:
      {
        name: investigator,
        weight: 2,
        art: detection,
        weapons: [crossbow, sword],
        armors: [medium, light],
        slots: [weapon, armor, helmet],
      }
    civilian: { weight: 6, weapons: [staff, mace], armors: [light, medium], slots: [armor, boots, accessory] }
    paladin:
      {
        name: exorcist,
        weight: 1,
        art: the rite of exorcism,
        weapons: [staff, mace],
        armors: [robes, medium],
        slots: [weapon, armor, accessory],
      }
    ranger:
      {
        name: tracker,
        weight: 1.5,
        art: fieldcraft,
        weapons: [bow, bow, spear],
        armors: [leather, heavy],
        slots: [weapon, armor, boots],
      }
    bard:
      {
        name: performer,
        weight: 1,
        art: stagecraft,
        weapons: [sword, dagger, crossbow],
        armors: [light],
        slots: [weapon, armor, helmet],
      }
    monk:
      {
        name: penitent,
        weight: 0.5,
        art: fasting and prayer,
        weapons: [staff],
        armors: [robes],
        slots: [weapon, armor, accessory],
      }
  speech_by_class:
    peasant: [casual, gruff, gruff, mysterious]
    commoner: [casual, casual, gruff, formal, formal, mysterious, cheerful]
    merchant: [casual, formal, formal, eloquent]
    noble: [formal, formal, eloquent]
    royalty: [formal, eloquent]
    outcast: [gruff, gruff, mysterious, casual]
    clergy: [formal, mysterious, eloquent]
    custom: [formal, casual, eloquent, gruff, mysterious]
  stand_ins:
    {
      government: the parish council,
      criminal: the body snatchers,
      guild: the burial club,
      faith: the chapel,
      scholarly: the museum,
      military: the regiment,
      origin: the county town,
      far: the marshes,
    }
  gear:
    sword: { nouns: [Sword Cane] }
    bow: { toy: Popgun, nouns: [Shotgun, Rifle, Fowling Piece], make: metal }
    staff: { toy: Hoop Stick, nouns: [Walking Stick, Cane] }
    dagger: { toy: Blunt Penknife, nouns: [Clasp Knife, Razor, Penknife] }
    axe: { nouns: [Hatchet, Billhook] }
    mace: { toy: Rattle, nouns: [Poker, Crowbar, Coal Hammer] }
    crossbow: { toy: Cap Pistol, nouns: [Revolver, Pocket Pistol], make: metal, two_handed: false }
    spear: { nouns: [Boat Hook, Hay Fork] }
    light: { nouns: [Jacket, Waistcoat] }
    medium: { make: cloth, nouns: [Overcoat, Ulster] }
    heavy: { make: cloth, nouns: [Greatcoat] }
    robes: { nouns: ["Long {material} Coat", Traveling Cape] }
    leather: { nouns: [Jerkin, Driving Coat] }
    chainmail: { nouns: [Mail Undershirt] }
    plate: { nouns: [Trench Cuirass] }
    magical: { nouns: [Psalm-Lined Coat] }
    helmet: { make: cloth, nouns: [Hat, Cap] }
    accessory: { toy: Coral Teether, nouns: [Pocket Watch, Locket, Crucifix, Match Case] }
    shield: { nouns: [Boiler Lid] }
    cloak: { nouns: [Cape, Muffler] }
  materials:
    metal:
      {
        basic: Rusty,
        standard: Steel,
        superior: Blued,
        masterwork: Silver-Mounted,
        legendary: Consecrated,
        artifact: Meteoric,
      }
    wood: { basic: Hazel, standard: Ash, superior: Blackthorn, masterwork: Ebony, legendary: Rowan, artifact: Bog Oak }
    leather:
      {
        basic: Patched,
        standard: Leather,
        superior: Calfskin,
        masterwork: Handmade,
        legendary: Sealskin,
        artifact: Exhumed,
      }
    cloth:
      {
        basic: Threadbare,
        standard: Wool,
        superior: Tweed,
        masterwork: Broadcloth,
        legendary: Consecrated,
        artifact: Exhumed,
      }
    trinket:
      { basic: Tin, standard: Brass, superior: Silver, masterwork: Gold, legendary: Consecrated, artifact: Meteoric }
  abilities:
    by_school: {}
    by_role:
      mage:
        - {
            id: salt_line,
            name: Salt Line,
            type: magic,
            shape: hinder_all,
            stat: speed,
            description: "Pours a line across the floor, and does not look up until it is joined.",
          }
        - {
            id: true_name,
            name: Name It,
            type: magic,
            shape: hit,
            stat: health,
            element: arcane,
            description: Calls it what its mother called it.,
          }
        - {
            id: lend_the_voice,
            name: Lend the Voice,
            type: magic,
            shape: boost,
            stat: spell_power,
            description: Goes slack and lets someone better informed do the talking.,
          }
        - {
            id: cold_spot,
            name: Find the Cold Spot,
            type: utility,
            shape: boost,
            stat: perception,
            description: Walks the room with one hand out.,
          }
        - {
            id: iron_nail,
            name: Iron Nail,
            type: combat,
            shape: hinder,
            stat: speed,
            description: Drives a coffin nail into the target's footprint.,
          }
        - {
            id: read_worse,
            name: Has Read Worse,
            type: passive,
            shape: always,
            stat: mana,
            description: "Met this in a footnote once, and had the nightmares then.",
          }
        - {
            id: a_message,
            name: A Message for You,
            type: social,
            shape: hinder,
            stat: attack_bonus,
            description: Passes on a few words from someone the target buried.,
          }
        - {
            id: last_page,
            name: The Last Page,
            type: ultimate,
            shape: blast,
            stat: health,
            element: void,
            description: Reads aloud the part that was pasted shut.,
          }
      healer:
        - {
            id: morphia,
            name: Quarter Grain,
            type: utility,
            shape: heal,
            stat: health,
            description: Finds the vein by feel and talks about the weather.,
          }
        - {
            id: blood_charm,
            name: Blood Stopping,
            type: magic,
            shape: heal,
            stat: health,
            description: Whispers a verse that is not taught at any hospital.,
          }
      hybrid:
        - {
            id: one_more_thing,
            name: What Is Missing,
            type: utility,
            shape: boost,
            stat: perception,
            description: Notices the clean patch where something stood.,
          }
        - {
            id: aimed_low,
            name: Aim Low,
            type: combat,
            shape: hinder,
            stat: speed,
            description: Wants it able to answer questions.,
          }
        - {
            id: flash_powder,
            name: Flash Powder,
            type: combat,
            shape: hinder_all,
            stat: perception,
            description: "Lights the whole room for an instant, and regrets it.",
          }
        - {
            id: notebook,
            name: Take It Down,
            type: social,
            shape: hinder,
            stat: attack_bonus,
            description: Opens a notebook and asks how the name is spelled.,
          }
        - {
            id: explanation,
            name: Must Be an Explanation,
            type: passive,
            shape: always,
            stat: mana,
            description: "Blames the drains, and can keep it up for hours.",
          }
        - {
            id: all_fits,
            name: It All Fits,
            type: ultimate,
            shape: rally,
            stat: attack_bonus,
            description: Says at last what the thing wants and what it cannot bear.,
          }
      paladin:
        - {
            id: adjure,
            name: Adjure,
            type: magic,
            shape: hit,
            stat: health,
            element: divine,
            description: "Orders it out, in the tone used for dogs.",
          }
        - {
            id: lighten_darkness,
            name: Evening Collect,
            type: magic,
            shape: rally,
            stat: resistance,
            description: Says the old words until the others join in.,
          }
        - {
            id: hold_it_down,
            name: Hold It Down,
            type: combat,
            shape: hinder,
            stat: strength,
            description: Kneels on the shoulders and goes on reading.,
          }
        - {
            id: heard_it_all,
            name: Has Heard It All,
            type: passive,
            shape: always,
            stat: resistance,
            description: Has been told the same secrets by worse.,
          }
        - {
            id: who_am_i_addressing,
            name: To Whom Am I Speaking,
            type: social,
            shape: hinder,
            stat: attack_bonus,
            description: Looks slightly to one side of the face.,
          }
        - {
            id: bell_book,
            name: "Bell, Book and Candle",
            type: ultimate,
            shape: blast,
            stat: health,
            element: divine,
            description: "Rings, shuts and snuffs, in that order.",
          }
      monk:
        - {
            id: long_fast,
            name: Long Fast,
            type: passive,
            shape: always,
            stat: stamina,
            description: Has gone without for so long that little can be taken.,
          }
        - {
            id: take_the_blow,
            name: Deserved It,
            type: combat,
            shape: when_hit,
            stat: armor,
            description: Receives each blow as something owed.,
          }
        - {
            id: tell_the_beads,
            name: Tell the Beads,
            type: utility,
            shape: recover,
            stat: mana,
            description: Counts through the string until the noise outside is only noise.,
          }
        - {
            id: confess_first,
            name: Confess First,
            type: social,
            shape: hinder,
            stat: attack_bonus,
            description: Says the worst aloud before it can be used.,
          }
        - {
            id: take_me,
            name: Take Me Instead,
            type: ultimate,
            shape: rally,
            stat: armor,
            description: Steps forward and means it.,
          }
  lines:
    usual_past:
      - {
          when: { background: noble },
          text:
            [
              being taken round the spas for a nervous complaint,
              living in the habitable end of the family house,
              waiting for an aunt to die,
            ],
        }
      - {
          when: { background: peasant },
          text:
            [
              cutting peat,
              scaring crows on another family's land,
              picking stones off a field that grew more every night,
              minding sheep above the last wall,
              clearing drains on the marsh,
            ],
        }
      - {
          when: { background: scholar },
          text:
            [
              cataloguing a dead man's library,
              copying epitaphs,
              measuring skulls for a professor,
              collecting skipping rhymes,
            ],
        }
      - {
          when: { background: criminal },
          text:
            [
              supplying the medical school by night,
              stripping lead from church roofs,
              working the cabinet for a false medium,
              robbing houses during funerals,
            ],
        }
      - {
          when: { background: soldier },
          text:
            [
              tunneling under the enemy's lines,
              serving with a burial party,
              guarding a hill fort that was never attacked,
              carrying stretchers,
            ],
        }
      - {
          when: { background: merchant },
          text: [traveling in mourning goods, clearing the houses of the dead, selling burial insurance door to door],
        }
      - {
          when: { background: hermit },
          text: [tending a rock lighthouse, caretaking a shut-up hotel, living in one room with the shutters closed],
        }
      - {
          when: { background: entertainer },
          text: [being sawn in half twice nightly, touring with a waxworks, playing the piano at the end of a pier],
        }
      - {
          when: { background: artisan },
          text: [cutting headstones, making glass eyes, stuffing birds, hanging bells, mending dolls],
        }
      - {
          when: { background: sailor },
          text: [following the herring, stoking on the night mail boat, whaling in the far south, crewing a lightship],
        }
    gear_detail:
      - when: { single: true }
        text:
          [
            It was a dead relative's.,
            It is laid out on the chair every night within reach.,
            It has been pawned and redeemed twice.,
            It smells of carbolic.,
            It came from a house clearance.,
            Another person's initials are on it.,
            It was once an exhibit at an inquest.,
            It has been in the sea.,
            "It went missing for a week, and came back cleaner.",
            "It was bought for a funeral, and has been to several.",
            "It was left on a train, and reached home first.",
            A red thread is tied to it.,
          ]
      - when: { single: false }
        text:
          [
            They are never quite dry.,
            They have been mended with black thread.,
            There is churchyard clay in the seams.,
            They are kept by the bed in case of leaving suddenly.,
            They came from a lost property sale.,
            They have been scorched and scrubbed.,
          ]
      - {
          when: { gear: [crossbow, bow] },
          text:
            [
              It has been fired once indoors.,
              "It is cleaned every Sunday, used or not.",
              One cartridge is kept apart from the rest.,
            ],
        }
      - {
          when: { gear: [light, medium, heavy, robes, leather] },
          text:
            [
              There is salt in one pocket.,
              A mourning band has left a darker stripe on the sleeve.,
              A name and address are sewn inside in case of accidents.,
              The pockets are full of candle ends.,
            ],
        }
      - { when: { gear: staff }, text: [It is used to try the floor ahead., The handle has been gripped pale.] }
  features:
    - {
        when: { feature: magical_aura },
        text:
          [
            "Candles burn low on {self.their} side of the table.",
            "Cats watch a spot just above {self.their} shoulder.",
            "The chair is cold after {self.they} {self~have} sat in it.",
          ],
      }

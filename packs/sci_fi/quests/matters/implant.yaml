# Hardware in people. `benefit` follows "to", `glitch` and `without` are clauses, and `user` is a job.

quests:
  matters:
    implant:
      - id: artificial_eye
        device: artificial eye
        user: gem grader
        benefit: see flaws a micron wide
        glitch: every face now comes with an advertisement across it
        without: the world is a gray smear with voices in it
        maker: optics firm
      - id: synthetic_heart
        device: synthetic heart
        user: deep-shaft driller
        benefit: work in three gravities
        glitch: it beats in time with the stock market
        without: a flight of stairs takes all morning
        maker: cardiac leasing company
      - id: memory_chip
        device: memory chip
        user: court interpreter
        benefit: hold forty languages
        glitch: somebody else's childhood keeps coming up in it
        without: even the names of the family are gone
        maker: memory vendor
      - id: prosthetic_arm
        device: prosthetic arm
        user: dock loader
        benefit: lift half a ton
        glitch: it writes the same six digits on any flat surface
        without: even getting dressed takes two people
        maker: limb works
      - id: sleep_regulator
        device: sleep regulator
        user: long-haul pilot
        benefit: stay awake for a month
        glitch: the wearer keeps waking up in strange corridors with sore feet
        without: sleep takes twenty hours of every day
        maker: wakefulness lab
      - id: voice_box
        device: voice box
        user: lounge singer
        benefit: reach five octaves
        glitch: it slips brand names into ordinary conversation
        without: nothing comes out but breath
        maker: record label
      - id: spinal_rig
        device: spinal rig
        user: steel erector
        benefit: walk again after a fall
        glitch: it turns left at one particular corner whatever the wearer wants
        without: nothing moves below the collar
        maker: orthopedic chain
      - id: mood_governor
        device: mood governor
        user: emergency dispatcher
        benefit: stay calm through anything
        glitch: it produces helpless joy at the sight of one company's logo
        without: every small fright lasts for days
        maker: wellness company
      - id: gill_set
        device: gill set
        user: reservoir diver
        benefit: breathe under water
        glitch: it has started to reject plain air
        without: each breath feels like drinking sand
        maker: marine biotech firm
      - id: reflex_booster
        device: reflex booster
        user: bodyguard
        benefit: move before a trigger is pulled
        glitch: it throws the wearer in front of total strangers
        without: the hands shake too much to hold a cup
        maker: security supplier
      - id: inner_ear
        device: inner ear
        user: hull walker
        benefit: tell up from down in free fall
        glitch: it picks up a whispered conversation every night at two
        without: the floor will not stop swinging
        maker: navigation company
      - id: filter_lung
        device: filter lung
        user: smelter hand
        benefit: breathe furnace fumes
        glitch: it holds its breath whenever the union is mentioned
        without: each breath has to be fought for
        maker: industrial health plan
      - id: synthetic_liver
        device: synthetic liver
        user: wine taster
        benefit: drink all day and stay sober
        glitch: it sends a report to an employer after every meal
        without: the skin turns yellow within the week
        maker: digestive services firm
      - id: printed_hand
        device: printed hand
        user: pastry chef
        benefit: work sugar at the melting point
        glitch: it plays a piano piece that nobody here has heard
        without: a spoon has to be strapped to the wrist
        maker: dexterity studio
      - id: pain_filter
        device: pain filter
        user: stunt performer
        benefit: get up from any fall
        glitch: it delivers somebody else's toothache every evening
        without: the touch of a bedsheet is agony
        maker: comfort company
      - id: face_plate
        device: face plate
        user: hotel receptionist
        benefit: smile for sixteen hours
        glitch: it settles at night into the expression of a stranger
        without: there is nothing to eat or speak with
        maker: cosmetics giant

# `power` and `toll` follow "it", and `misuse` is a clause.

quests:
  matters:
    relic:
      - id: silver_ladle
        relic: silver ladle
        maker: a famine saint
        power: fills any pot that it stirs with barley soup
        toll: leaves whoever holds it as hungry as all those it has fed
        misuse: soup has been selling at the barracks gate for less than the cost of the water
        casket: bread crock
      - id: brass_lantern
        relic: brass lantern
        maker: a blind miner
        power: shows the footprints of anyone who is lost
        toll: takes a little of its bearer's sight each time it is lit
        misuse: runaway servants are being caught within the hour, however far they get
        casket: slate box
      - id: bone_flute
        relic: bone flute
        maker: a drowned shepherd
        power: puts any animal that hears it to sleep
        toll: steals a night's rest from the player for every tune
        misuse: watchdogs all over the district have been snoring through burglaries
        casket: otter-skin case
      - id: iron_thimble
        relic: iron thimble
        maker: a battlefield seamstress
        power: closes any wound that is sewn with it
        toll: passes the scar to the one who sews
        misuse: a certain prizefighter has been walking away from wounds that should have killed him
        casket: needle case
      - id: pewter_cup
        relic: pewter cup
        maker: a poisoned bishop
        power: turns black at the lips of a liar
        toll: makes its keeper unable to tell even a kind lie
        misuse: half the magistrates in the county have begun paying someone to keep quiet
        casket: velvet-lined box
      - id: hazel_rod
        relic: hazel rod
        maker: a desert hermit
        power: strikes fresh water from dry rock
        toll: dries up a spring somewhere else
        misuse: new wells have appeared on one estate, and every neighbor's has failed
        casket: lead tube
      - id: hand_mirror
        relic: hand mirror
        maker: a sailor's widow
        power: shows the face of anyone far away whom the holder loves
        toll: ages the watcher a day for every minute
        misuse: soldiers' mothers are being charged a month's wages for a glimpse of their sons
        casket: shell box
      - id: rams_horn
        relic: ram's horn
        maker: the last defender of a mountain pass
        power: calls up forty dead spearmen for one hour
        toll: adds the one who blew it to their number within the year
        misuse: toll collectors on the east road have been turning up with an escort that casts no shadow
        casket: wolfskin case
      - id: wooden_key
        relic: wooden key
        maker: a repentant jailer
        power: opens any door behind which someone is crying
        toll: never lets its owner lock anything again
        misuse: strongrooms are being opened by a gang that brings a baby along
        casket: snuffbox
      - id: glass_bead
        relic: glass bead
        maker: a weather witch
        power: holds off the rain for a mile around
        toll: saves up every drop for later
        misuse: it has not rained on one vineyard since spring, and the clouds are piling up at its fence
        casket: walnut shell
      - id: copper_scales
        relic: copper balance
        maker: an honest tax collector
        power: weighs what a thing is truly worth to its owner
        toll: shows its user how little most things are
        misuse: a pawnshop has begun to guess, to the penny, how desperate each customer is
        casket: cedar chest
      - id: red_cloak
        relic: red cloak
        maker: a queen's decoy
        power: makes its wearer look like whoever is expected
        toll: keeps a little of the wearer's own face each time
        misuse: wages, parcels and one bride have been collected by people who swear they were elsewhere
        casket: linen press
      - id: hourglass
        relic: hourglass
        maker: a condemned astronomer
        power: gives back the last minute to be lived again
        toll: takes an hour from the far end of the user's life
        misuse: one player at the dice tables has not lost a throw in a month
        casket: padded tin
      - id: goose_quill
        relic: goose quill
        maker: a mute poet
        power: writes down the last words of anyone who has died
        toll: leaves the writer speechless for a week
        misuse: dead misers' hiding places are being emptied before the funerals
        casket: writing box
      - id: stone_cradle
        relic: stone cradle
        maker: a giant's midwife
        power: cures any fever in a child who sleeps in it
        toll: gives the fever to whoever does the rocking
        misuse: rich children have been getting well overnight, and their nursemaids have been dying
        casket: straw crate
      - id: black_candle
        relic: black candle
        maker: a plague doctor
        power: keeps anyone from dying for as long as it burns
        toll: can never be made any longer
        misuse: an old landlord who was given a day to live is still signing evictions a month later
        casket: horn lantern
      - id: tin_crown
        relic: tin crown
        maker: a carnival king
        power: makes any order sound reasonable
        toll: leaves its wearer unable to decide the smallest thing alone
        misuse: people have been handing over their horses to a stranger and wondering why afterwards
        casket: hatbox
      - id: fishhook
        relic: fishhook
        maker: a whaler's god
        power: draws up anything that was ever lost at sea
        toll: sends something of the user's down in exchange
        misuse: wedding rings from forty-year-old wrecks have been turning up at auction
        casket: tackle box
      - id: ivory_comb
        relic: ivory comb
        maker: a mermaid nun
        power: takes away a grief with every stroke
        toll: takes the memory of the person along with it
        misuse: rich widows have been coming out of mourning in an afternoon
        casket: abalone case
      - id: walking_staff
        relic: walking staff
        maker: a pilgrim who never arrived
        power: covers seven leagues at a stride
        toll: never lets its bearer sleep twice in one place
        misuse: the same burglar has been seen in three cities on one night
        casket: long oak case
      - id: brass_bell
        relic: brass bell
        maker: a leper queen
        power: makes everyone who hears it stand aside
        toll: keeps anyone from ever touching the ringer again
        misuse: one carriage has been getting through the market-day crowds without slowing
        casket: felt-lined drum
      - id: clay_whistle
        relic: clay whistle
        maker: a general's stable boy
        power: brings every strayed creature home
        toll: brings the user's own dead to the door as well
        misuse: other people's racehorses have been letting themselves out and trotting to one stable
        casket: oat tin

# `cargo` is one thing, `rule` follows "it must", and `reason` and `mishap` are clauses.
# Only what can be lost by delay, and replaced, has `perish`.

quests:
  matters:
    journey:
      - id: dragons_egg
        perish: go cold
        cargo: dragon's egg
        recipient: mountain hatchery
        rule: be kept hot enough to blister
        reason: the last pair of dragons has no other
        mishap: the stove on the wagon went out in a hailstorm
      - id: queen_bee
        perish: die
        cargo: queen bee
        recipient: blighted orchards
        rule: be sung to every hour
        reason: nothing there has been pollinated for two years
        mishap: the singer lost his voice
      - id: saints_heart
        cargo: saint's heart
        recipient: besieged cathedral
        rule: never touch the ground
        reason: the defenders have sworn to hold out until it comes
        mishap: a bearer turned his ankle on the scree
      - id: royal_pardon
        cargo: royal pardon
        recipient: border prison
        rule: stay sealed until it is in the governor's hand
        reason: nine mutineers hang on the first of the month
        mishap: the courier's horse came in with an empty saddle
      - id: jar_of_first_fire
        perish: go out
        cargo: jar of first fire
        recipient: snowbound villages
        rule: be fed a sliver of oak every mile
        reason: every hearth up there went out on the same night
        mishap: the ford was deeper than the map said
      - id: bottled_wind
        perish: leak away
        cargo: bottled wind
        recipient: becalmed grain fleet
        rule: not be shaken
        reason: a city's winter bread is rotting at anchor
        mishap: an axle broke on the cobbles
      - id: acorn_of_the_world_tree
        perish: shrivel
        cargo: acorn of the world tree
        recipient: burned forest
        rule: be watered with melted snow
        reason: it is the only one that will fall this century
        mishap: a squirrel got into the baggage
      - id: true_north_needle
        cargo: true north needle
        recipient: lost polar expedition
        rule: be kept away from iron
        reason: forty sailors are walking in circles on the ice
        mishap: the guards insisted on wearing their armor
      - id: cask_of_healing_water
        cargo: cask of healing water
        recipient: leper island
        rule: travel only by night
        reason: the spring that it came from has since dried up
        mishap: the ferry would not take it
      - id: bridal_veil
        cargo: bridal veil
        recipient: giants' wedding
        rule: be carried unfolded by twelve people
        reason: the bride has said that she will flatten the county otherwise
        mishap: the wind got up on the moor
      - id: kings_last_breath
        cargo: king's last breath
        recipient: crown prince
        rule: be kept corked
        reason: nobody can be crowned without inhaling it
        mishap: the customs officers wanted to look inside
      - id: singing_harp
        cargo: singing harp
        recipient: mad emperor's bedside
        rule: be kept from hearing any other tune
        reason: only its song stops him signing death warrants
        mishap: the road ran through a village fair
      - id: stone_of_the_old_bridge
        cargo: stone of the old bridge
        recipient: new colony
        rule: be the first thing unloaded
        reason: the settlers' dead cannot rest without a piece of home
        mishap: the raft came apart in the rapids
      - id: pot_of_sourdough
        perish: starve
        cargo: pot of sourdough
        recipient: famine relief kitchens
        rule: be fed twice a day
        reason: it can raise a thousand loaves from one sack of flour
        mishap: the mule ate the flour
      - id: golden_hen
        perish: pine away
        cargo: golden hen
        recipient: bankrupt orphanage
        rule: not be startled
        reason: the bailiffs are due on quarter day
        mishap: a brass band went by
      - id: captured_comet
        perish: burn out
        cargo: captured comet
        recipient: darkened lighthouse
        rule: be kept under a wet blanket
        reason: the herring fleet is due home at the new moon
        mishap: the blanket dried out

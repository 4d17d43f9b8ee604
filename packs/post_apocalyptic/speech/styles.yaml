speech:
  terms:
    tavern: still house
    healer: medic
    watch: the militia
    letter: letter
    cart: truck
    road: road
    gate: gate
    lamp: lamp
  stand_ins:
    town: the next town
  styles:
    - id: casual
      topics:
        idle:
          - weight: 4
            text:
              - Wind's from the crater today. Maybe keep your mouth shut.
              - I found a spoon this morning. So that's the week made.
              - Anybody else's water taste kind of blue?
        rumor:
          - weight: 4
            text:
              - They say {person.full} has a light on at night. An electric one.
              - The convoy from {town} is late again. Nobody's saying raiders yet.
              - Somebody saw {faction} buying up tires. All of them.
        lore:
          - weight: 4
            text:
              - Gran says people used to wash cars. With water. I think she's confused.
              - We lost half the goats in {event}. People still count from it.
              - Don't fill your canteen in {place}. Just don't.
        farewell:
          - weight: 4
            text:
              - Boil it first, okay?
              - Keep the wind behind you.
    - id: gruff
      topics:
        idle:
          - weight: 4
            text:
              - Dust coming. Knee says so.
              - Pump's knocking again.
              - Four rounds left. Had four last year.
        rumor:
          - weight: 4
            text:
              - "{Person.full} has fuel. Won't say where from."
              - No signal from {town}. Three days.
              - "{Faction} moved the toll. Closer."
        lore:
          - weight: 4
            text:
              - Old world had everything. Look at it.
              - Ate dog after {event}. Ate worse.
              - Counter ticks in {place}. Go around.
        farewell:
          - weight: 4
            text:
              - Boil your water.
              - Back by dark, or don't knock.
    - id: formal
      topics:
        idle:
          - weight: 4
            text:
              - The noon broadcast is four minutes late. I have made a note of it.
              - The ration is unchanged this week, which I regard as good news.
              - I must have my dose badge read.
        rumor:
          - weight: 4
            text:
              - I understand that {person.full} has applied for a second water ration.
              - There has been no radio contact with {town} since Tuesday.
              - It is reported that {faction} will no longer accept paper.
        lore:
          - weight: 4
            text:
              - The records before {event} were used as fuel, regrettably.
              - Travel in {place} is limited to six hours a year, on medical advice.
              - I am told that there was once a form for everything. It must have been a comfort.
        farewell:
          - weight: 4
            text:
              - Please sign out at the gate, so that we know whether to look for you.
              - I wish you clean water.
    - id: street
      topics:
        idle:
          - weight: 4
            text:
              - Got half a battery, if you know anybody.
              - That can's not bulging. It's just proud.
              - Never sleep on the ground floor. That's free.
        rumor:
          - weight: 4
            text:
              - Word is {person.full} waters the diesel.
              - There's a hole in the fence at {town}. Costs two eggs.
              - "{Faction}? Running on fumes. You didn't hear it here."
        lore:
          - weight: 4
            text:
              - Everybody got rich off {event} but me.
              - Good copper in {place}, if you're not planning on kids.
              - Old-timers had a whole room just for the car. And they call us thieves.
        farewell:
          - weight: 4
            text:
              - Check your tank before you go. No reason.
              - Don't get dead. You owe me.
    - id: cheerful
      topics:
        idle:
          - weight: 4
            text:
              - It rained, and it was the ordinary color!
              - I opened a can with no label and it was pears! Pears!
              - Only two teeth loose this year!
        rumor:
          - weight: 4
            text:
              - They say {person.full} has got a lemon to grow!
              - There's a baby in {town} with exactly the right number of everything!
              - I hear {faction} found a whole truck of socks!
        lore:
          - weight: 4
            text:
              - We all got so close during {event}. Well, it was a small cellar.
              - The sunsets over {place} are wonderful. It's the particles!
              - Imagine, they used to throw jars away!
        farewell:
          - weight: 4
            text:
              - Bring me back something with a plug on it!
              - Mind the mines, they're just past the daisies!
    - id: eloquent
      topics:
        idle:
          - weight: 4
            text:
              - Observe the swallows, nesting in a traffic light. Someone has found a use for it.
              - We are the heirs to a great estate, and the will consists entirely of debts.
              - Rust is the only thing in this country that never goes hungry.
        rumor:
          - weight: 4
            text:
              - One hears that {person.full} bathes. In what, and at whose expense, one does not hear.
              - The transmitter at {town} has fallen silent, which is the first sensible thing that it has said.
              - I gather that {faction} now has more drivers than wheels.
        lore:
          - weight: 4
            text:
              - Our ancestors could speak to anyone on earth, and I am told that they chiefly complained.
              - After {event} we called ourselves survivors, as though it had been a skill.
              - They paved {place} to last forever, and the thistles have been very gracious about it.
        farewell:
          - weight: 4
            text:
              - May your road be dull and your water tasteless.
              - Go well, and leave some ruins for the rest of us.
    - id: mysterious
      topics:
        idle:
          - weight: 4
            text:
              - There is a station between the stations. Listen on a cold night.
              - The dogs will not cross that line. I did not draw it.
              - Something still goes over, at ten past three. It blinks.
        rumor:
          - weight: 4
            text:
              - Ask {person.full} why one key on that ring has no rust.
              - They count heads every night in {town}. Lately there is one too many.
              - Someone is still sending orders to {faction}. Someone underground.
        lore:
          - weight: 4
            text:
              - There were warnings before {event}. They are still being broadcast.
              - Under {place} a fan is turning. Who oils it?
              - Not all of the doors were shut to keep things out.
        farewell:
          - weight: 4
            text:
              - If the counter goes quiet, run.
              - When you hear your name on the radio, do not answer.

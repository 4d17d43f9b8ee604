speech:
  styles:
    - id: casual
      topics:
        idle:
          - My phone's at four percent. It's been at four percent since lunch.
          - I think I left the car on the street-cleaning side.
          - They changed the coffee again. It's grayer now.
          - Forty-one unread messages. I'm letting them breed.
        farewell:
          - Text me when you get there.
          - Don't take the bridge, it's backed up.
        rumor:
          - Somebody saw {person.full} in a parked car behind the mall. For two hours.
          - "{person.full} deleted everything last week. Every account. Who does that?"
    - id: gruff
      topics:
        idle: [Six dollars for a coffee., Everything beeps now., Same pothole. Nine years.]
        farewell: [Don't call. I don't pick up., You're parked in a tow zone.]
        rumor:
          - "{person.full} has a new car. On that salary."
          - Unmarked van outside {faction} all week. Fooling nobody.
    - id: formal
      topics:
        idle:
          - I have been on hold since a quarter past nine.
          - That meeting could have been a memorandum.
        farewell:
          - I will confirm this in writing.
          - The front desk will validate your parking.
        rumor:
          - I understand that {person.full} has retained outside counsel.
          - The auditors have been at {faction} since Monday, and have sent out for more boxes.
    - id: street
      topics:
        idle:
          - That's the third time that sedan's been around.
          - New camera on the corner. Cute.
        farewell:
          - Lose my number.
          - Take the stairs. Elevator's got a camera.
        rumor:
          - "{person.full} is carrying two phones now. You do the math."
          - Somebody at {faction} is wearing a wire. Everybody's hugging a lot.
    - id: cheerful
      topics:
        idle:
          - Every light was green this morning! Every single one!
          - Somebody left doughnuts in the back, and I'm being very brave.
        farewell:
          - Drive safe! Honk when you go by!
          - Send me pictures!
        rumor:
          - "{person.full} was on the news! Only walking past, with a coat over their head, but still!"
          - They're hiring at {faction}! Lots of people left all at once, isn't that lucky?
    - id: eloquent
      topics:
        idle:
          - Rain on a parking lot. Somebody ought to paint it, and then be stopped.
          - My telephone informs me that I have walked eleven steps.
        farewell:
          - Go, before the meter maid does what your enemies could not.
          - Do call. I so enjoy watching it ring.
        rumor:
          - "{person.full} is stepping back to spend time with the family, to the family's alarm."
          - The shredders at {faction} have been singing all night, like nightingales.
    - id: mysterious
      topics:
        idle:
          - That pay phone was disconnected years ago. It rang at noon.
          - The gray car is late today.
        farewell:
          - Leave your phone at home next time.
          - Take the second cab, not the first.
        rumor:
          - Ask {person.full} about room 212. Then watch the hands.
          - There is a floor at {faction} where the elevator does not stop.

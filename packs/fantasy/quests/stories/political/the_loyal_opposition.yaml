quests:
  stories:
    - id: the_loyal_opposition
      title: [The Loyal Opposition, Both Sides, A Friendly Enemy]
      theme: political
      tone: [wry, grim]
      tags: [political]
      site: lodging
      foe: secret agent
      roles:
        villain:
          job: spymaster
          says:
            offer: People will conspire whatever I do. I only give them somewhere warm to do it.
            progress: I've had a file on you since Tuesday. It's already quite thick.
            completion: Now they'll plot where nobody can keep an eye on them.
      trouble:
        text:
          - "{Who} joined a secret society to overthrow {villain.introduced}, and was made its treasurer. The accounts show that {villain} is its only donor, and founded it as a trap."
          - Every plot against {villain.introduced} has failed on the last night, with all the plotters caught. {Who} has joined the latest secret society, and has discovered that {villain} founded it as a trap.
          - "{Villain.introduced} finds enemies by founding conspiracies and seeing who joins. {Who} worked this out one day after joining."
        aim: save the plotters from arrest
        stakes: everyone in {town} with the courage to object to anything is marked for arrest.
        plea: We had a password and a song, and all the time it was {villain's} trap. My friends still don't know.
        waiting: I saw the others again last night. I couldn't look them in the face.
      inquiry:
        informant:
          job: former plotter
          topic: how the last conspiracy was betrayed
          answer: I was late for the final meeting. From the corner I saw {villain} let the guards in with a key.
          afterward: For once, everybody got home from the meeting.
        clue:
          target: Society accounts
          step: Check the society's accounts for the day on which the donations are due to stop.
      goals:
        fetch:
          thing: membership list
          site: office
          text: The membership list is at {there}, and the arrests will start once it has been copied.
        kill:
          quarry: villain
          aim: save the plotters' lives
          text:
            - "{Villain} has called all the members to a meeting at {there}, and means to have them killed."
            - "{Villain} had the last set of plotters executed, and is at {there} planning the same end for the present ones."
        escort:
          plight: hiding
          roles:
            ward:
              job: false ringleader
              says:
                offer: I've led four conspiracies into the same trap. I can't do it a fifth time.
                completion: I know where they all live. If we start now, we can warn them by morning.
          text:
            - "{Ward.introduced} has had enough of betraying people, and is hiding at {there}, ready to warn them."
            - The plotters would believe it from {ward.introduced}, who has broken with {villain} and taken cover at {there}.
        discovery:
          thing: listening room
          loose: true
          text: The plotters meet at {there}, and will believe it only if someone finds the listening room.
      ending:
        text: They've all been warned, and nobody was taken. We're starting a real conspiracy now. You didn't hear that.
